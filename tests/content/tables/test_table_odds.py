from collections import Counter
from itertools import product

import pytest


def sheet(die, *rolls):
    return f"{die}\tResult\n" + "".join(f"{roll}\t{chr(65 + n)}\n" for n, roll in enumerate(rolls))


def test_00_ends_a_percentile_table(brief):
    assert brief("txt", "01-95 Dust\n96-00 Crown") == "d100: 1-95 Dust; 96-100 Crown"


def test_a_range_is_as_likely_as_its_faces(read):
    (table,) = read("txt", "1-5 Rat\n6 Wyrm")
    assert [(row.results, row.weight, row.line) for row in table.rows] == [
        (("Rat",), 5, 1),
        (("Wyrm",), 1, 2),
    ]
    assert table.warnings == ()


@pytest.mark.parametrize(
    ("header", "rolls", "expected"),
    [
        ("d4-2", ["-1", "0", "1-2"], "d4-2: -1 A; 0 B; 1-2 C"),
        ("d6−3", ["−2–−1", "0 to +3"], "d6-3: -2--1 A; 0-3 B"),
        ("d%", ["01–99", "00"], "d100: 1-99 A; 100 B"),
        ("1D20", ["1—2", "**3 - 9**", "10+"], "d20: 1-2 A; 3-9 B; 10-20 C"),
        ("dice: 1d7", ["1..3", "4-7."], "d7: 1-3 A; 4-7 B"),
        ("Roll (2d6)", ["6-", "7-9", "10 or more"], "2d6: 2-6 A; 7-9 B; 10-12 C"),
        ("W6", ["≤2", "3, 5", "4 or 6"], "d6: 1-2 A; 3 B; 4 C; 5 B; 6 C"),
        ("d6", ["<3", "3", ">3"], "d6: 1-2 A; 3 B; 4-6 C"),
        ("d10", ["1-8", "9-0"], "d10: 1-8 A; 9-10 B"),
        ("d10", ["1-9", "0"], "d10: 1-9 A; 10 B"),
        ("d100", ["00-49", "50-99"], "d100: 1-49 A; 50-99 B; 100 A"),
        ("d1000", ["001-999", "000"], "d1000: 1-999 A; 1000 B"),
        ("d44", ["11-24", "31-44"], "d44: 11-24 A; 31-44 B"),
        ("d2", ["1.0", "2.0"], "d2: 1 A; 2 B"),
        ("d2", ["⚀", "⚁"], "d2: 1 A; 2 B"),
        ("Roll", ["01-04", "05-12"], "d12: 1-4 A; 5-12 B"),
        ("Roll", ["2-6", "7", "8-12"], "2d6: 2-6 A; 7 B; 8-12 C"),
        ("Roll", ["11-36", "41-66"], "d66: 11-36 A; 41-66 B"),
        ("Roll", ["0", "1-2"], "d3-1: 0 A; 1-2 B"),
        ("d100", ["01--60", "61---00"], "d100: 1-60 A; 61-100 B"),
        ("d6-4", ["-3--1", "0--2"], "d6-4: -3--1 A; 0-2 B"),
        ("d6", ["1", "$2-6$"], "d6: 1 A; 2-6 B"),
        ("d6", ["1 à 3", "4 bis 6"], "d6: 1-3 A; 4-6 B"),
        ("d3", ["1 ou 2", "3"], "d3: 1 A; 2 A; 3 B"),
        ("Roll", ["1-99", "0"], "d100: 1-99 A; 100 B"),
        ("2T6", ["2-9", "10+"], "2d6: 2-9 A; 10-12 B"),
        ("T20", ["1-9", "10+"], "d20: 1-9 A; 10-20 B"),
        ("2к6", ["2-9", "10+"], "2d6: 2-9 A; 10-12 B"),
        ("Roll 2dF", ["-2 to 0", "+1", "+2"], "2d3-4: -2-0 A; 1 B; 2 C"),
        ("d12_roll", ["1-9", "10+"], "d12: 1-9 A; 10-12 B"),
        ("dice: 1d2;1d4", ["1;1-4", "2;1", "2;2-4"], "d24: 11-14 A; 21 B; 22-24 C"),
        ("d6/d6", ["1-3", "4-6"], "d6: 1-3 A; 4-6 B"),
        ("d3", ["3", "2", "1"], "d3: 1 C; 2 B; 3 A"),
    ],
)
def test_rolls_and_dice(brief, header, rolls, expected):
    assert brief("tsv", sheet(header, *rolls)) == expected


@pytest.mark.parametrize(
    ("die", "sides"), [("2d6", (6, 6)), ("3d4", (4, 4, 4)), ("d8+d12", (8, 12))]
)
def test_sums_keep_their_curve(read, die, sides):
    ways = Counter(map(sum, product(*(range(1, n + 1) for n in sides))))
    (table,) = read("tsv", sheet(die, *sorted(ways)))
    assert (table.die, {row.min: row.weight for row in table.rows}) == (die, ways)


def test_d66_has_36_faces_and_no_gaps(read):
    (table,) = read("tsv", sheet("d66", "11-16", "21-43", "44-66"))
    assert ([row.weight for row in table.rows], table.warnings) == ([6, 15, 15], ())


def test_repeated_rows_are_weights(brief):
    assert brief("txt", "Rat\nRat\nWyrm") == "d3: 1 Rat; 2 Rat; 3 Wyrm"


@pytest.mark.parametrize(
    ("header", "rolls", "weights", "warning"),
    [
        ("d6", ["1-4", "4-6"], [4, 2], ":3: overlap: 4-6"),
        ("d6", ["3", "1-6"], [2, 1, 3], ":3: overlap: 1-6"),
        ("d6", ["1-6", "2"], [6], "this row is left out"),
        ("2d6", ["2-6", "8-12"], [15, 15], ":2: gap: no row has 7,"),
        ("d6", ["1-2", "3-4"], [2, 2], "no row has 5-6"),
        ("d6", ["1-6", "7+"], [6], "d6 never rolls 7+"),
        ("d6", ["1-3", "4-8"], [3, 3], "only part of 4-8"),
        ("d6", ["1-3", "—", "4-6"], [3, 3], ":3: 'B' has no roll"),
        ("d6 + level", ["1-3", "4-6"], [3, 3], "read as a plain d6"),
        ("d6/d12", ["1-3", "4-12"], [3, 9], "names several dice; the rows fit d12"),
        ("d66", ["1-18", "19-36"], [18, 18], "not numbered as a d66"),
        ("Roll", ["2-7", "8-12"], [21, 15], "read as 2d6"),
    ],
)
def test_doubts_are_warned_of(read, header, rolls, weights, warning):
    (table,) = read("tsv", sheet(header, *rolls))
    assert [row.weight for row in table.rows] == weights
    assert [warning in text for text in table.warnings] == [True]
