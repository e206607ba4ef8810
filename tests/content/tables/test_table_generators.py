import pytest

from delvepress.errors import InputError

HEX_DESCRIBE = "# Cellar\n;finds\n5,a *cork*\n# rare\n1,[2d6] nails"
INSPIRATION_PAD = "; Cellar\nTable: finds\n5:a cork\n{2d6} nails\nEndTable:"
PERCHANCE = "// Cellar\ntitle = Cellar\nfinds\n  a cork ^5 // common\n  2d6 nails"


@pytest.mark.parametrize("suffix", ["txt", "csv", "md", "table"])
@pytest.mark.parametrize("text", [HEX_DESCRIBE, INSPIRATION_PAD, PERCHANCE])
def test_weights_are_known_by_content(read, brief, suffix, text):
    assert brief(suffix, text) == "d6: 1-5 a cork; 6 2d6 nails"
    assert read(suffix, text)[0].name == "finds"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (";finds\n1,cork\n2,nail\n3,key", "d6: 1 cork; 2-3 nail; 4-6 key"),
        ("Table: Finds\n3:Cork\n2:Nail\n1:Key", "d6: 1-3 Cork; 4-5 Nail; 6 Key"),
        ("Table: Finds\nType: Weighted\n1:Cork\n2:Nail\n3:Key", "d6: 1 Cork; 2-3 Nail; 4-6 Key"),
        ("Table: Finds\nType: Lookup\nRoll: 2d6\n2-6:Cork\n7-12:Key", "2d6: 2-6 Cork; 7-12 Key"),
        ("Table: Finds\n1: Cork\n2: Nail\n3: Key", "d3: 1 Cork; 2 Nail; 3 Key"),
        ("finds\n\tcork^0.5\n\tkey", "d15: 1-5 cork; 6-15 key"),
        ("ales\n  mild\n  stout\nbeds\n  cot\n  hay", "d2: 1 mild; 2 stout\nd2: 1 cot; 2 hay"),
        ("Finds\n  1-2 Cork\n  3 Key", "d3: 1-2 Cork; 3 Key"),
    ],
)
def test_weights_and_rolls_are_told_apart(brief, text, expected):
    assert brief("txt", text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (";finds\n1,a [red|blue] cork", ":2: '[red|blue] cork' is Hex Describe code"),
        (";finds\n1,[same cork]", ":2: '[same cork]' is Hex Describe code"),
        ("Table: Finds\n[@Cork >> upper]", ":2: '[@Cork >> upper]' is Inspiration Pad code"),
        ("Table: Finds\n1:Cork\n2:Nail\n3:Key", "`Type: Lookup` or `Type: Weighted`"),
        ("Table: Finds\nType: Dictionary\nale:Cork", "an Inspiration Pad dictionary"),
        ("output\n  {red|blue} cork", ":2: '{red|blue} cork' is Perchance code"),
        ("output\n  corks\n    red\n    blue", ":3: 'red' is in a Perchance list inside a list"),
    ],
)
def test_code_is_refused_by_its_tools_name(read, text, message):
    with pytest.raises(InputError) as refusal:
        read("txt", text)
    assert message in str(refusal.value)


def test_code_refuses_only_its_own_table(brief):
    assert brief("txt", f";hats\n1,[red|blue]\n{HEX_DESCRIBE}") == "d6: 1-5 a cork; 6 2d6 nails"


@pytest.mark.parametrize("cell", ["a {Colour} hat", "{{ hats.roll() }}", "a [lists/hats.txt]"])
def test_a_placeholder_of_an_unknown_tool_is_warned_of(read, cell):
    (table,) = read("csv", f"d1,Find\n1,{cell}")
    assert table.rows[0].results == (cell,)
    assert "holds a link that is not followed" in table.warnings[0]
