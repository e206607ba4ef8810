"""Links are followed in a theme, so these tests load one and roll its treasure."""

import json
from collections import Counter
from pathlib import Path

import pytest

from delvepress.content.tables import read_tables
from delvepress.content.theme.loader import load_theme
from delvepress.dice import Dice
from delvepress.model.origin import Origin, SiteOptions
from delvepress.roll.decks import Decks
from delvepress.roll.prose import writer_for
from delvepress.roll.site import roll_site

GEMS = "## Gems\n| d6 | Gem |\n|-|-|\n| 1-5 | agate |\n| 6 | ruby |\n\n^gems\n"
METALS = "| Metal | Shape |\n|-|-|\n| tin | ring |\n^metals\n"


def hoard(*cells):
    rows = "".join(f"| {roll} | {cell} |\n" for roll, cell in enumerate(cells, 1))
    return f"# Hoard\n| d{len(cells)} | Find |\n|-|-|\n{rows}\n^hoard\n\n"


def roll_table(name, *results, **more):
    rows = [result | {"range": [roll, roll]} for roll, result in enumerate(results, 1)]
    return json.dumps({"name": name, "formula": f"1d{len(rows)}", "results": rows, **more})


def rolled(theme, count=60):
    writer = writer_for(theme, Decks(Dice("seed"), Origin()))
    return Counter(writer.phrase(str(n), "<treasure>") for n in range(count))


@pytest.fixture
def themed(load):
    """A theme whose treasure is the first table of the first file."""
    return lambda files: load(
        f"tables: {{treasure: {{file: {next(iter(files))}, table: 1}}}}", files
    )


@pytest.mark.parametrize(
    "link", ["[[#Gems]]", "![[#Gems]]", "[[hoard#Gems|Gems]]", "[Gems](#gems)"]
)
def test_a_plain_link_to_a_table_is_printed_with_a_warning(themed, caplog, link):
    theme = themed({"hoard.md": hoard(link, "[[Rat#Teeth|teeth]]") + GEMS})
    assert set(rolled(theme)) == {"Gems", "teeth"}
    assert caplog.text.count("is printed as those words") == 1


def test_a_dungeon_prints_rows_of_the_linked_table_with_its_odds(themed, caplog):
    theme = themed({"hoard.md": hoard("a chipped `dice: [[hoard^gems]]`") + GEMS})
    finds = rolled(theme, 600)
    assert set(finds) == {"a chipped agate", "a chipped ruby"}
    assert 460 < finds["a chipped agate"] < 540
    texts = [at.text for at in roll_site("a", theme, SiteOptions()).locations]
    assert any("chipped agate" in text or "chipped ruby" in text for text in texts)
    assert not caplog.text


@pytest.mark.parametrize(
    "link",
    [
        "`dice: [[Old Gems^gems]]`",
        "`dice:[[old gems#^GEMS]]\\|nodice`",
        "`dice-mod: [[Vault/stones/Old Gems.md#^gems\\|a gem]]`",
        "`dice: [](../stones/Old%20Gems.md#^gems)`",
        "`dice: [[Old Gems#Gems]]`",
        "`dice: [[Old Gems]]`",
        "dice: [[Old Gems^gems]]",
        "[[Old Gems#^gems]]",
    ],
)
def test_a_note_is_found_anywhere_in_the_themes_folder(themed, link, caplog):
    theme = themed({"notes/hoard.md": hoard(link), "stones/Old Gems.md": GEMS})
    assert set(rolled(theme)) == {"agate", "ruby"}
    assert read_tables(Path("mine/notes/hoard.md"))[0].warnings == ()
    assert not caplog.text


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("`dice: [[#^metals]]`", {"tin, ring"}),
        ("`dice: [[#^metals]]\\|Shape`", {"ring"}),
        ("`dice: [[#^metals]]\\|xy`", {"tin", "ring"}),
        ("`dice: 2d[[#^metals]]\\|Metal`", {"tin, tin"}),
        ("`dice: 1d2[[#^metals]]\\|Metal`", {"tin", "tin, tin"}),
        ("`dice: [[#^moods]]`", {"Shy.", "Sad."}),
        ("[[#^nothing|a note]]", {"a note"}),
    ],
)
def test_what_a_link_rolls(themed, link, expected):
    files = {"hoard.md": f"{hoard(link)}{METALS}\n- Shy.\n- Sad.\n^moods"}
    assert set(rolled(themed(files))) == expected


