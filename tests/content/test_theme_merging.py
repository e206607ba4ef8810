from collections import Counter
from pathlib import Path

import pytest

from delvepress.content.theme.loader import load_theme
from delvepress.dice import Dice
from delvepress.model.origin import LabyrinthOptions, Origin, SiteOptions
from delvepress.roll.decks import Decks
from delvepress.roll.labyrinth import roll_labyrinth
from delvepress.roll.prose import writer_for
from delvepress.roll.site import roll_site

LOOT = "tables: {treasure: {file: loot.csv}}"


def treasures(theme, count):
    writer = writer_for(theme, Decks(Dice("seed"), Origin()))
    return [writer.phrase(str(n), "<treasure>") for n in range(count)]


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("[a cup, a hat]", ("a cup", "a hat")),
        ("a cup", ("a cup",)),
        ("cups, hats", ("cups", "hats")),
        ("'a rope, frayed'", ("a rope, frayed",)),
        ("Look, a cup.", ("Look, a cup.",)),
        ("{rows: [a cup]}", ("a cup",)),
        ("{Mode: Add, Rows: a cup}", ("a ring", "a cup")),
        ("{file: loot.csv, column: b, mode: add}", ("a ring", "y1", "y2")),
    ],
)
def test_a_table_is_replaced_or_added_to(load, written, rows):
    theme = load(f"tables:\n  treasure: {written}", {"loot.csv": "d2,A,B\n1,x1,y1\n2,x2,y2"})
    assert (theme.tables.treasure.rows, theme.tables.treasure.weights) == (rows, None)


def test_prose_split_at_commas_is_warned_of(load, caplog):
    assert len(load("tables:\n  treasure: a rope, frayed").tables.treasure) == 2
    assert "line 3: this is read as 2 rows" in caplog.text


def test_names_and_numbers_change_and_the_rest_is_kept(load, tiny):
    theme = load(
        "World: Vesper\ngarden: Court\nbiomes: {Salt_Orchard: {Name: Pale Wood}}\nframes:\n"
        "rules:\n  brute: {hp: 9}\n  garden discord: 1, 2"
    )
    book = roll_labyrinth("a", theme, LabyrinthOptions(sites=0))
    assert (book.world, book.garden.name, book.biomes[0].name) == ("Vesper", "Court", "Pale Wood")
    assert book.premise == "Bring three things to the Court."
    assert (book.rules.brute.hp, book.rules.garden_discord) == (9, (1, 2))
    assert book.rules.brute.damage == tiny.rules.brute.damage


def test_a_frame_needs_only_an_opening_and_a_room_of_each_type(load):
    theme = load(
        "replace: frames\nframes:\n  Old_Mill:\n    openings: A mill.\n"
        "    feature: {name: Loft, text: Dust.}\n    danger: {file: rooms.csv}\n"
        "    opportunity: {file: rooms.csv}",
        {"rooms.csv": 'Name,Text,Props,Outer\nRace,Fast.,"wheel, stream",Yes\nPit,Deep.,,\n'},
    )
    site = roll_site("a", theme, SiteOptions(depth=2, entrances=2))
    assert {inner.frame for inner in site.sites()} == {"old-mill"}
    assert {at.name for at in site.locations} == {"Loft", "Race", "Pit"}
    assert theme.frames["old-mill"].danger.rows[0].props == ("wheel", "stream")


def test_a_table_inside_a_row_may_come_from_a_file(load):
    theme = load(
        "troubles:\n  rats:\n    plots:\n      mode: add\n      rows:\n"
        "      - {titles: {file: t.txt}, opening: O., clock: C., want: &who {who: Al, text: T.},\n"
        "         foe: *who, levers: {text: L.}}",
        {"t.txt": "One\nTwo\n"},
    )
    assert [p.titles.rows for p in theme.troubles["rats"].plots.rows] == [("Rats",), ("One", "Two")]


def test_a_shared_table_reaches_the_inherited_tables_that_would_hide_it(write, load):
    write("frames: {cellar: {normal: Damp.}}\nbiomes: {waste-2: {cache: Jam.}}", name="base")
    text = (
        "biomes: {waste-3: {cache: Tea.}}\ntables: {normal: Dry., cache: {mode: add, rows: Pie.}}"
    )
    theme = load(text, extends="../base")
    site = roll_site("a", theme, SiteOptions())
    assert {path.text for path in site.paths if path.type == "normal"} == {"Dry."}
    assert [theme.biomes[f"waste-{n}"].cache.rows for n in (2, 3)] == [("Jam.", "Pie."), ("Tea.",)]


