import csv
import shlex
import zipfile
from pathlib import Path

import pikepdf
import pytest
from samples import QUICK, own_theme

from delvepress.build.recipe import recipe_schema
from folders import contents, indexed, read_json, write

SEEDS = Path(__file__).parents[2] / "seeds"


def build(press, recipe, out="output", *options):
    press("build", write("pack.yaml", recipe), "--out", out, *(options or QUICK))
    return indexed(out)


def test_each_dungeon_can_be_made_alone_by_its_printed_command(press):
    recipe = "dungeons: [{kind: site, count: 3, depth: 1}, {kind: labyrinth, playtests: 5}]"
    for row in build(press, recipe, "pack", "--format", "md", "--jobs", "1"):
        press(*shlex.split(row["command"])[1:], "--format", "md")
        assert contents(f"output/{row['folder']}") == contents(f"pack/{row['folder']}")


def test_other_entries_and_a_higher_count_leave_a_dungeon_as_it_was(press):
    entries = ["{kind: site, count: 4}", "{kind: site, seed: own, count: 1}"]
    before = build(press, f"seed: s\ndungeons: [{', '.join(entries)}]", "a")
    entries = [
        "{kind: site, depth: 1}",
        "{kind: site, count: 9}",
        "{kind: site, seed: own, count: 2}",
    ]
    after = build(press, f"seed: s\ndungeons: [{', '.join(entries)}, {{kind: site}}]", "b")
    assert [*after[1:5], after[10]] == before
    assert before[4]["seed"] == "own"
    assert len({row["seed"] for row in after}) == 13


@pytest.mark.parametrize(
    ("options", "windows"),
    [
        (["site"], {"frame": 10, "trouble": 10, "title": 10}),
        (["site", "--scale", "region"], {"frame": 3, "trouble": 10, "title": 10}),
        (["labyrinth", "--playtests", "0", "--sites", "0"], {"premise": 10, "title": 10}),
    ],
)
def test_neighbours_in_a_pack_are_unalike(press, options, windows):
    assert press(*options, "s", "--count", 30, "--theme", "solis@1", *QUICK).err == ""
    rows = indexed("output")
    for trait, window in windows.items():
        values = [row[trait] for row in rows]
        assert all(len(set(values[n : n + window])) == window for n in range(31 - window))


def test_after_a_bounded_search_a_repeat_is_accepted_with_a_warning(press):
    # Four rows that all come to one title, so no search can keep it from repeating.
    tables = "blank-title: [<a>, <b>, <c>, <d>], a: Same, b: Same, c: Same, d: Same"
    own_theme(f"tables: {{{tables}}}", "same")
    ran = press("site", "s", "--blank", "--theme", "same", "--count", 3, *QUICK)
    assert "repeated title" in ran.err
    assert len(indexed("output")) == 3


@pytest.mark.slow
def test_a_difficulty_picks_a_seed_and_never_bends_the_dice(press):
    press("labyrinth", "s", "--difficulty", "hard", "--out", "a", *QUICK)
    [path] = Path("a").glob("*/dungeon.json")
    saved = read_json(path)
    assert (saved["rating"]["label"], saved["rating"]["games"]) == ("hard", 200)
    press("labyrinth", saved["seed"], "--out", "b", *QUICK)
    assert contents("a") == contents("b")
    press("labyrinth", "s", "--difficulty", "hard", "--playtests", 0, "--out", "c", *QUICK)
    assert read_json(Path("c") / path.parent.name / path.name) == {**saved, "rating": None}


def test_with_no_seed_and_no_difficulty_a_labyrinth_is_fair(press):
    assert "(fair)" in press("labyrinth", *QUICK).out


def test_a_difficulty_out_of_reach_is_explained(press):
    own_theme("rules: {candles: 1}", "grim")
    ran = press("labyrinth", "s", "--difficulty", "easy", "--theme", "grim", *QUICK, code=2)
    assert "rated easy" in ran.err
    assert not Path("output").exists()


def test_the_index_holds_users_text_as_text(press):
    titles = ["=SUM(A1)", " @x", "-2+3;=1", "a | <b>*x*</b> & {{ 7*7 }}"]
    entries = "".join(f'- {{kind: site, title: "{title}"}}\n' for title in titles)
    rows = build(press, f"dungeons:\n{entries}", "output", "--format", "svg,md", "--jobs", "1")
    assert [row["title"] for row in rows] == titles
    with Path("output/index.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["title"] for row in csv.DictReader(file)] == [
            *(f"'{t}" for t in titles[:3]),
            titles[3],
        ]
    index, sheet = (
        Path("output", n).read_text("utf-8") for n in ("index.md", "contact-sheet.html")
    )
    assert "<b>" not in index + sheet
    for row in rows:
        assert f"({row['folder']}/key.md)" in index
        assert f'src="{row["folder"]}/map.svg"' in sheet


@pytest.mark.slow
def test_an_anthology_and_a_reproducible_zip(press):
    recipe = "title: Two Holes\nanthology: yes\nzip: yes\ndungeons: {kind: site, count: 2}"
    recipe += "\nmap_style: diagram"
    rows = build(press, recipe, "a")
    build(press, recipe, "b")
    assert contents("a") == contents("b")
    with pikepdf.open("a/anthology.pdf") as pdf, pdf.open_outline() as outline:
        assert {row["title"] for row in rows} <= {item.title for item in outline.root}
    with zipfile.ZipFile("a/two-holes.zip") as archive:
        packed = {
            name.removeprefix("two-holes/"): archive.read(name) for name in archive.namelist()
        }
    assert {"anthology.pdf", "index.md", f"{rows[1]['folder']}/zine.pdf"} <= packed.keys()
    assert packed.items() <= contents("a").items()
    build(press, recipe.replace("anthology: yes", ""), "a")
    assert not Path("a/anthology.pdf").exists()


def test_two_versions_of_one_seed_get_two_folders(press):
    rows = build(press, "dungeons: [{kind: site, seed: x}, {kind: site, seed: x, rerolls: 2}]")
    saved = [read_json(f"output/{row['folder']}/dungeon.json") for row in rows]
    assert saved[0]["locations"][1]["name"] != saved[1]["locations"][1]["name"]


def test_each_run_adds_to_a_wiki(press):
    press("site", "a", "--wiki", "obsidian", *QUICK)
    press("site", "b", *QUICK)
    press("render", "output/site-b/dungeon.json", "--wiki", "obsidian", *QUICK)
    pages = b"".join(contents("output/wiki/obsidian/gm").values())
    assert b"delvepress site a " in pages
    assert b"delvepress site b " in pages


@pytest.mark.parametrize(
    "recipe", [*sorted(SEEDS.glob("*.yaml")), SEEDS / "new" / "recipe.yaml"], ids=lambda p: p.name
)
def test_the_example_recipes_are_good(press, recipe):
    assert press("check", recipe).err == ""


def test_the_shipped_schema_is_current():
    assert read_json(SEEDS / "recipe.schema.json") == recipe_schema()
