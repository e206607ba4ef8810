"""Any bytes give a result or an InputError, and whatever loads can be rolled and saved."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delvepress.build.recipe import Entry, Recipe
from delvepress.build.recipe_loader import load_recipe
from delvepress.content.dungeon_file import parse_dungeon
from delvepress.content.theme.grammar import literal, parse
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.shape import written_shape
from delvepress.content.yaml_loader import Mapping, load_yaml
from delvepress.errors import InputError
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.model.saved import to_json
from delvepress.roll.labyrinth import roll_labyrinth
from delvepress.roll.site import roll_site

TINY = Path(__file__).parent / "tiny"
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=40)
SYNTAX = [*"\n\n\n:,-[]{}'\"#|>?!\t\x85\xa0", "  ", ": ", "- ", "a", "&a ", "*a", "<<: ", "---"]
WORDS = ["", "0", "1", "3", "99", "-1", "site", "region", "add", "4.2", "C2", "a, b", "..", "\0"]
WORDS += ["<a>", "<treasure>", "<spot>", "<2d6>", "<", "loot.csv", "x" * 300]
KEYS = ["a", "file", "rows", "mode", "name", "text", "2", "kind"]
VALUES = st.sampled_from(WORDS) | st.recursive(
    st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=3,
)
BYTES = st.binary() | st.lists(st.sampled_from(SYNTAX)).map(lambda s: f"a: {''.join(s)}".encode())


def key_trails(shape, trail=()):
    """Every key that a theme may write, by way of tiny's own frame, trouble and so on."""
    known = {"frames": "cellar", "troubles": "rats", "premises": "errand", "biomes": "waste_2"}
    if trail:
        yield trail
    if shape.kind == "keys":
        for key in [*shape.fields, *([known.get(trail[-1], "a")] if shape.item else [])]:
            yield from key_trails(shape.at(key), (*trail, key))


def value_trails(value, trail=()):
    if trail:
        yield trail
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:2]:
            yield from value_trails(value[key], (*trail, key))


THEME_KEYS = [("extends",), ("include",), ("replace",), *key_trails(written_shape())]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("any")
    (folder / "loot.csv").write_text("d6,Name,Text\n1-5,a,b\n6,c,<d>")
    return folder / "theme.yaml"


@pytest.fixture(scope="module")
def saved(tiny):
    site = roll_site("a", tiny, SiteOptions(depth=1))
    files = [to_json(site), to_json(roll_labyrinth("a", tiny, LabyrinthOptions(sites=0)))]
    return [(data, trail) for data in files for trail in value_trails(json.loads(data))]


@SEEDED
@given(BYTES)
def test_any_bytes(file, data):
    file.write_bytes(data)
    with suppress(InputError):
        assert isinstance(load_yaml(file), Mapping)
    for read in (load_recipe, load_theme, lambda _: parse_dungeon(data, "d.json")):
        with pytest.raises(InputError, match=r"theme\.yaml|d\.json"):
            read(file)


@SEEDED
@given(
    *(
        st.dictionaries(st.sampled_from(list(kind.__dataclass_fields__)), VALUES, max_size=2)
        for kind in (Recipe, Entry)
    )
)
def test_any_recipe(file, top, entry):
    file.write_text(json.dumps({"dungeons": [{"kind": "site", **entry}], **top}))
    try:
        assert all(entry.options for entry in load_recipe(file).entries)
    except InputError as error:
        assert str(error).startswith(f"{file}, line 1: ")


@SEEDED
@given(st.sampled_from(THEME_KEYS), VALUES)
def test_any_theme(file, trail, value):
    for key in reversed(trail):
        value = {key: value}
    file.write_text(json.dumps({"extends": str(TINY), **value}))
    try:
        theme = load_theme(file)
    except InputError as error:
        assert ", line " in str(error)
        return
    if trail[0] in ("rules", "biomes", "premises"):
        dungeon = roll_labyrinth("a", theme, LabyrinthOptions(sites=0))
    else:
        dungeon = roll_site("a", theme, SiteOptions(depth=1, entrances=2))
    assert parse_dungeon(to_json(dungeon), "d.json") == dungeon


@SEEDED
@given(st.text() | st.lists(st.sampled_from([*"<<>> d10+*a", "<2d6", "<a>"])).map("".join))
def test_any_row(text):
    assert "".join(parse(literal(text))) == text
    try:
        parse(text)
    except ValueError as error:  # which validation turns into an InputError with its line
        assert "<" in str(error)


@settings(SEEDED, max_examples=25)
@given(st.integers(0, 9999), st.none() | st.booleans() | st.integers(-1, 11) | st.floats() | VALUES)
def test_any_edit_of_a_saved_dungeon(saved, pick, value):
    data, trail = saved[pick % len(saved)]
    holder = edited = json.loads(data)
    for key in trail[:-1]:
        holder = holder[key]
    holder[trail[-1]] = value
    try:
        dungeon = parse_dungeon(json.dumps(edited).encode(), "d.json")
    except InputError as error:
        assert str(error).startswith("d.json")
    else:
        assert parse_dungeon(to_json(dungeon), "d.json") == dungeon
