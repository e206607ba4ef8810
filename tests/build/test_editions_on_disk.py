"""A dungeon on disk never changes edition unasked, rehearsed with one newer than the newest."""

import shutil
import tomllib
from pathlib import Path

import pytest
from samples import HOME, QUICK, edit

import delvepress
from delvepress.content.theme import files
from folders import contents, indexed, read_json, write

ROOT = Path(__file__).parents[2]
OLD = "solis@1"
NUMBER = 1 + max(int(name[6:]) for name in files.editions() if name.startswith("solis@"))
NEW = f"solis@{NUMBER}"
RECIPE = "seed: s\ndungeons:\n- {kind: site, count: 6}\n- {kind: site, seed: x}\n"
RUNS = {
    "site": ("site", "x"),
    "bare name": ("site", "x", "--theme", "Solis"),
    "count": ("site", "x", "--count", 8),
    "difficulty": ("labyrinth", "s", "--difficulty", "hard", "--playtests", 0, "--sites", 0),
    "recipe": ("build", "r.yaml"),
}


@pytest.fixture(scope="module")
def upgraded_bundle(tmp_path_factory):
    """The bundled themes, and a copy of solis@1 that deals other frames and is harder to win."""
    root = tmp_path_factory.mktemp("bundle")
    themes = shutil.copytree(ROOT / "seeds/themes/solis", root / "seeds/themes/solis")
    new = shutil.copytree(themes / "1", themes / str(NUMBER))
    edit(new / "theme.yaml", f"name: {OLD}", f"name: {NEW}")
    for frame in sorted(new.glob("frames/*.yaml"))[::3]:
        frame.unlink()
    [rules] = [path for path in new.rglob("*.yaml") if "\n  candles: " in path.read_text("utf-8")]
    candles = rules.read_text("utf-8").split("\n  candles: ")[1].split()[0]
    edit(rules, f"\n  candles: {candles}", "\n  candles: 4")
    return root


@pytest.fixture
def upgrade(upgraded_bundle, monkeypatch, press):
    write("r.yaml", RECIPE)
    monkeypatch.setattr(files, "bundled", upgraded_bundle.joinpath)


def editions_in(out):
    return {read_json(path)["theme"] for path in Path(out).glob("*/dungeon.json")}


@pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)
def test_a_folder_keeps_its_edition_until_another_is_named_and_forced(press, upgrade, run):
    press(*run, *QUICK, "--theme", OLD)
    before = contents("output")
    for force in ([], ["--force"]):
        ran = press(*run, *QUICK, *force)
        assert f"--theme {NEW} with --force" in ran.err
        assert NEW not in ran.out
        assert contents("output") == before

    assert f"from {OLD}, not {NEW}" in press(*run, *QUICK, "--theme", NEW, code=2).err
    assert contents("output") == before

    assert press(*run, *QUICK, "--out", "fresh").err == ""
    assert editions_in("fresh") == {NEW}
    press(*run, *QUICK, "--theme", NEW, "--force")
    assert contents("fresh").items() <= contents("output").items()
    after = contents("output")
    assert press(*run, *QUICK).err == ""
    assert contents("output") == after


@pytest.mark.parametrize("run", ["count", "difficulty"])
def test_the_rehearsed_edition_chooses_other_seeds(press, upgrade, run):
    for edition in (OLD, NEW):
        press(*RUNS[run], *QUICK, "--theme", edition, "--out", edition)
    assert contents(OLD).keys() != contents(NEW).keys()
    assert not any("theme" in name for name in contents(NEW))


def test_a_pack_that_grows_or_loses_a_folder_keeps_one_edition(press, upgrade):
    press("build", "r.yaml", *QUICK, "--theme", OLD)
    shutil.rmtree(Path("output", indexed("output")[0]["folder"]))
    shutil.rmtree(HOME)
    write("r.yaml", RECIPE.replace("6", "7") + "- {kind: site, depth: 1}")
    press("build", "r.yaml", *QUICK)
    assert (len(indexed("output")), editions_in("output")) == (9, {OLD})


def test_another_dungeon_in_the_same_folder_gets_the_newest_edition(press, upgrade):
    press("site", "x", *QUICK, "--theme", OLD)
    assert press("site", "y", *QUICK).err == ""
    assert read_json("output/site-y/dungeon.json")["theme"] == NEW


def test_an_older_dungeon_among_a_newer_pack_is_kept(press, upgrade):
    press(*RUNS["count"], *QUICK)
    row = indexed("output")[3]
    press("site", row["seed"], *QUICK, "--theme", OLD, "--force")
    assert "that edition is kept" in press(*RUNS["count"], *QUICK).err
    assert "--force" in press(*RUNS["count"], *QUICK, "--theme", NEW, code=2).err
    assert read_json(f"output/{row['folder']}/dungeon.json")["theme"] == OLD


@pytest.mark.parametrize("lost", ["manifest.json", "dungeon.json"])
def test_either_file_tells_a_folders_edition(press, upgrade, lost):
    press("site", "x", *QUICK, "--theme", OLD)
    before = contents(HOME)
    (HOME / lost).unlink()
    press("site", "x", *QUICK)
    assert contents(HOME) == before


def test_folders_from_release_1_keep_their_edition(press, upgrade):
    kept = ROOT / "tests/formats/1"
    shutil.copytree(kept / "saved", "output")
    shutil.copytree(kept / "theme", "theme")
    edit(shutil.copy(kept / "recipe.yaml", "recipe.yaml"), f"theme: {OLD}\n", "")
    [warning] = press("build", "recipe.yaml", "--jobs", 1).err.splitlines()
    assert "that edition is kept" in warning
    assert editions_in("output") == editions_in(kept / "saved")


def test_python_replaces_an_edition_only_by_force(upgrade):
    old, new = delvepress.roll_site("x", theme=OLD), delvepress.roll_site("x")
    delvepress.write_dungeon(old, formats=["json"])
    with pytest.raises(delvepress.InputError, match=f"from {OLD}.*force=True"):
        delvepress.write_dungeon(new, formats=["json"])
    delvepress.write_dungeon(new, formats=["json"], force=True)
    assert editions_in("output") == {NEW}
    assert read_json(HOME / "manifest.json")["format"] == 1


def test_the_wheel_ships_every_bundled_edition():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for folder in files.editions().values():
        [source] = [name for name in shipped if folder.is_relative_to(ROOT / name)]
        assert shipped[source] == f"delvepress/bundled/{source}"
