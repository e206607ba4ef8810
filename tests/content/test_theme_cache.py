"""A user's theme is loaded once, until it changes, and its digest outlives changes of schema."""

from pathlib import Path

import pytest

from delvepress.content.theme.loader import load_theme

TESTS = Path(__file__).parents[1]


def test_an_unchanged_theme_is_not_loaded_again(write):
    folder = write("world: Vesper")
    assert load_theme(folder) is load_theme(folder)


def test_a_change_to_any_file_is_seen(write):
    base = write("garden: Lantern Court", name="base")
    text = "tables: {treasure: {file: loot.txt}}"
    folder = write(text, {"loot.txt": "a bell\nan axe"}, extends="../base")
    assert load_theme(folder).tables.treasure.rows == ("a bell", "an axe")
    (folder / "loot.txt").write_text("a ball\nan axe")
    assert load_theme(folder).tables.treasure.rows == ("a ball", "an axe")
    (base / "theme.yaml").write_text((base / "theme.yaml").read_text().replace("Court", "Close"))
    assert load_theme(folder).garden == "Lantern Close"


def test_its_warnings_are_given_each_time(write, caplog):
    folder = write("tables: {weather: [rain]}")
    load_theme(folder)
    load_theme(folder)
    assert caplog.text.count("this table is unused") == 2


@pytest.mark.parametrize(
    ("folder", "digest"),
    [
        ("formats/1/theme", "7d908dd9db442c8e9dcfa5defcf91d93"),
        ("content/tiny", "c8bb59bff189dfd87a0d33b9bc3ae7f8"),
    ],
)
def test_a_digest_is_as_release_1_gave_it(folder, digest):
    assert load_theme(TESTS / folder).digest == digest
