"""Files that the first release wrote or read. They must always open, so never change them."""

import json
import shutil
from pathlib import Path

import pytest

from catalogs.catalog import describe
from delvepress import load_dungeon, reroll
from delvepress.model.saved import to_json
from folders import read_json

KEPT = Path(__file__).parent / "1"
FOLDERS = (
    "labyrinth-kept--sites1",
    "site-kept--locations5-d6-depth2-entrances2-region",
    "site-kept--theme-kept-theme",
)


def holds(now, then):
    """Keys may have been added since, and nothing else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_saved_dungeon_opens_whole_and_can_be_printed_and_rerolled(press, folder):
    path = KEPT / "saved" / folder / "dungeon.json"
    dungeon = load_dungeon(path)
    assert holds(json.loads(to_json(dungeon)), read_json(path))
    assert press("render", path, "--out", "output", "--format", "svg,md").err == ""
    assert dungeon.title in Path("output", folder, "key.md").read_text("utf-8")
    theme = KEPT / "theme" if "theme" in folder else None
    assert reroll(dungeon, "title", theme=theme).title != dungeon.title


def test_the_recipe_and_its_theme_make_the_same_dungeons_over_the_old_manifests(press):
    shutil.copytree(KEPT / "saved", "output")
    for folder in FOLDERS:
        Path("output", folder, "notes.txt").write_text("mine")
    # A manifest that could not be read would make every file the user's, with a warning.
    assert press("build", KEPT / "recipe.yaml", "--jobs", 1).err == ""
    press("build", KEPT / "recipe.yaml", "--jobs", 1, "--out", "afresh")
    for folder in FOLDERS:
        assert Path("output", folder, "notes.txt").read_text() == "mine"
        then = describe(load_dungeon(KEPT / "saved" / folder))
        assert describe(load_dungeon(Path("afresh", folder))) == then