def test_linked_text_is_never_evaluated(themed):
    files = {"hoard.md": hoard("<2d6> <`dice: [[#^x]]`>") + "d1|X\n-|-\n1|<treasure> <<\n\n^x"}
    assert set(rolled(themed(files))) == {"<2d6> <<treasure> <<>"}


def test_the_note_beside_a_link_comes_before_its_namesakes(themed):
    files = {"a/hoard.md": hoard("`dice: [[g^gems]]`"), "a/g.md": GEMS, "b/g.md": "- x\n^gems"}
    assert set(rolled(themed(files))) == {"agate", "ruby"}


def test_a_renamed_note_still_finds_its_own_tables(themed, caplog):
    theme = themed({"hoard.md": hoard("`dice: [[Old Name^gems]]`") + GEMS})
    assert set(rolled(theme)) == {"agate", "ruby"}
    assert "is followed within this file, as there is no note 'Old Name'" in caplog.text


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("[[Lost^gems]]", "there is no note 'Lost' in the folder 'mine'"),
        ("[[g^lost]]", "g.md has no such table"),
        ("[[g^gems]]\\|Colour", "it has no column 'Colour'"),
        ("99[[g^gems]]", "it cannot be rolled '99' times"),
        ("[[bad^gems]]", "the die 'd6!' cannot be read"),
        ("[[twin^gems]]", "2 notes are named 'twin'"),
    ],
)
def test_a_dead_link_is_warned_of_alike_and_rolled_again(themed, link, cause, caplog):
    files = {"hoard.md": hoard(f"`dice: {link}`", "a cup"), "g.md": GEMS}
    files |= {"bad.md": GEMS.replace("d6", "d6!"), "a/twin.md": GEMS, "b/twin.md": GEMS}
    assert set(rolled(themed(files))) == {"a cup"}
    said = caplog.text
    (warning,) = read_tables(Path("mine/hoard.md"))[0].warnings
    for text in (said, warning):
        assert "hoard.md:4: the link to" in text
        assert cause in text


def test_a_table_of_dead_links_says_what_to_roll_on(themed):
    assert set(rolled(themed({"hoard.md": hoard("`dice: [[g^gems]]`")}))) == {"[roll on gems]"}


def test_a_build_says_the_warnings_of_linked_tables(themed, caplog):
    themed({"hoard.md": hoard("`dice: [[g^gems]]`"), "g.md": GEMS.replace("1-5", "1-4")})
    assert "g.md:4: gap: no row has 5" in caplog.text


@pytest.mark.parametrize("note", ["../secret", "secret", "out/secret", "alias"])
def test_a_link_never_leaves_the_themes_folder(write, tmp_path, note, caplog):
    (tmp_path / "secret.md").write_text(GEMS)
    files = {"hoard.md": hoard(f"`dice: [[{note}^gems]]`", "a cup")}
    folder = write("tables: {treasure: {file: hoard.md}}", files)
    (folder / "alias.md").symlink_to(tmp_path / "secret.md")
    (folder / "out").symlink_to(tmp_path)
    assert set(rolled(load_theme(folder))) == {"a cup"}
    assert "leads nowhere" in caplog.text


def test_a_cycle_needs_a_way_out(themed, refusal):
    assert "a cup" in rolled(themed({"a.md": hoard("`dice: [[#^hoard]]`", *["a cup"] * 5)}))
    files = {"a.md": hoard("`dice: [[b]]`"), "b.md": hoard("`dice: [[a]]`")}
    assert "no way out: linked-b → linked-a → linked-b" in refusal(themed, files)


