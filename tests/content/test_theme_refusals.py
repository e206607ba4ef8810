from pathlib import Path

import pytest

from delvepress.content.theme.loader import load_theme

FILES = {"loot.csv": "d2,A,B,C\n1,x,x,x\n2,y,y,y"}


def chain(length):
    """Treasure, then tables that each name the next. Each could also stop at once."""
    names = ["treasure", *(f"t{n}" for n in range(1, length))]
    links = [f"{name}: [<t{n}>, stop {n}]" for n, name in enumerate(names[:-1], 1)]
    return f"tables: {{{', '.join(links)}, {names[-1]}: end}}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tables: {tresure: [a]}", "this table is unused. Did you mean 'treasure'?"),
        ("tables: {doors: {mode: add, rows: a}}", "this table is unused. Did you mean 'door'?"),
        ("tables: {tool: [a saw]}", "<tool> is one of the theme's words, which hides this table"),
        ("tables: {foe: [a rat]}", "<foe> is filled in by the dungeon"),
        ("words: {garden: a lawn}", "<garden> is filled in by the dungeon"),
        ("frames: {cellar: {words: {tools: a saw}}}", "this word is unused. Did you mean 'tool'?"),
        ("biomes: {salt-orchid: {name: A}}", "among the biomes. Did you mean 'salt-orchard'?"),
        ("frames: {celar: {openings: A.}}", "among the frames. Did you mean 'cellar'?"),
        ("frames: {cellar: {biomes: salt-orchid}}", "no effect. Did you mean 'salt-orchard'?"),
        ("frames: {cellar: {opening: A.}}", "unknown key. Did you mean 'openings'?"),
        ("frames: {cellar: {setting: caves}}", "unknown value 'caves'. Did you mean 'cave'?"),
        ("frames: {cellar: {scale: region}}", "needs at least one frame of scale 'place'"),
        ("treasure: [a]", "this belongs under 'tables:'"),
        ("candles: 3", "this belongs under 'rules:'"),
        ("digest: abc", "digest: unknown key"),
        ("named: {a: [b]}", "Your own tables go under 'tables:'"),
        ("includes: a", "unknown key. Did you mean 'include'?"),
        ("include: lot.yaml", "there is no file 'lot.yaml'"),
        ("replace: frame", "no 'frame' is inherited. Did you mean 'frames'?"),
        ("name: Solis", "'Solis' is a bundled theme"),
        ("world:", "world: this is empty"),
        ("tables: {treasure: }", "treasure: this is empty"),
        ("tables: {treasure: []}", "needs at least 1"),
        ("tables: {treasure: {mode: add, rows: []}}", "this gives no rows"),
        ("tables: {treasure: [a, '']}", "a row is empty"),
        ("tables: {treasure: [Label: text]}", "quote text that holds ': '"),
        ("tables: {treasure: loot.csv}", "write {file: loot.csv}"),
        ("tables: {treasure: {fiel: loot.csv}}", "unknown key. Did you mean 'file'?"),
        ("tables: {treasure: {file: Lot.csv}}", "Did you mean 'loot.csv'?"),
        ("tables: {treasure: {file: loot.csv, rows: a}}", "either 'file' or 'rows'"),
        ("tables: {treasure: {rows: a, column: B}}", "choose within a 'file'"),
        ("tables: {treasure: {rows: a, mode: append}}", "unknown value 'append'"),
        ("tables: {hidden: {file: loot.csv}}", "needs columns headed 'text' and 'clue'"),
        ("tables: {hidden: {file: loot.csv, column: A}}", "Remove 'column'"),
        ("troubles: {rats: {plots: {file: loot.csv}}}", "write them in YAML"),
        ("tables: {treasure: <tresure>}", "no table <tresure>. Did you mean 'treasure'?"),
        ("tables: {normal: <foe>}", "<foe> has no meaning here"),
        ("tables: {normal: <a>, a: <b>, b: <spot>}", "<a> uses <spot>, which has no meaning here"),
        ("frames: {cellar: {words: {pet: a cat}, doors: <pet>}}", "there is no table <pet>"),
        ("tables: {treasure: <2d6 coins}", "write << for a plain <"),
        ("tables: {treasure: <1001d6>}", "limits of 1d1 to 1000d1000"),
        ("tables: {treasure: <a>, a: <b>, b: [<a>, x <b>]}", "no way out: a → b → a"),
        ("tables: {treasure: more <treasure>}", "no way out: treasure → treasure"),
        ("rules: {candles: many}", "expected a whole number, not 'many'"),
        ("rules: {discord: {start: 50}}", "start must lie between lowest and highest"),
        ("rules: {spawn: [brute]}", "needs at least 10"),
        ("rules: {relics: {nearest: 9}}", "three relics cannot lie at these distances"),
        ("biomes: {salt-orchard: {die: 2}}", "one Biome for each face of a d10"),
        ("dealing: {splits: {7: [3, 3, 1]}}", "for 3, 4, 5 and 6 locations only"),
        ("dealing: {clock_turns: 60}", "would pass the limit of turn 99"),
        pytest.param(chain(17), "past the limit of 16 deep", id="deep"),
        pytest.param(f"tables: {{normal: {'x' * 10_001}}}", "limit of 10,000", id="long"),
        pytest.param(
            f"tables: {{normal: <a>, a: {'<b>' * 101}, b: {'x' * 100}}}",
            "can expand past the limit of 10,000",
            id="wide",
        ),
    ],
)
def test_a_fault_is_named_once_with_its_line(load, refusal, text, message):
    [said] = refusal(load, text, FILES).splitlines()
    assert said.startswith("mine/theme.yaml, line 2: ")
    assert message in said


