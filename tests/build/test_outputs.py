"""The registry of formats, the render options, and rendering without a disk."""

import gc
import inspect
import pkgutil
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from samples import TINY

import delvepress
from delvepress.build.recipe import Settings, recipe_schema
from delvepress.outputs import formats
from delvepress.outputs.formats import FORMATS
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.outputs.renderer import TemplateFolder, _renderers
from delvepress.render.pdf.press import Press
from delvepress.render.templates import Templates
from delvepress.render.wikis.export import TARGETS
from delvepress.store.manifest import AboutDungeon
from folders import contents, write

SITE = {"locations": 3, "theme": TINY}


def test_a_format_cannot_be_half_registered(press):
    assert {module.name for module in pkgutil.iter_modules(formats.__path__)} == FORMATS.keys()
    allowed = recipe_schema()["properties"]["formats"]["anyOf"][0]["items"]["enum"]
    assert allowed == list(FORMATS)
    assert ",".join(FORMATS) in "".join(press("site", "--help").out.split())
    options = RenderOptions(templates=TemplateFolder.read(None))
    for name, row in FORMATS.items():
        files = import_module(f"{formats.__name__}.{name}").files
        assert len(inspect.signature(files).parameters) == 3
        assert set() < set(row.kinds) <= {"site", "labyrinth"}
        assert all(hasattr(options, option) for option in row.options)


def test_a_wiki_cannot_be_half_registered():
    assert set(get_args(Wiki)) == TARGETS.keys()


def test_a_render_option_cannot_be_half_added(press):
    names = {field.name for field in fields(RenderOptions)}
    assert names <= {field.name for field in fields(Settings)}
    for function in (delvepress.render_dungeon, delvepress.write_dungeon, delvepress.build_recipe):
        assert names <= inspect.signature(function).parameters.keys()
    options = RenderOptions(templates=TemplateFolder.read(None))
    remembered = options.remembered(delvepress.roll_site("x", **SITE)).keys()
    assert remembered == names - {"formats", "templates"}
    assert remembered <= {field.name for field in fields(AboutDungeon)}
    said = press("render", "--help").out
    assert all(f"--{name.replace('_', '-')} " in said for name in remembered)


@pytest.mark.parametrize(
    "options", [{}, {"formats": ["md", "png", "pocket"], "paper": "letter", "map_style": "diagram"}]
)
def test_render_dungeon_gives_what_a_build_writes_and_writes_nothing(press, options):
    site = delvepress.reroll(delvepress.roll_site("x", **SITE), "title", theme=TINY)
    files = delvepress.render_dungeon(site, **options)
    assert list(Path().iterdir()) == []
    entry = "{kind: site, seed: x, locations: 3, rerolls: title}"
    recipe = write("r.yaml", f"dungeons: {entry}")
    [built] = delvepress.build_recipe(recipe, theme=TINY, **options).dungeons
    written = contents(built.folder)
    del written["manifest.json"]
    assert files == written
    assert {"dungeon.json", "recipe.yaml", "key.md"} < files.keys()


@pytest.mark.slow
def test_changing_templates_are_followed_and_leave_no_renderers_behind(press):
    def alive(kind):
        gc.collect()
        return sum(type(thing) is kind for thing in gc.get_objects())

    site, most = delvepress.roll_site("x", **SITE), _renderers.cache_info().maxsize
    _renderers.cache_clear()
    before = alive(Templates), alive(Press)
    for number in range(most + 3):
        write("mine/markdown/site-key.md", f"Draft {number}")
        options = {"formats": ["md", "pocket"], "map_style": "diagram", "templates": "mine"}
        assert delvepress.render_dungeon(site, **options)["key.md"].strip() == b"Draft %d" % number
    assert (alive(Templates), alive(Press)) == (before[0] + most, before[1] + most)
