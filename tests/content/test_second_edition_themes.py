"""Themes that extend solis@2, whether they were written for it or for the first edition."""

import re
from pathlib import Path

import pytest

from delvepress import load_dungeon, roll_site
from delvepress.content.theme.check import check_theme
from delvepress.content.theme.loader import load_theme
from prose import passages

DOCS = Path(__file__).parents[2] / "docs"
FIRST_EDITION_ROWS = """\
replace: [frames, troubles]
frames:
  windmill:
    openings: This mill has ground the valley's corn for six generations.
    feature: {name: Sack Loft, text: A hoist hangs here. It runs down., ploy: Drop flour on <foe>.}
    danger: {name: Stone Floor, text: The millstones snatch at sleeves., ploy: Trip <foe>.}
    opportunity: {name: Toll Chest, text: A false bottom hides <treasure>. It sticks.}
troubles:
  goose:
    plots:
    - titles: The Golden Goose
      opening: A goose that lays gold is loose here.
      clock: [Honking echoes everywhere., The first village arrives.]
      want: {who: Widow Anand, text: Widow Anand waits <spot>. She offers an egg for <foe>.}
      foe: {who: the goose, text: The goose nests <spot>.}
      levers:
      - text: A bag of barley lies <nook>.
      - text: A gander struts <spot>.
"""


@pytest.fixture
def extend(write):
    return lambda text: write(text, extends="solis@2")


@pytest.fixture
def plot():
    """The manual's example of a plot, as the text of a theme."""
    page = (DOCS / "plots.md").read_text(encoding="utf-8")
    return re.findall(r"(?s)```yaml[^\n]*\nextends: solis@2\n(.*?)```", page)[0]


def test_first_edition_rows_are_dealt_with_defaults(extend):
    folder = extend(FIRST_EDITION_ROWS)
    for seed in "abcdef":
        site = roll_site(seed, depth=1, theme=folder)
        want, foe = site.cast
        assert (want.at, foe.at) == (site.seats["near"], site.seats["deep"])
        assert (want.threat.rank, foe.threat.rank) == (0, 3)
        assert site.whereabouts(foe)[-1] == site.seats["hub"]
        assert "Widow Anand is" in site.hook
        assert f"the goose ({foe.at})" in site.rule
        assert len(site.outcomes) == 2
        text = " ".join(passages(site))
        assert "A bag of barley" in text
        assert "A gander struts" in text
        seen = {at.name: at.seen for at in site.locations}
        assert seen == {"Sack Loft": "A hoist hangs here.", "Stone Floor": "", "Toll Chest": ""}
        assert all(at.harm for at in site.locations if at.type == "danger")


def test_a_ploy_is_dealt_only_against_a_foe_that_can_be_killed(extend):
    def ploys(text):
        folder = extend(text)
        sites = (roll_site(seed, theme=folder) for seed in "abcdef")
        return [at for site in sites for at in site.locations if "ploy" in at.parts]

    assert ploys(FIRST_EDITION_ROWS)
    assert not ploys(FIRST_EDITION_ROWS + "defaults: {foe: {rank: 5}}")


def test_changes_written_for_the_first_edition_still_load_and_show(extend):
    theme = load_theme(
        extend("""\
replace: [frames.abbey.home, tables.wandering]
frames: {saltmine: {home: {titles: Salt and Iron}}}
dealing: {home_plot_one_in: 1}
tables:
  treasure: [a tin crown]
  blocked: {text: A goat (<at>) bars the way., key: A cabbage.}
  wandering: [A tax collector asks the way to <where>.]
""")
    )
    [home] = theme.frames["saltmine"].home_plots
    assert (home.titles.rows, home.foe.who) == (("Salt and Iron",), "Overman Crale")
    assert not theme.frames["abbey"].home_plots
    assert not any(frame.gates for frame in theme.frames.values())
    site = roll_site("x", theme="mine")
    assert all("a tin crown" in at.text for at in site.locations if at.type == "opportunity")
    assert site.wandering[-1].startswith("A tax collector")


@pytest.mark.slow
def test_dungeons_of_a_theme_that_extends_a_bare_solis_keep_their_edition(write, press):
    write("world: Vesper", extends="solis@1")
    options = ("--theme", "mine", "--format", "json", "--jobs", 1)
    press("site", "x", "--count", 3, *options)
    before = {path: path.read_bytes() for path in Path("output").glob("*/dungeon.json")}
    write("world: Vesper", extends="solis")
    assert "that edition is kept" in press("site", "x", "--count", 3, *options).err
    assert {path: path.read_bytes() for path in Path("output").glob("*/dungeon.json")} == before
    assert press("reroll", "output/site-x--theme-mine", "2", *options).err == ""
    press("site", "x", "--out", "new", *options)
    assert load_dungeon("new/site-x--theme-mine").format == 2
    write("world: Vesper", extends="solis@2")
    assert "--force" in press("site", "x", *options, code=2).err


def test_the_manuals_plot_passes_its_checks_and_is_dealt(extend, plot):
    folder = extend(plot)
    assert [warning for warning in check_theme(folder)[1] if "mine" in warning] == []
    site = roll_site("x", theme=folder)
    goose = next(member for member in site.cast if member.name == "the goose")
    assert site.whereabouts(goose)[:2] == [site.seats["deep"], site.seats["far"]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{goose: far}", "{gose: far}", "no piece 'gose'. Did you mean 'goose'?"),
        ("{goose: far}", "{goose: fra}", "'fra' is no seat or piece"),
        ("shape: heist", "shape: hiest", "Did you mean 'heist'?"),
        ("at: deep", "at: depe", "Did you mean 'deep'?"),
        ("      steps:", "      clock: [Noon.]\n      steps:", "'pieces' and 'steps', or 'want'"),
        ("goes to feed", "means to <upheaval>", "<upheaval> needs a seat"),
    ],
)
def test_a_fault_in_a_plot_is_named(extend, plot, refusal, old, new, message):
    assert old in plot
    assert message in refusal(load_theme, extend(plot.replace(old, new, 1)))


def test_pieces_need_the_second_edition(write, plot, refusal):
    assert "Write 'extends: solis@2'" in refusal(load_theme, write(plot))


def test_check_warns_of_a_plot_that_would_play_badly(extend, plot):
    weak = re.sub(r" +(snag|out|move): .*\n", "", plot).replace("[harm 2 dodge]", "[harm 7 duck]")
    warnings = "\n".join(check_theme(extend(weak.replace("shape: heist", "shape: whodunnit")))[1])
    for expected in ("free win", "can miss this secret", "steps move", "needs 3", "is no rank"):
        assert expected in warnings


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("troubles: {rats: {spread: The crew of <foe>'s ship left.}}", "<foe>'s is printed"),
        ("tables: {treasure: {file: loot.csv}}", "'A silver lamp' is dealt mid-sentence"),
        ("tables: {door: Mind <pet>., pet: [The cat, a dog]}", "'The cat' is dealt mid-sentence"),
    ],
)
def test_check_warns_of_rows_that_would_be_misprinted(write, text, warning):
    folder = write(text, {"loot.csv": "d2,Loot\n1,A silver lamp\n2,a rope\n"})
    assert warning in "\n".join(check_theme(folder)[1])
    folder = write("tables: {door: Ask <pet>., pet: [Old Tom, Theo]}")
    assert "mid-sentence" not in "\n".join(check_theme(folder)[1])