def test_links_are_held_to_the_limit_on_depth(themed, refusal):
    files = {f"n{n}.md": hoard(f"`dice: [[n{n + 1}]]`") for n in range(18)} | {"n18.md": GEMS}
    assert "past the limit of 16 deep" in refusal(themed, files)


def test_a_linked_table_that_a_later_theme_drops_is_no_fault(write, load, caplog):
    files = {"hoard.md": hoard("`dice: [[#^gems]]`") + GEMS}
    write("tables: {treasure: {file: hoard.md, table: ^hoard}}", files, name="base")
    assert set(rolled(load("tables: {treasure: a cup}", extends="../base"))) == {"a cup"}
    assert not caplog.text


def test_choosing_a_refused_table_gives_its_reason(themed, refusal):
    files = {"hoard.md": hoard("a cup").replace("d1", "d6!") + GEMS}
    assert "hoard.md:2: the die 'd6!' cannot be read" in refusal(themed, files)


ID = "a1B2c3D4e5F6g7H8"
FOUNDRY_GEMS = [{"text": "agate"}, {"text": "ruby"}]


@pytest.mark.parametrize(
    "result",
    [
        {"type": 1, "text": "Old", "collection": "RollTable", "resultId": ID},
        {"type": 2, "text": "Old", "collection": "marsh.hoards", "resultId": ID},
        {"type": "pack", "text": "Gems", "documentCollection": "marsh.tables", "documentId": "x"},
        {"type": "document", "name": "Old", "documentUuid": f"Compendium.a.b.RollTable.{ID}"},
        {"type": "text", "text": f"<p>@UUID[RollTable.{ID}]{{Old}}</p>"},
        {"type": "text", "text": "@RollTable[Gems]"},
    ],
)
def test_foundry_links_are_followed_within_a_pack_and_across_files(themed, result, caplog):
    first, gems = roll_table("Hoard", result), roll_table("Gems", *FOUNDRY_GEMS, _id=ID)
    for files in {"a.json": first, "packs/b.json": gems}, {"pack.db": f"{first}\n{gems}"}:
        assert set(rolled(themed(files))) == {"agate", "ruby"}
    assert not caplog.text


def test_a_foundry_export_is_known_by_the_id_in_its_name(themed):
    result = {"type": "document", "name": "Old", "documentUuid": f"RollTable.{ID}"}
    files = {
        "a.json": roll_table("Hoard", result),
        f"fvtt-RollTable-gems-{ID}.json": roll_table("Gems", *FOUNDRY_GEMS),
    }
    assert set(rolled(themed(files))) == {"agate", "ruby"}


@pytest.mark.parametrize(
    ("result", "printed", "warning"),
    [
        ({"type": 2, "text": "Gems", "collection": "marsh.items", "resultId": "x"}, "Gems", ""),
        ({"type": 1, "text": "Gems", "collection": "Item", "resultId": ID}, "Gems", ""),
        ({"type": 0, "text": "Gems", "collection": "RollTable", "resultId": ID}, "Gems", ""),
        ({"text": f"See @UUID[RollTable.{ID}]{{Gems}}"}, "See Gems", "is in a sentence"),
        ({"name": "Lost", "documentUuid": "RollTable.x"}, "[roll on Lost]", "leads nowhere"),
    ],
)
def test_what_foundry_would_not_roll_on_is_text(themed, result, printed, warning, caplog):
    gems = roll_table("Gems", *FOUNDRY_GEMS, _id=ID)
    assert set(rolled(themed({"a.json": roll_table("Hoard", result), "b.json": gems}))) == {printed}
    assert warning in caplog.text
    assert bool(warning) == bool(caplog.text)


@pytest.mark.parametrize(
    "text",
    [
        ";hoard\n1,a [gem]\n;gem\n1,ruby",
        "Table: Hoard\na [@Gem]\nTable: Gem\nruby",
        "output\n  a [gem]\ngem\n  ruby",
    ],
)
def test_a_generators_calls_are_links(themed, text):
    assert set(rolled(themed({"hoard.txt": text}))) == {"a ruby"}
