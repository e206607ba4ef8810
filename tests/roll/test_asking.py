"""Asking for a frame, a trouble or a premise, and listing those that there are."""

import json
import shlex
from collections import Counter
from dataclasses import replace

import pytest

from delvepress import InputError, list_choices, load_dungeon, roll_labyrinth, roll_site
from delvepress.content.theme.files import editions
from delvepress.content.theme.loader import load_theme
from delvepress.model.saved import to_json
from delvepress.roll.asking import troubles_in


@pytest.fixture(scope="module", params=list(editions()))
def theme(request):
    return load_theme(request.param)


def test_every_frame_trouble_and_premise_can_be_asked_for(theme):
    for name, frame in theme.frames.items():
        site = roll_site("x", frame=name, theme=theme.name)
        assert (site.frame, site.scale) == (name, frame.scale)
    for name in theme.troubles:
        scale = "place" if name in theme.plots_at["place"] else "region"
        assert roll_site(name, trouble=name, scale=scale, theme=theme.name).trouble == name
    for name in list(theme.premises)[:3]:
        assert roll_labyrinth("x", premise=name, playtests=0, theme=theme.name).premise_id == name


def test_asking_for_what_a_seed_gives_anyway_changes_no_word(theme):
    for n in range(20):
        plain = roll_site(f"same-{n}", theme=theme.name)
        asked = roll_site(f"same-{n}", frame=plain.frame, theme=theme.name)
        assert (asked.title, asked.locations, asked.clock) == (
            plain.title,
            plain.locations,
            plain.clock,
        )


def test_nested_sites_have_frames_of_their_own(theme):
    frame = theme.frames_at("place")[0]
    site = roll_site("x", frame=frame, depth=2, theme=theme.name)
    assert [inner.frame for inner in site.sites()].count(frame) == 1


def test_a_pairing_works_or_says_why_not(theme):
    refused = 0
    for frame in list(theme.frames)[::3]:
        for trouble in theme.troubles:
            if trouble in troubles_in(theme, frame):
                site = roll_site("x", frame=frame, trouble=trouble, theme=theme.name)
                assert (site.frame, site.trouble) == (frame, trouble)
                continue
            refused += 1
            with pytest.raises(InputError, match=r"contradict|no plot for a"):
                roll_site("x", frame=frame, trouble=trouble, theme=theme.name)
    assert refused or theme.name != "solis@1"


def test_an_unknown_id_gets_the_nearest(press):
    assert "nearest are: saltmine" in press("site", "x", "--frame", "mine", code=2).err
    assert "werewolf" in press("site", "x", "--trouble", "wherewolf", code=2).err
    assert "the-lure" in press("labyrinth", "--premise", "lure", code=2).err
    assert "is a region" in press("site", "--frame", "marsh", "--scale", "place", code=2).err
    assert "blank site" in press("site", "--blank", "--trouble", "war", code=2).err


def test_a_first_edition_dungeon_needs_format_2_only_for_what_was_asked():
    plain = json.loads(to_json(roll_site("x", theme="solis@1")))
    asked = json.loads(to_json(roll_site("x", frame=plain["frame"], theme="solis@1")))
    assert (plain["format"], asked["format"], asked["first_edition"]) == (1, 2, True)
    assert "frame" not in plain["options"]
    assert asked["options"]["frame"] == [plain["frame"]]


@pytest.mark.parametrize("edition", ["solis@1", "solis@2"])
def test_the_printed_command_makes_it_again(press, tmp_path, edition):
    asks = ("--frame", "Mint,abbey", "--trouble", "heist", "--trouble", "swarm")
    press("site", "x", *asks, "--theme", edition, "--format", "md", "--out", "a")
    [folder] = (tmp_path / "a").iterdir()
    key = (folder / "key.md").read_text()
    command = json.loads((folder / "manifest.json").read_text())["about"]["dungeon"]["command"]
    assert "--frame abbey,mint --trouble heist,swarm" in command
    assert command in key
    assert ("## Cast" in key) == (edition == "solis@2")
    press(*shlex.split(command)[1:], "--format", "md", "--out", "b")
    assert (tmp_path / "b" / folder.name / "key.md").read_text() == key


def test_a_pack_spreads_itself_and_its_index_shows_each_premise(press, tmp_path):
    (tmp_path / "r.yaml").write_text(
        "formats: svg\nmap-style: diagram\njobs: 1\ndungeons:\n"
        "- {kind: site, count: 6, frame: [mint, abbey, marsh], trouble: 'heist, swarm'}\n"
    )
    press("build", "r.yaml", "--out", "o")
    sites = [load_dungeon(path) for path in (tmp_path / "o").glob("*/dungeon.json")]
    assert Counter(site.frame for site in sites) == {"mint": 2, "abbey": 2, "marsh": 2}
    assert Counter(site.trouble for site in sites) == {"heist": 3, "swarm": 3}
    for name in ("index.md", "contact-sheet.html"):
        text = (tmp_path / "o" / name).read_text()
        assert all(" ".join(site.premise.split()[:3]).split(",")[0] in text for site in sites)


def test_a_pack_tries_every_pairing(press, tmp_path):
    asked = ("--frame", "mint,abbey", "--trouble", "heist,circus")
    press("site", "x", "--count", "4", *asked, "--format", "json", "--jobs", "1")
    sites = [load_dungeon(path) for path in tmp_path.glob("output/*/dungeon.json")]
    assert len({(site.frame, site.trouble) for site in sites}) == 4


def test_different_asks_do_not_share_a_folder(press, tmp_path):
    for ask in ([], ["--frame", "mint"], ["--frame", "abbey"], ["--frame", "abbey,mint"]):
        press("site", "x", *ask, "--format", "json")
    assert len(list((tmp_path / "output").iterdir())) == 4


def test_a_difficulty_is_sought_within_the_premise():
    book = roll_labyrinth("x", premise="the-lure", difficulty="fair", theme="solis@1")
    assert (book.premise_id, book.rating.label) == ("the-lure", "fair")
    assert replace(book.options, premise=()) == roll_labyrinth("x", playtests=0).options


def test_every_list_has_a_line_for_each_id(theme, press):
    for what in ("frames", "troubles", "premises"):
        rows = json.loads(press("list", what, "--theme", theme.name, "--json").out)
        assert [row["id"] for row in rows] == sorted(getattr(theme, what))
        assert all(len(row["about"].split()) >= 3 and "<" not in row["about"] for row in rows)
    assert theme.name in [choice.id for choice in list_choices("themes")]


def test_a_word_narrows_a_list(press):
    assert press("list", "frames", "mine").out.split()[0] == "saltmine"
    assert [choice.id for choice in list_choices("frame", "SALT mine")] == ["saltmine"]
    assert [c.id for c in list_choices("troubles", "solicitor", theme="solis@1")] == ["werewolf"]
    assert "drowned" in press("list", "troubles", "undead", "--theme", "solis@1").out
    assert "Nothing matches" in press("list", "troubles", "zzz").out
    assert [choice.id for choice in list_choices("systems")] == ["5e", "cairn", "none", "osr"]
    assert "Did you mean 'frames'" in press("list", "framez", code=2).err
