from pathlib import Path

import pytest

from delvepress.build.recipe import Settings
from delvepress.build.recipe_loader import load_recipe
from delvepress.model.origin import Edit

SITE = "dungeons:\n- kind: site\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, name="r.yaml", overrides=None):
        Path(name).write_text(text, encoding="utf-8")
        return load_recipe(Path(name), overrides)

    return read


def test_a_loosely_typed_recipe_is_the_same_as_a_tidy_one(read):
    tidy = (
        "paper: letter\nformats: [svg, md]\nwiki: [github]\ndungeons: [{kind: site, blank: true}]"
    )
    loose = "Paper: Letter\nFormat: SVG, md\nWIKI: GitHub\nDungeons: {Kind: Site, Blank: Yes}"
    assert read(loose).entries == read(tidy).entries


def test_the_command_line_beats_an_entry_which_beats_the_top(read):
    text = f"depth: 1\nlocations: 4\n{SITE}  depth: 2\n  paper: a4"
    [entry] = read(text, overrides=Settings(paper="letter")).entries
    assert (entry.locations, entry.depth, entry.paper) == (4, 2, "letter")


def test_seeds_titles_and_edits_stay_as_typed(read):
    title = "<b>*x*</b> & {{ 7*7 }}: [[a]]"
    edits = "{4.2: {name: no}, 3: {text: '<2d6>, 1.10'}}"
    [entry] = read(f"{SITE}  seed: 010\n  title: '{title}'\n  edits: {edits}").entries
    assert (entry.seed, entry.title) == ("010", title)
    assert entry.edits == {"4.2": Edit(name="no"), "3": Edit(text="<2d6>, 1.10")}


def test_paths_are_beside_the_recipe(read, write, monkeypatch, tmp_path):
    theme = write("", name="pack/mine")
    pack = read(f"theme: .\\mine\nout: books\n{SITE}", "pack/r.yaml")
    assert (Path(pack.entries[0].theme), pack.out) == (theme.absolute(), Path("pack/books"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert read(f"out: ~/books\n{SITE}").out == tmp_path / "books"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dept: 1", "dept: unknown key. Did you mean 'depth'?"),
        ("paper: leter", "paper: unknown value 'leter'. Did you mean 'letter'?"),
        ("depth: 4", "depth: '4' is over the limit of 3"),
        ("depth:", "depth: expected a whole number, not nothing"),
        ("count: 1.000", "count: write '1.000' in digits alone"),
        ("count: 100001", "count: '100001' is over the limit of 100,000"),
        (f"seed: {'x' * 201}", "seed: The seed has 201 characters; the limit is 200"),
        ("title:", "title: this is empty"),
        ("theme:", "theme: this is empty"),
        ("theme: soils", "theme: There is no theme or theme folder 'soils'. Did you mean"),
        (f"templates: {'x' * 300}", "templates: there is no folder"),
        ("difficulty: fair", "difficulty: this applies to a labyrinth"),
        ("rerolls: [C2]", "rerolls: a site has no part 'C2'"),
        ("edits: {4.10: {name: a}}", "4.10: a site has no such part"),
        ("edits: {title: {text: a}}", "title: a site has no such part to edit. Put 'title' beside"),
        ("edits: {4.2: {name: a}, 4-2: {name: b}}", "4_2: 4.2 is edited twice"),
        ("edits: {2: {}}", "2: this changes nothing"),
        ("edits: {2: {name: }}", "2: 'name' is empty"),
        ("edits: {2: {nmae: a}}", "nmae: unknown key. Did you mean 'name'?"),
        ("edits: {2: {name: a, text: b, c}}", "'c' has no ': '"),
    ],
)
def test_a_fault_is_named_with_its_line(read, refusal, line, message):
    [said] = refusal(read, f"{SITE}  {line}").splitlines()
    assert said.startswith(f"r.yaml, line 3: {message}")


def test_faults_of_every_kind_are_reported_at_once(read, refusal):
    text = """papr: a4
theme: nowhere
dungeons:
- {kind: sight}
- {count: 2}
- {kind: site, depth: 9, sites: 1}
- {kind: site, kind: site}
- {kind: site, count: 2, title: Twins}
- site
"""
    lines = [said.split(":")[0] for said in refusal(read, text).splitlines()]
    assert sorted(lines) == [f"r.yaml, line {n}" for n in (1, 2, 4, 5, 6, 6, 7, 8, 9)]


@pytest.mark.parametrize("text", ["title: a", "dungeons:", "dungeons: []"])
def test_a_recipe_needs_dungeons(read, refusal, text):
    assert refusal(read, text).startswith("r.yaml, line 1: dungeons: ")


def test_a_pack_is_limited_as_a_whole(read, refusal):
    text = "count: 60000\ndungeons: [{kind: site}, {kind: labyrinth}]"
    assert "120,000 dungeons is over the limit of 100,000" in refusal(read, text)


def test_a_refused_recipe_writes_nothing(press, write):
    text = f"theme: {write('')}\n{SITE}- {{kind: site, edits: {{4.2: {{name: a}}}}}}"
    Path("r.yaml").write_text(text)
    assert "line 4: dungeons: This site has no part" in press("build", "r.yaml", code=2).err
    assert [path.name for path in Path().rglob("*.json")] == []
