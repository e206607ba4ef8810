import json
import subprocess
import sys
from pathlib import Path

import pytest

import delvepress
from folders import contents, read_json, write

TINY = Path(__file__).parents[1] / "content" / "tiny"
WITHOUT_PANGO = """
import sys, cffi
from delvepress.cli import main
opened = cffi.FFI.dlopen
def dlopen(self, name, *flags):
    if "pango" in str(name):
        raise OSError(f"cannot load library {name}")
    return opened(self, name, *flags)
cffi.FFI.dlopen = dlopen
main(sys.argv[1:])
"""


def test_a_site_says_what_it_wrote_and_how_to_make_it_again(press):
    ran = press("site", "Amber Heron", "--theme", "solis@1")
    files = contents("output/site-amber-heron")
    printed = {
        "zine.pdf",
        "booklet.pdf",
        "key.md",
        "map.svg",
        "player/map.svg",
        "player/handout.pdf",
    }
    assert files.keys() == {*printed, "dungeon.json", "manifest.json"}
    assert all(name in ran.out for name in printed)
    assert "delvepress site amber-heron --theme solis@1" in ran.out
    assert ran.err == ""
    assert press("site", "x", "--format", "json", "--quiet").out == ""


def test_the_saved_format_has_the_promised_keys(press):
    press("labyrinth", "x", "--format", "json", "--playtests", 10, "--theme", "solis@1")
    book = read_json("output/labyrinth-x/dungeon.json")
    heading = {"format": 1, "seed": "x", "theme": "solis@1"}
    assert {**heading, "kind": "labyrinth"}.items() <= book.items()
    assert book["rating"].keys() == {"win_rate", "games", "label"}
    assert book["relics"][0].keys() >= {"id", "name", "coordinate"}
    segment = next(segment for segment in book["segments"] if segment["site"])
    dice = {"discord_die", "biome_die", "biome", "size_die", "size", "events", "bearings"}
    assert segment.keys() >= {"coordinate", "entry", "name", "text", *dice}
    assert segment["events"][0].keys() >= {"die", "category", "text"}
    site = segment["site"]
    assert site.keys() >= {*heading, "kind", "title", "premise", "frame", "trouble"}
    assert site["locations"][0].keys() >= {
        "number",
        "anchor",
        "type",
        "entrance",
        "name",
        "text",
        "site",
    }
    paths = {path["type"]: path for path in site["paths"]}
    assert paths["normal"].keys() >= {"from", "to", "text"}
    assert paths["blocked"]["key"].keys() == paths["hidden"]["clue"].keys() == {"at", "text"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("site x --locations 7", "--locations"),
        ("site x --depth many", "--depth"),
        ("site x --locations 3 --entrances 4", "4 entrances"),
        ("site x --format svg,pfd", "Did you mean 'pdf'"),
        ("site x --paper legal", "a4, letter"),
        ("site x --theme solis@99", "Did you mean 'solis"),
        ("site x --templates nowhere", "nowhere"),
        ("site x --count 100001", "100,000"),
        ("site x --jobs 0", "--jobs"),
        (f"site {'x' * 201}", "200"),
        ("labyrinth x --difficulty brutal", "easy, fair, hard"),
        ("labyrinth x --wiki confluence", "--wiki"),
        ("build nothing.yaml", "no such file"),
        ("render nothing.json", "no such file"),
        ("playtest nothing.json", "no such file"),
        ("new dungeon here", "recipe, theme"),
    ],
)
def test_bad_arguments_name_their_cause_and_write_nothing(press, arguments, cause):
    ran = press(*arguments.split(), code=2)
    assert cause in ran.err
    assert (ran.out, list(Path().iterdir())) == ("", [])


def test_a_bad_part_late_in_a_recipe_stops_it_before_anything_is_written(press):
    recipe = write("r.yaml", "dungeons:\n- {kind: site}\n- {kind: site, rerolls: 9}\n")
    said = press("build", recipe, code=2).err
    assert "r.yaml, line 3" in said
    assert "no part '9'" in said
    assert not Path("output").exists()


def test_out_cannot_be_a_file(press):
    write("taken", "mine")
    assert "is a file" in press("site", "x", "--out", "taken/inner", code=2).err


