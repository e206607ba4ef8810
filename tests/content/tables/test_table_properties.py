import json
from collections import Counter
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from delvepress.errors import InputError

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=60)
SUFFIXES = st.sampled_from(["md", "csv", "txt", "json"])
PIECES = [
    *'\n\n\n\n||,,;\t "*#>-—0123',
    *["d6", "2d6", "d66", "d%", "d4-2", "1-2", "00", "10+", "Rat", "of", "Weight", "Min,Max"],
    *["\n1. ", "\n2. ", "\n1 ", "\n2 ", "\n- ", "\n|-|-|\n", "```", "<table><td>", "</table>"],
    *["`dice: [[#^id]]`", "\n;a\n", "\nTable: a\n", "[a]", "[@a]", "\n  ", "^2", ":", "\ufdd0x"],
    *["[[", "]]", "@UUID[", "^id", '{"formula":"d6","results":[', '{"range":[1,2]', "}", "]}"],
]
LAYOUTS = {
    "md": lambda rows: "d20|Find\n-|-\n" + "".join(f"{a}–{b}|{text}\n" for a, b, text in rows),
    "csv": lambda rows: "d20,Find\n" + "".join(f"{a}-{b},{text}\n" for a, b, text in rows),
    "txt": lambda rows: "d20 Finds\n" + "".join(f"{a}-{b}. {text}\n" for a, b, text in rows),
    "json": lambda rows: json.dumps(
        {"formula": "1d20", "results": [{"range": [a, b], "text": text} for a, b, text in rows]}
    ),
}


def check_sound(read, suffix, content):
    try:
        tables = read(suffix, content)
    except InputError as error:
        assert f"sample.{suffix}" in str(error)
        return
    assert tables
    for table in tables:
        assert table.rows
        assert all(row.weight > 0 and len(row.results) == len(table.columns) for row in table.rows)
        assert all(a.min <= a.max < b.min for a, b in pairwise(table.rows))


@SEEDED
@given(SUFFIXES, st.binary(max_size=200) | st.text(max_size=200))
def test_any_bytes_give_tables_or_a_refusal(read, suffix, content):
    check_sound(read, suffix, content)


@settings(SEEDED, max_examples=150)
@given(SUFFIXES, st.lists(st.sampled_from(PIECES), min_size=5, max_size=40))
def test_any_jumble_of_table_syntax_gives_tables_or_a_refusal(read, suffix, pieces):
    check_sound(read, suffix, "".join(pieces))


@SEEDED
@given(
    SUFFIXES, st.lists(st.tuples(st.integers(1, 20), st.integers(1, 20)), min_size=2, max_size=6)
)
def test_each_roll_goes_to_the_first_row_that_has_it(read, suffix, ranges):
    rows = [(low, high, f"Find {n}") for n, (low, high) in enumerate(map(sorted, ranges))]
    if suffix == "txt":
        # In plain text, rolls that start again are another table.
        rows = sorted({row[0]: row for row in rows}.values())
    firsts = (next((text for a, b, text in rows if a <= n <= b), None) for n in range(1, 21))
    (table,) = read(suffix, LAYOUTS[suffix](rows))
    weights = Counter(row.results[0] for row in table.rows for _ in range(row.weight))
    assert weights == Counter(filter(None, firsts))
