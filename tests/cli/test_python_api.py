"""What Python programmers type gives a result, or an error in Python's terms."""

import re

import pytest

import delvepress
from delvepress import InputError, roll_site
from folders import write


@pytest.fixture
def site(press):
    return roll_site("a", theme="solis@1")


def test_numbers_sets_and_paths_are_taken_as_meant(site):
    assert roll_site(42) == roll_site("42")
    assert roll_site("a", method=321, theme="solis@1") == site
    [built] = delvepress.write_dungeon(site, formats={"md"}).dungeons
    assert built.written == ("dungeon.json", "key.md")
    assert delvepress.reroll(str(built.folder), "4") == delvepress.reroll(site, "4")
    assert delvepress.render_dungeon(built.folder, formats="md").keys() == set(built.written)
    write("loot.csv", "d2,Find\n1,A bell\n2,A book\n")
    assert len(delvepress.read_tables("loot.csv")[0].rows) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda site: delvepress.rate(site, 10), "this is a site"),
        (lambda site: delvepress.rate(delvepress.roll_labyrinth("a", playtests=0), "9"), "games:"),
        (lambda site: delvepress.reroll("path", "4"), "path: there is no such file"),
        (lambda site: delvepress.reroll(None, "4"), "not NoneType"),
        (lambda site: delvepress.read_tables(3), "path: expected a path, not int"),
        (lambda site: delvepress.load_dungeon(site), "path: expected a path, not Site"),
        (lambda site: roll_site(["a"]), "seed: expected text."),
        (lambda site: roll_site("a", theme=3), "theme: expected text, not the number 3"),
        (lambda site: delvepress.reveal(site, (3, 5)), "for each part, not a tuple"),
        (lambda site: roll_site("a", locations=3, entrances=4), "entrances: 4 entrances"),
        (lambda site: delvepress.render_dungeon(site, map_style="inc"), "map_style: unknown"),
        (lambda site: delvepress.render_dungeon(site, formats=["pfd"]), "formats: unknown"),
        (lambda site: delvepress.write_dungeon(site, write("taken", "")), "taken is a file"),
        (
            lambda site: delvepress.build_recipe(write("r", "dungeons: {kind: site}"), jobs=0),
            "jobs:",
        ),
    ],
)
def test_errors_speak_python(site, call, message):
    with pytest.raises(InputError, match=re.escape(message)) as refused:
        call(site)
    assert not re.search("--|YAML|SEED", str(refused.value))


def test_an_unknown_key_gets_the_saved_names_and_no_far_fetched_guess(press, site):
    saved = delvepress.render_dungeon(site, formats=["json"])["dungeon.json"].decode()
    path = write("d.json", saved.replace('"from":', '"width": 2, "from":', 1))
    assert "Choose from: from, to" in press("check", path, code=2).err
    said = press("check", write("r.yaml", "bleed: 3\ndungeons: {kind: site}"), code=2).err
    assert "bleed: unknown key. Choose from" in said