def test_every_different_dungeon_gets_a_safe_folder_of_its_own(press):
    seeds = ["../x", "x", "CON", "迷宮", "迷路", "a/b", "a.b", "007", "7", "x-depth1", "é" * 200]
    for arguments in [*([seed] for seed in seeds), ["x", "--depth", 1], ["x", "--blank"]]:
        press("site", *arguments, "--format", "json")
    assert [path.name for path in Path().iterdir()] == ["output"]
    folders = [path.parent for path in Path("output").glob("*/dungeon.json")]
    assert len(folders) == len(seeds) + 2
    assert all(folder.name.isascii() and len(folder.name) < 100 for folder in folders)


def test_a_format_that_does_not_apply_is_skipped_with_a_note(press):
    assert "Skipped the format 'dice'" in press("site", "x", "--format", "dice").err
    assert contents("output/site-x").keys() == {"dungeon.json", "manifest.json"}


@pytest.mark.slow
def test_render_keeps_the_folders_paper_and_formats(press):
    press(
        "site", "x", "--paper", "letter", "--map-style", "diagram", "--format", "svg,md,pdf,pocket"
    )
    whole = contents("output")
    Path("output/site-x/pocket.pdf").unlink()
    press("render", "output/site-x/dungeon.json")
    assert contents("output") == whole


def test_playtest_agrees_with_the_printed_rating(press):
    press("labyrinth", "x", "--format", "json", "--playtests", 30)
    report = json.loads(press("playtest", "output/labyrinth-x", "--games", 30, "--json").out)
    assert read_json("output/labyrinth-x/dungeon.json")["rating"].items() <= report.items()
    press("site", "x", "--format", "json")
    assert "is a site" in press("playtest", "output/site-x", code=2).err


@pytest.mark.slow
def test_doctor(press):
    assert "ok       PDF" in press("doctor").out


def test_without_pango_the_rest_is_written_and_the_cure_is_named(tmp_path):
    command = [sys.executable, "-c", WITHOUT_PANGO, "site", "x", "--theme", str(TINY)]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 1
    assert "libpango-1.0-0" in ran.stderr
    assert "Traceback" not in ran.stderr
    assert "WeasyPrint" not in ran.stdout
    assert {"key.md", "map.svg"} <= contents(tmp_path / "output/site-x--theme-tiny").keys()


@pytest.mark.parametrize("closed", ["stdout", "stderr"])
def test_a_closed_pipe_costs_no_file_and_prints_no_traceback(tmp_path, closed):
    command = [sys.executable, "-m", "delvepress", "site", "x", "--format", "dice"]
    command += ["--theme", str(TINY)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        getattr(process, closed).close()
        said = (process.stderr if closed == "stdout" else process.stdout).read()
    assert b"Error" not in said
    assert (tmp_path / "output/site-x--theme-tiny/dungeon.json").exists()


def test_ctrl_c_in_any_command_exits_1(press, monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr("delvepress.cli.doctor.examine", interrupted)
    assert "Stopped" in press("doctor", code=1).err


def test_help_names_arguments_as_the_manual_does(press):
    said = press("reroll", "--help").out
    assert said.startswith("Usage: delvepress reroll DUNGEON.json PART... [OPTIONS]")
    assert "--force" in said
    assert "<str>" not in said


def test_help_imports_none_of_the_heavy_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "delvepress", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "labyrinth" in ran.stdout
    assert not [
        name for name in ("weasyprint", "pydantic", "jinja2", "shapely") if name in ran.stderr
    ]


def test_the_python_api_makes_what_the_command_makes(press):
    site = delvepress.reroll(delvepress.roll_site("x", depth=1), "2")
    [built] = delvepress.write_dungeon(site, "api", formats=["md"]).dungeons
    assert delvepress.load_dungeon(built.folder) == site
    recipe = write("r.yaml", "dungeons: {kind: site, seed: x, depth: 1, rerolls: 2}")
    [again] = delvepress.build_recipe(recipe, formats=["md"]).dungeons
    assert (again.folder / "key.md").read_bytes() == (built.folder / "key.md").read_bytes()
    with pytest.raises(delvepress.InputError, match="locations"):
        delvepress.roll_site("x", locations=2)
    assert all(getattr(delvepress, name) for name in delvepress.__all__)