def test_tables_may_go_sixteen_deep_or_loop_with_a_way_out(load):
    assert len(load(chain(16)).named) == 15
    assert len(load("tables: {treasure: [a box of <treasure>, dust]}").tables.treasure) == 2


def test_faults_of_every_kind_are_reported_at_once(load, refusal):
    text = """wrold: A
rules: {candles: 0}
tables:
  tresure: [a]
  normal: <nothing> <loop> <lost>
  loop: <loop>
  lost: {file: gone.csv}
  normal: again
"""
    lines = sorted(said.split(":")[0] for said in refusal(load, text).splitlines())
    assert lines == [f"mine/theme.yaml, line {n}" for n in (2, 3, 5, 6, 7, 8, 9)]


def test_an_ambiguous_file_lists_its_columns(load, refusal):
    assert "1. A\n  2. B\n  3. C" in refusal(load, "tables: {treasure: {file: loot.csv}}", FILES)


def test_two_files_cannot_give_the_same_key(load, refusal):
    said = refusal(load, "include: a.yaml\nworld: A", {"a.yaml": "garden: G\nworld: B"})
    assert said.startswith("mine/a.yaml, line 2: world: this is repeated from mine/theme.yaml")


def test_every_unreadable_file_is_named(load, refusal):
    said = refusal(load, "include: more", {"more/a.yaml": "a: [", "more/b.yaml": "a: b: c"})
    assert [line.split(",")[0] for line in said.splitlines()] == [
        "mine/more/a.yaml",
        "mine/more/b.yaml",
    ]


def test_themes_that_extend_each_other_are_refused(write, load, refusal):
    write("", name="base", extends="../mine")
    assert "line 1: themes extend each other: mine → base → mine" in refusal(
        load, "", extends="../base"
    )


def test_a_chain_of_themes_is_limited(write, refusal):
    for n in range(34):
        write("", name=f"t{n}", extends=f"../t{n + 1}")
    assert "past the limit of 32" in refusal(load_theme, "t0")


def test_a_theme_that_extends_nothing_is_told_to(load, refusal):
    said = refusal(load, "", {"theme.yaml": "rules: {candles: 3}"})
    assert said.endswith("Add 'extends: solis@2' to build on that theme.")


def test_a_refused_theme_writes_nothing(press, write):
    press("site", "a", "--theme", write("tables: {treasure: <treasure>}"), code=2)
    assert not Path("output").exists()
