import json

import pytest

from delvepress.content.dungeon_file import parse_dungeon
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.model.saved import to_json
from delvepress.roll.labyrinth import roll_labyrinth
from delvepress.roll.site import roll_site


@pytest.fixture(scope="module")
def files(tiny):
    return {
        "site": to_json(roll_site("a", tiny, SiteOptions())),
        "labyrinth": to_json(roll_labyrinth("a", tiny, LabyrinthOptions(sites=0))),
    }


def edited(data, trail, value):
    """Saved as a script would save it, with tabs and with every emoji escaped."""
    holder = saved = json.loads(data) | {"premise": "🕯"}
    for key in trail[:-1]:
        holder = holder[key]
    holder[trail[-1]] = value
    return json.dumps(saved, indent="\t")


def parse(text):
    return parse_dungeon(text.encode(), "d.json")


def test_an_edit_is_kept_however_the_file_is_saved(files):
    text = edited(files["site"], ["title"], "<b>Café</b>").replace("\n", "\r\n")
    assert parse_dungeon(text.encode("utf-16"), "d.json").title == "<b>Café</b>"


@pytest.mark.parametrize(
    ("kind", "trail", "value", "message"),
    [
        ("site", ["kind"], "cave", 'kind: expected "labyrinth" or "site"'),
        ("site", ["titel"], "x", "titel: unknown key. Did you mean 'title'?"),
        ("site", ["locations", 1, "type"], "dangr", "Did you mean 'danger'?"),
        ("site", ["locations", 1, "name"], 77, "locations[1].name: expected text"),
        ("site", ["paths", 0, "to"], 99, "paths[0].to: there is no location 99"),
        ("labyrinth", ["segments", 0, "biome"], "waste-x", "there is no Biome 'waste-x'"),
        ("labyrinth", ["relics", 0, "coordinate"], "H9", "a relic lies in A1 to G7"),
    ],
)
def test_a_broken_edit_is_named_with_its_line(files, refusal, kind, trail, value, message):
    text = edited(files[kind], trail, value)
    line = text[: text.index(f'"{trail[-1]}": {json.dumps(value)}')].count("\n") + 1
    said = refusal(parse, text)
    assert said.startswith(f"d.json, line {line}: ")
    assert message in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 3, "new": 1}', "format 3, from a newer Delvepress"),
        ('{"format": "1"}', "this is not a saved dungeon"),
        ("[]", "this is not a saved dungeon"),
        ('{"format": 1,\n"title": "a "b""}', "line 2: not valid JSON"),
        ('{"title": "a",\n"title": "b"}', "line 2: the key 'title' is repeated from line 1"),
        pytest.param("[" * 33 + "]" * 33, "limit of 32", id="deep"),
        pytest.param("[" * 5000, "limit of 32", id="deeper"),
        pytest.param("9" * 5000, "number that is too long", id="long"),
    ],
)
def test_an_unreadable_file_says_why(refusal, text, message):
    assert message in refusal(parse, text)


def test_moving_a_relic_mends_the_bearings(files, caplog):
    book = parse(edited(files["labyrinth"], ["relics", 0, "coordinate"], "D3"))
    assert book.garden.bearings[book.relics[0].id] == 1
    assert "true ones are printed" in caplog.text


def test_paths_that_would_cross_on_the_map_are_warned_of(files, caplog):
    saved = json.loads(files["site"])
    for location, anchor in zip(
        saved["locations"], ["n", "s", "ne", "sw", "nw", "centre"], strict=True
    ):
        location["anchor"] = anchor
    links = [(1, 2), (3, 4), (1, 3), (1, 5), (5, 6)]
    saved["paths"] = [{"from": a, "to": b, "type": "normal", "text": ""} for a, b in links]
    parse(json.dumps(saved))
    assert "the path 1–2 runs through the location at the centre" in caplog.text
    assert "the paths 1–2 and 3–4 cross" in caplog.text
