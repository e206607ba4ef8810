import re
from pathlib import Path
from typing import get_args

from delvepress.content.theme.check_labyrinths import weak_marks
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import SEATS
from delvepress.content.theme.shape import theme_shape
from delvepress.model.record import as_id
from delvepress.model.scenery import Motif, Prop, Setting

PAGE = (Path(__file__).parents[2] / "docs" / "themes.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", PAGE)


def tables(shape, key):
    """Each table's key as the page writes it, with the shape of its rows."""
    key = re.sub(r"^(troubles\.ID\.plots\[\]|frames\.ID\.home(s\[\]|\b))", "PLOT", key)
    if shape.kind == "table":
        yield key, shape.item
    for name, inner in shape.fields.items():
        yield from tables(inner, f"{key}.{as_id(name)}".lstrip("."))
    if shape.item:
        yield from tables(shape.item, f"{key}.ID" if shape.kind == "keys" else f"{key}[]")


def test_the_manual_gives_every_table_with_its_slots_and_budget(solis):
    expected = dict(tables(theme_shape(), ""))
    own = expected.pop("named.ID")
    expected |= {f"tables.{name}": own for name in solis.named}
    listed = {
        key: (slots, words)
        for keys, slots, words in re.findall(r"(?m)^\| (`.*?) \|(.*?)\|(.*?)\|.*\|$", PAGE)
        for key in re.findall(r"`(\w+\.[\w.\[\]-]+)`", keys)
    }
    assert listed.keys() == expected.keys()
    for key, row in expected.items():
        marks = [shape.prose for shape in (row, *row.fields.values()) if shape.prose]
        slots, words = listed[key]
        named = {*re.findall(r"`(\w+)`", slots), *(SEATS if "*seats*" in slots else ())}
        assert named == {slot for mark in marks for slot in mark.slots}, key
        budgets = [n for mark in marks for n in (mark.budget, mark.in_format_2) if n]
        assert list(map(int, re.findall(r"\d+", words))) == budgets, key


def test_the_manual_names_all_that_a_map_can_draw():
    drawn = {*get_args(Motif), *get_args(Prop), *get_args(Setting)}
    assert drawn - set(re.findall(r"\w+", PAGE.partition("## What maps draw")[2])) == set()


def test_the_manuals_examples_load(load, caplog):
    changed, added = (load(example.removeprefix("extends: solis@2\n")) for example in EXAMPLES[:2])
    assert (changed.garden, changed.rules.brute.hp) == ("Lantern Court", 4)
    assert (list(added.frames)[-1], list(added.premises)[-1]) == ("windmill", "the-thaw")
    assert caplog.messages == []


def test_the_manuals_example_of_marks_loads(tmp_path):
    (tmp_path / "theme.yaml").write_text(EXAMPLES[2], encoding="utf-8")
    marked = load_theme(tmp_path)
    assert marked.rules.charms.kinds["edge"] == "Iron"
    assert marked.premises["the-thaw"].characters[0].errand.gain == "hp"
    assert list(weak_marks(marked)) == []
