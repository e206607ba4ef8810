import pytest

from delvepress.content.tables import RandomTable, choose_column, choose_table
from delvepress.errors import InputError

TABLES = [
    RandomTable(name, "d6", ("Sky", "Wind"), (), ())
    for name in ("Weather (Spring)", "Weather (Autumn)", "Miller’s Loot", "1")
]


@pytest.mark.parametrize(
    ("name", "index"),
    [("weather (SPRING)", 0), ("autumn", 1), ("miller's  loot", 2), ("2", 1), ("1", 3)],
)
def test_a_table_is_chosen_by_name_or_number(name, index):
    assert choose_table(TABLES, name, "notes.md") is TABLES[index]


def test_a_lone_table_needs_no_name():
    assert choose_table(TABLES[:1], None, "notes.md") is TABLES[0]


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        (None, "has 4 tables"),
        ("Weather", "2 tables named"),
        ("Gems", "no table"),
        ("0", "no table"),
    ],
)
def test_doubt_lists_the_tables(name, problem):
    with pytest.raises(InputError, match=rf"(?s)notes.md.*{problem}.*`table:`.*2\. Weather \(Aut"):
        choose_table(TABLES, name, "notes.md")


def test_columns_are_chosen_alike():
    assert [choose_column(TABLES[0], name, "notes.md") for name in ("WIND", "1")] == [1, 0]
    with pytest.raises(InputError, match=r"(?s)`column:`.*1\. Sky.*2\. Wind"):
        choose_column(TABLES[0], None, "notes.md")
