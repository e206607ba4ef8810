from pathlib import Path

from delvepress.build.recipe_loader import load_recipe
from delvepress.content.theme.check import check_theme


def test_a_new_theme_works_at_once_with_no_fault_of_its_own(press):
    press("new", "Theme", "themes/My Theme")
    theme, warnings = check_theme(Path("themes/My Theme"))
    assert (theme.name, theme.world) == ("My Theme", "Vesper")
    assert [warning for warning in warnings if "nested sites" not in warning] == []


def test_a_new_recipe_pins_an_edition_and_its_comments_work(press):
    press("new", "recipe", path := Path("r.yaml"))
    assert {entry.theme for entry in load_recipe(path).entries} == {"solis@2"}
    head, _, tail = path.read_text().partition("  # One dungeon, changed to taste:\n")
    path.write_text(head + tail.replace("  # ", "  "))
    assert load_recipe(path).entries[-1].edits["2"].name == "Net Loft"


def test_new_templates_may_fill_an_empty_folder(press):
    Path("look").mkdir()
    press("new", "templates", "look")
    assert Path("look/words/game.yaml").is_file()


def test_new_never_overwrites(press):
    Path("kept").write_text("mine")
    assert "exists already" in press("new", "recipe", "kept", code=2).err
    assert "exists already" in press("new", "theme", ".", code=2).err
    assert "Did you mean 'theme'?" in press("new", "them", "x", code=2).err
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]
