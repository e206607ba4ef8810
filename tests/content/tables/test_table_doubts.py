"""Odd rows and layouts: each is read in one way, and says so if there was another."""

import pytest

DOUBTS = [
    ("csv", "d3,Find\n1,Rope\n,and hook\n2-3,Key", "d3: 1 Rope and hook; 2-3 Key", "joins the row"),
    ("csv", "Weight,Find\n3,Rope\nsome,Key", "d2: 1 3/Rope; 2 some/Key", "'some' is not a number"),
    ("csv", "Weight,Find\n3,Rope\n0,Lamp\n1,Key", "d4: 1-3 Rope; 4 Key", ":3: this row has no"),
    ("csv", "d2,Find\nold,Rope\nnew,Key", "d2: 1 old/Rope; 2 new/Key", "holds no rolls"),
    ("csv", "d2,Find,Weight\n1,Rope,5\n2,Key,1", "d2: 1 Rope/5; 2 Key/1", "'Weight' does not"),
    ("csv", "1,Rope\n3,Key\n2,Lamp", "d3: 1 Rope; 2 Lamp; 3 Key", "out of order"),
    ("txt", "From the loft.\n\nd2 Finds\n1 Rope\n2 Key", "d2: 1 Rope; 2 Key", "is passed over"),
    ("txt", "d2 Finds\n1 Rope\n— Nothing\n2 Key", "d2: 1 Rope; 2 Key", ":3: '— Nothing' has no"),
    ("txt", ";finds\n3,rope\n1,lamp\nkey", "d4: 1-3 rope; 4 lamp", "'key' has no weight"),
    ("md", "1. Rope\n3. Key\n2. Lamp", "d3: 1 Rope; 2 Key; 3 Lamp", "each item counts once"),
    ("md", "- 1: A\n- 2: B\n- 3: C\n- None", "d3: 1 A; 2 B; 3 C", ":4: this item has no roll"),
    ("txt", "Rope (70%)\nKey (30%)", "d2: 1 Rope (70%); 2 Key (30%)", "headed `Weight`"),
    ("md", "- 70% Rope\n- 30% Key", "d2: 1 70% Rope; 2 30% Key", "headed `Weight`"),
    ("txt", "Rope x3\nKey x1", "d2: 1 Rope x3; 2 Key x1", "headed `Weight`"),
    ("csv", "Rope,3\nKey,1", "d2: 1 Rope/3; 2 Key/1", "headed `Weight`"),
    ("csv", "Poids;Objet\n5;Corde\n1;Clef", "d2: 1 5/Corde; 2 1/Clef", "headed `Weight`"),
    (
        "md",
        "Roll 2d6kh1.\n\n|1-4|Rope|\n|5-6|Key|",
        "d6: 1-4 Rope; 5-6 Key",
        "fit the 2d6kh1 above",
    ),
    ("csv", "d2,Find\n1,Rope\n2,Roll twice", "d2: 1 Rope; 2 Roll twice", "nothing is rolled"),
    ("txt", "Rope\n<% gem %>", "d2: 1 Rope; 2 <% gem %>", "is not followed"),
    (
        "md",
        "|d2|Find|\n|-|-|\n|1|Rope|\n|2|〃|",
        "d2: 1 Rope; 2 〃",
        ":4: '〃' is printed, and not",
    ),
    ("csv", "d2,Find\n1,Rope\n2,Ditto", "d2: 1 Rope; 2 Ditto", "not the row above"),
    ("txt", "a) Rope\nb) Key", "d2: 1 a) Rope; 2 b) Key", "Number the rows"),
    ("md", "1. Rope\n2. ~~Key~~", "d2: 1 Rope; 2 Key", ":2: words here are struck out"),
    ("csv", "d2,Find\n1,<del>Rope</del>\n2,Key", "d2: 1 Rope; 2 Key", ":2: words here are struck"),
]
PLAIN = [
    ("txt", "J. Smith\nA. Jones", "d2: 1 J. Smith; 2 A. Jones"),
    ("md", "1. As above, so below\n2. ~3 pins", "d2: 1 As above, so below; 2 ~3 pins"),
    ("csv", "Item,Cost\nRope,3\nKey,1", "d2: 1 Rope/3; 2 Key/1"),
    ("txt", "Ale (5%)\nRum (40%)", "d2: 1 Ale (5%); 2 Rum (40%)"),
    ("txt", "Rats, 1-6\nBats, 2-8", "d2: 1 Rats, 1-6; 2 Bats, 2-8"),
    ("md", "Roll 1d4 times.\n\n|1-4|Rope|\n|5-6|Key|", "d6: 1-4 Rope; 5-6 Key"),
    ("md", "1. A roll of silk\n2. `dice:D10` pins", "d2: 1 A roll of silk; 2 D10 pins"),
]


@pytest.mark.parametrize(("suffix", "text", "rows"), PLAIN)
def test_numbers_that_are_no_odds_raise_no_doubt(read, brief, suffix, text, rows):
    assert brief(suffix, text) == rows
    assert not read(suffix, text)[0].warnings


@pytest.mark.parametrize(("suffix", "text", "rows", "warning"), DOUBTS)
def test_a_doubt_is_named(read, brief, suffix, text, rows, warning):
    assert brief(suffix, text) == rows
    assert warning in "".join(read(suffix, text)[0].warnings)


@pytest.mark.parametrize(("tens", "units"), [(4, 4), (6, 6), (8, 8), (4, 6)])
def test_a_square_is_read_as_two_digits(read, tens, units):
    across = range(1, units + 1)
    rows = [[f"d{tens}{units}", *map(str, across)]]
    rows += [[str(ten), *(f"Find {ten}{unit}" for unit in across)] for ten in range(1, tens + 1)]
    [table] = read("csv", "\n".join(map(",".join, rows)))
    assert (table.die, table.warnings, len(table.rows)) == (f"d{tens}{units}", (), tens * units)
    assert all(row.results == (f"Find {row.min}",) for row in table.rows)


def test_a_tall_cell_in_html_is_in_each_of_its_rows(brief):
    rows = ["<th>d3<th>Where<th>Find", "<td>1<td rowspan=2>Well<td>Rope", "<td>2<td>Lamp"]
    html = "<tr>".join(["<table>", *rows, "<td>3<td>Loft<td>Key</table>"])
    assert brief("md", html) == "d3: 1 Well/Rope; 2 Well/Lamp; 3 Loft/Key"


def test_a_wrapped_row_of_pipes_is_joined(brief):
    text = "| d2 | Find\n|-|-\n| 1 | A rope that\nis frayed\n| 2 | Key"
    assert brief("md", text) == "d2: 1 A rope that is frayed; 2 Key"