def test_replace_drops_one_inherited_thing(load):
    theme = load("replace: biomes.salt-orchard.truth\nbiomes: {salt-orchard: {truth: {text: Dry}}}")
    assert theme.biomes["salt-orchard"].truth.cache_heal is None


@pytest.mark.parametrize("name", ["file", "column", "feature", "Odd_Name"])
def test_a_table_of_ones_own_may_have_any_name(load, name):
    text = f"tables:\n  treasure: <{name.upper()}>\n  {name}: {{file: t.txt}}"
    assert sorted(treasures(load(text, {"t.txt": "cup\nhat\n"}), 2)) == ["cup", "hat"]


def test_three_rows_are_all_dealt_before_any_is_repeated(load):
    dealt = treasures(load("tables: {treasure: [a, b, c]}"), 6)
    assert sorted(dealt[:3]) == sorted(dealt[3:]) == ["a", "b", "c"]


def test_an_imported_table_keeps_its_odds(load):
    theme = load(LOOT, {"loot.csv": "d6,Beast\n1-5,Rat\n6,Wyrm"})
    assert theme.tables.treasure.weights == (5, 1)
    assert 460 < Counter(treasures(theme, 600))["Rat"] < 540


def test_added_rows_keep_their_odds_among_themselves(load):
    text = "tables: {treasure: {file: loot.csv, mode: add}}"
    theme = load(text, {"loot.csv": "d100,Find\n01-95,Dust\n96-00,Crown"})
    assert theme.tables.treasure.weights == (10, 19, 1)


def test_imported_text_is_never_evaluated(load):
    rows = ["<2d6> <treasure> << {{ 7*7 }}", "x <y"]
    theme = load(LOOT, {"loot.csv": f"d2,Find\n1,{rows[0]}\n2,{rows[1]}"})
    assert sorted(treasures(theme, 2)) == rows


def test_themes_extend_themes_and_read_their_own_files(write, load):
    write(f"world: Base\ngarden: Base\n{LOOT}", {"loot.csv": "d2,F\n1,a\n2,b"}, name="base")
    theme = load("garden: Top\ntables: {treasure: {mode: add, rows: c}}", extends="../base")
    assert (theme.name, theme.world, theme.garden) == ("mine", "Base", "Top")
    assert theme.tables.treasure.rows == ("a", "b", "c")


def test_included_files_name_paths_from_where_they_are(load):
    files = {"more/a.YML": f"name: Named\n{LOOT}", "more/loot.csv": "d2,F\n1,a\n2,b"}
    theme = load("include: more, more/a.YML", files)
    assert (theme.name, theme.tables.treasure.rows) == ("Named", ("a", "b"))


def test_the_digest_follows_content_alone(load):
    def digest(loot, rules="{candles: 5}"):
        return load(f"{LOOT}\nrules: {rules}", {"loot.csv": loot}).digest

    plain = "d3,F\n1-2,a\n3,b"
    assert digest(plain) == digest("\ufeffd6;F\r\n1-4;a\r\n5-6;b", "{Candles: 5}  # few")
    changed = [digest("d3,F\n1,a\n2-3,b"), digest(plain + "c"), digest(plain, "{candles: 6}")]
    assert len({digest(plain), *changed}) == 4


@pytest.mark.parametrize(
    "text",
    [
        "tables: {treasure: {file: ../outside.csv}}",
        "tables: {treasure: {file: ..\\outside.csv}}",
        "tables: {treasure: {file: '{}/outside.csv'}}",
        "tables: {treasure: {file: link.csv}}",
        "tables: {treasure: {file: up/outside.csv}}",
        "include: ../outside.yaml",
        "include: up",
        "include: more",
    ],
)
def test_nothing_outside_the_folder_is_read(write, refusal, tmp_path, text):
    folder = write(text.replace("{}", str(tmp_path)))
    Path("outside.csv").write_text("d2,F\n1,a\n2,b")
    Path("outside.yaml").write_text("world: Outside")
    (folder / "more").mkdir()
    for link, to in {"link.csv": "outside.csv", "up": "", "more/a.yaml": "outside.yaml"}.items():
        (folder / link).symlink_to(tmp_path / to)
    said = refusal(load_theme, folder)
    assert said.startswith("mine/theme.yaml, line 2: ")
    assert "is outside the theme's folder" in said


def test_the_theme_file_itself_cannot_link_outside(write, refusal):
    Path("linked").mkdir()
    Path("linked/theme.yaml").symlink_to((write("") / "theme.yaml").absolute())
    assert "links outside the theme's folder" in refusal(load_theme, "linked")
