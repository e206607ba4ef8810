import json

import pytest


def table(formula, *results):
    return {"name": "Beasts", "formula": formula, "results": list(results)}


OLD = table(
    "1d6",
    {"type": 0, "text": "Rat", "weight": 1, "range": [1, 5]},
    {"type": 2, "text": "Wyrm", "collection": "world.beasts", "weight": 9, "range": [6, 6]},
)
NEW = table(
    "d6",
    {"type": "document", "name": "Wyrm", "description": "", "range": [6, 6]},
    {"type": "text", "name": "", "description": "<p>Rat</p>", "range": [1, 5]},
)


@pytest.mark.parametrize("value", [OLD, NEW, [OLD], {"tables": [NEW]}, OLD | {"formula": ""}])
def test_the_range_carries_the_odds_in_every_version(brief, value):
    assert brief("json", json.dumps(value)) == "d6: 1-5 Rat; 6 Wyrm"


def test_a_pack_has_a_table_on_each_line(read):
    tables = read("db", f"{json.dumps(OLD)}\n{json.dumps(NEW)}\n")
    assert [table.rows[0].line for table in tables] == [1, 2]


def test_a_pack_gives_only_the_last_version_of_what_is_not_deleted(brief):
    def version(id, text):
        return table("1d1", {"text": text, "range": [1, 1]}) | {"_id": id}

    deleted = {"$$deleted": True, "_id": "b"}
    lines = [version("a", "Old"), version("b", "Gone"), version("c", "Kept"), version("a", "New")]
    assert brief("db", "\n".join(map(json.dumps, [*lines, deleted]))) == "d1: 1 New\nd1: 1 Kept"


def test_a_formula_that_cannot_be_read_refuses_only_its_table(brief, caplog):
    assert brief("json", json.dumps([OLD | {"formula": "2d6kh"}, NEW])) == "d6: 1-5 Rat; 6 Wyrm"
    assert "the formula '2d6kh' is not one that can be read" in caplog.text


def test_d66_written_as_a_sum(read):
    value = table("1d6*10 + 1d6", {"text": "Rat", "range": [11, 66]})
    (found,) = read("json", json.dumps(value))
    assert (found.die, found.rows[0].weight) == ("d66", 36)


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"name": "Rat", "description": "<p>Shy.</p><p>Wet.</p>"}, "Rat: Shy. Wet."),
        ({"text": "[[/r 1d4 # rats]] or [[/roll 2d6]]{a few}"}, "1d4 or a few"),
        ({"text": "[[/save con dc=15]] or &amp;Reference[prone]"}, "DC 15 Constitution or prone"),
        ({"text": "@Check[type:reflex|dc:20] or @Damage[2d6[fire]]"}, "DC 20 Reflex or 2d6 fire"),
        ({"text": "@Compendium[world.beasts.Mire Rat]"}, "Mire Rat"),
        ({"text": "[[1d6/2]], [[/r 4d6cs>=5]] or [[1d4 # rats]]"}, "1d6/2, 4d6cs>=5 or 1d4"),
        ({"text": "[[floor(1d8/3) + @level]] rats"}, "floor(1d8/3) + @level rats"),
        ({"text": "Rat\ud800\x1b"}, "Rat"),
    ],
)
def test_results_become_plain_text(read, result, expected):
    (found,) = read("json", json.dumps(table("1d1", result | {"range": [1, 1]})))
    assert found.rows[0].results == (expected,)


def test_a_link_with_no_label_is_warned_of(read):
    value = table("1d1", {"text": "@UUID[Actor.a1B2c3D4e5F6g7H8]", "range": [1, 1]})
    assert "not followed" in read("json", json.dumps(value))[0].warnings[0]
