"""--system: which numbers are printed, and what a change of them makes stale."""

import json
import re
from pathlib import Path

import pytest

import delvepress
from folders import contents, identities, read_json, rewritten, write

SITE = Path("output/site-a")
KEY = ("--format", "md", "--jobs", 1)
NUMBERS = {"none": "save or serious harm", "cairn": " HP", "osr": "HD ", "5e": " hp, AC "}


def key(folder=SITE):
    return (Path(folder) / "key.md").read_text(encoding="utf-8")


@pytest.fixture
def own(press):
    press("new", "system", "games/mine.yaml")
    path = Path("games/mine.yaml")
    return write(path, path.read_text(encoding="utf-8").replace(" HP", " Grit"))


def test_each_system_prints_its_own_numbers_of_the_same_dungeon():
    site = delvepress.roll_site("a")
    made = {name: delvepress.render_dungeon(site, formats=["md"], system=name) for name in NUMBERS}
    assert len({files["dungeon.json"] for files in made.values()}) == 1
    assert len({files["key.md"] for files in made.values()}) == len(NUMBERS)
    assert all(NUMBERS[name].encode() in files["key.md"] for name, files in made.items())
    assert made["none"] == delvepress.render_dungeon(site, formats=["md"])


@pytest.mark.slow
def test_a_change_of_system_writes_only_what_prints_numbers(press):
    options = ("site", "a", "--locations", 3, "--format", "svg,md,pdf,pocket", "--wiki", "github")
    press(*options)
    before = identities("output")
    press(*options, "--system", " OSR ")
    changed = {Path(name).name for name in rewritten("output", before)}
    assert {"key.md", "zine.pdf", "booklet.pdf", "pocket.pdf", "wiki-manifest.json"} <= changed
    assert not [name for name in changed if name.endswith(".svg") or name == "dungeon.json"]
    assert any(b"HD " in page for page in contents("output/wiki/github/gm").values())
    before = identities("output")
    press(*options, "--system", "osr")
    assert not rewritten("output", before)


def test_render_and_reroll_remember_a_bundled_system_until_another_is_named(press):
    press("site", "a", *KEY, "--system", "osr")
    press("site", "a", "--format", "svg")  # prints no numbers, so it says nothing of them
    press("reroll", SITE, "2")
    assert "HD " in key()
    press("render", SITE, *KEY)
    assert "HD " in key()
    press("render", SITE, *KEY, "--system", "none")
    assert "HD " not in key()
    assert "system" not in read_json(SITE / "manifest.json")["about"]


def test_a_users_file_is_followed_when_it_changes_and_missed_when_it_is_not_given(press, own):
    assert "good system, for Cairn" in press("check", own).out
    press("site", "a", *KEY, "--system", own)
    assert " Grit" in key()
    write(own, own.read_text(encoding="utf-8").replace(" Grit", " <b>Pluck</b>"))
    assert press("render", SITE, *KEY, "--system", own).err == ""
    assert "Pluck" in key()
    assert "<b>" not in key()
    assert "your system file. Give --system" in press("render", SITE, *KEY).err


@pytest.mark.slow
def test_a_recipe_finds_its_system_beside_it_and_sends_it_to_workers(press, own):
    entries = "[{seed: a}, {seed: b}, {seed: c, system: 5e}]"
    write("games/pack.yaml", f"kind: site\nformats: md\nsystem: mine.yaml\ndungeons: {entries}\n")
    press("build", "games/pack.yaml", "--jobs", 2, "--out", "output")
    assert [" Grit" in key(f"output/site-{seed}") for seed in "abc"] == [True, True, False]
    assert NUMBERS["5e"] in key("output/site-c")
    delvepress.build_recipe("games/pack.yaml", "output", system="osr")
    assert all("HD " in key(f"output/site-{seed}") for seed in "abc")
    own.unlink()
    assert "pack.yaml, line 3" in press("check", "games/pack.yaml", code=2).err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("- 3 Grit{armour}, d6\n", "", "creatures"),
        ("{save} save or d4", "{saves} save or d4", "{saves} has no meaning"),
        ("worth:", "wroth:", "Did you mean 'worth'"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_written(press, own, old, new, said):
    write(own, own.read_text(encoding="utf-8").replace(old, new))
    write("pack.yaml", f"kind: site\ndungeons: [{{seed: a}}, {{seed: b, system: {own}}}]\n")
    for command in (("site", "a", "--system", own), ("build", "pack.yaml"), ("check", own)):
        error = press(*command, code=2).err
        assert "mine.yaml, line" in error
        assert said in error
    assert not Path("output").exists()


def test_a_misspelt_system_is_refused(press):
    assert "Did you mean 'cairn'?" in press("site", "a", "--system", "carin", code=2).err
    with pytest.raises(delvepress.InputError, match="no system"):
        delvepress.write_dungeon(delvepress.roll_site("a"), "output", system=Path("gone.yaml"))
    assert not Path("output").exists()


def test_a_first_edition_pack_is_told_once_that_it_has_no_ranks(press):
    options = ("site", "a", "--count", 3, "--theme", "solis@1", *KEY)
    press(*options)
    before = contents("output")
    assert press(*options, "--system", "osr").err.count("no effect") == 1
    assert contents("output") == before


@pytest.mark.slow
def test_no_marked_rank_reaches_a_pack_or_a_wiki(press):
    press("site", "a", "--format", "json")
    saved = read_json(SITE / "dungeon.json")
    for name in ("hook", "premise", "rule"):
        saved[name] += " It pays [worth 3]."
    write(SITE / "dungeon.json", json.dumps(saved))
    wikis = ("--wiki", "mkdocs,obsidian,github,mediawiki")
    press("site", "a", "--count", 2, "--format", "svg,md", "--jobs", 1, "--system", "5e", *wikis)
    files = {name: data for name, data in contents("output").items() if "dungeon.json" not in name}
    assert [name for name, data in files.items() if re.search(rb"(worth|threat) \d", data)] == []
    for target in ("mkdocs", "obsidian", "github", "mediawiki"):
        shown = b"".join(contents(f"output/wiki/{target}/player").values())
        assert shown.count(b"It pays (500 gp)") == 1, target  # the hook alone
