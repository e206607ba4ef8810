from pathlib import Path

import pytest

from delvepress.content.theme.check import check_theme

SEEDS = Path(__file__).parents[2] / "seeds"
HOME = (
    "{trouble: bees, titles: T, opening: O., clock: C., levers: {text: L.},"
    " want: {who: A, text: A.}, foe: {who: B, text: B.}}"
)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("tables: {weather: [rain]}", "line 2: weather: no row names <weather>"),
        ("words: {pet: a cat}", "line 2: pet: no row names <pet>, so this word is unused"),
        ("frames: {cellar: {biomes: moon}}", "line 2: biomes: there is no Biome 'moon'"),
        (f"frames: {{cellar: {{home: {HOME}}}}}", "line 2: trouble: there is no trouble 'bees'"),
        (
            "frames: {cellar: {opportunity: {name: A, text: B., ploy: C.}}}",
            "line 2: ploy: an Opportunity's is unused",
        ),
        ("tables:\n  door:\n  - A.\n  - A.", "line 5: door: this row is a duplicate"),
        ("tables: {treasure: [a, b, c]}", "line 2: treasure: has 3 rows and a book can need 6"),
        ("tables: {door: <pet> <pet>, pet: cat}", "line 2: pet: has 1 row and a book can need 2"),
        ("biomes: {waste-2: {cache: Jam.}}", "will borrow from the shared table, then repeat"),
        ("tables: {hazard: [A., B., C.]}", "line 2: hazard: has 3 rows and a book can need 40"),
        ("tables: {door: {file: odds.csv}}", "line 2: door: has unequal odds"),
        ("troubles: {rats: {spread: A.}}", "troubles.rats.spread (1 of 6)"),
        (f"tables: {{normal: {'so ' * 11}}}", "line 2: normal: 11 words is over the budget of 10"),
    ],
)
def test_each_warning_is_given_only_when_earned(write, text, warning):
    files = {"odds.csv": "d6,Door\n1-5,Oak.\n6,Iron."}
    assert any(warning in said for said in check_theme(write(text, files))[1])
    assert not any(warning in said for said in check_theme(write(""))[1] if "mine" in said[:4])


def test_a_file_that_is_not_included_is_warned_of(write):
    files = {"frames/a.yaml": "frames:", "b.yaml": "tables:", "recipe.yaml": "dungeons:"}
    warnings = check_theme(write("include: b.yaml", files))[1]
    unread = [Path(said.split(": ")[0]) for said in warnings if "is not read" in said]
    assert unread == [Path("mine/frames/a.yaml")]


def test_an_unused_table_and_unused_columns_are_warned_of_on_every_load(load, caplog):
    files = {"ways.csv": "d2,Text,Clue,Page\n1,a,b,7\n2,c,d,9"}
    load("tables: {weather: [rain], hidden: {file: ways.csv}}", files)
    assert "no row names <weather>" in caplog.text
    assert "the column 'Page' is not used" in caplog.text


def test_check_tells_a_theme_from_a_recipe_and_a_table(press, write):
    folder = write("", {"r.yaml": "theme: .\ndungeons: {kind: site, count: 3}", "t.csv": "a"})
    assert press("check", folder / "theme.yaml").out.startswith("mine works: 1 premise, 1 frame")
    assert press("check", folder / "r.yaml").out.endswith("good recipe for 3 dungeons.\n")
    assert "delvepress table" in press("check", folder / "t.csv", code=2).err
    assert "no such file" in press("check", "gone.yaml", code=2).err


def test_check_finds_what_a_folder_of_templates_would_ignore(press):
    files = {"words/game.yaml": "exits: A\npath: {hiden: B}", "custom.css": "", "zine/logo.svg": ""}
    for name, text in files.items():
        Path("look", name).parent.mkdir(parents=True, exist_ok=True)
        Path("look", name).write_text(text)
    misplaced, misspelt = press("check", "look").err.splitlines()
    assert misplaced.endswith("custom.css: this replaces nothing. Did you mean 'zine/custom.css'?")
    assert misspelt.endswith("line 2: 'hiden' replaces no phrase. Did you mean 'hidden'?")


def test_check_rolls_to_find_a_loop_that_seldom_ends(press, write):
    folder = write("tables: {treasure: [<treasure><treasure><treasure><treasure>, x]}")
    assert "limit of 16 deep" in press("check", folder, code=2).err


def test_the_example_theme_keeps_no_site_prose_of_solis(solis, caplog):
    theme, warnings = check_theme(SEEDS / "themes" / "derelict")
    assert caplog.messages == []
    assert ["nested sites will repeat" in warning for warning in warnings] == [True]
    assert not {*theme.frames, *theme.troubles} & {*solis.frames, *solis.troubles}
    kept = {
        k for k, table in vars(theme.tables).items() if table.rows == vars(solis.tables)[k].rows
    }
    events = {"prowler", "brute", "hazard", "spirit", "cache", "stranger"}
    assert kept == {*events, "place", "garden_arrival"}
