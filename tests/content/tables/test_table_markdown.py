import pytest

CHAPTER = """---
tags:
  - marsh
  - travel
---
# The Marsh
- [Prices](#prices)
- [Spring](#spring)

## Travel
1. Choose a heading and mark it on the map.
2. Spend a ration for each traveller.
3. Make camp before the light goes.

## Prices
| Boat | Cost |
|---|---|
| Punt | 4 gp |
| Barge | 90 gp |

| Level | XP |
|---|---|
| 1 | 0 |
| 2 | 1000 |

## Spring
### Weather
Roll 2d6 at dawn.

| Roll | Sky |
|---|---|
| 2-7 | Fog |
| 8-12 | Rain |

## Autumn
### Weather
| d4 | Sky |
|---|---|
| 1-4 | Gale |
^autumn

<!--
| d2 | Old |
|---|---|
| 1-2 | Cut |
-->
**Ferrymen**
- Oda
- Bram
- Little Wick
"""


def test_a_chapter_gives_only_its_random_tables(read):
    assert [(table.name, table.die, table.rows[0].line) for table in read("md", CHAPTER)] == [
        ("Weather (Spring)", "2d6", 32),
        ("Weather (Autumn)", "d4", 39),
        ("Ferrymen", "d3", 48),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "| d4 | Beast |\n|:-:|---|\n| 1-3 | Rat |\n| 4 | Wyrm |\n^beasts",
        "d4 | Beast\n---|---\n1-3 | Rat\n4 | Wyrm\nThen roll for surprise.",
        "| | |\n|-|-|\n| **d4** | **Beast** |\n| **1–3** | Rat |\n| **4** | Wyrm",
        "| Beasts | |\n|-|-|\n| d4 | Beast |\n| 1-3 | Rat |\n| 4 | Wyrm |",
        "| 1-3 | Rat |\n|-|-|\n| 4 | Wyrm |",
        "| 1-3 | Rat |\n| 4 | Wyrm |",
        "| d4 | Beast |\n|---|\n| 1-3 | Rat |\n| 4 | Wyrm |",
        "| d4 | Beast | d4 | Beast |\n|-|-|-|-|\n| 1-3 | Rat | 4 | Wyrm |",
        "| d4 | Beast |\n|-|-|\n| 1-3 | Rat |\n\n| d4 | Beast |\n|-|-|\n| 4 | Wyrm |",
        "| d4 | Beast |\n|-|-|\n| 1-3 | Rat |\n\n| 4 | Wyrm |",
        "> [!note] Beasts\n> | d4 | Beast |\n> |-|-|\n> | 1-3 | Rat |\n> | 4 | Wyrm |",
        "<div>\n    | d4 | Beast |\n    |-|-|\n    | 1-3 | Rat |\n    | 4 | Wyrm |\n</div>",
        "<table><tr><th>d4<th>Beast\n<tr><td>1-3</td><td>Rat</td>\n<tr><td>4<td>Wyrm</table>",
        "- 1-3: Rat\n- 4: Wyrm",
        " d4    Beast\n------ -----\n 1--3  Rat\n 4     Wyrm",
        "+-----+-------+\n| d4  | Beast |\n+=====+=======+\n| 1-3 | Rat   |\n+-----+-------+\n"
        "| 4   | Wyrm  |\n+-----+-------+",
        "| d4 Beasts |\n|-|\n| 1-3 Rat |\n| 4 Wyrm |",
        "| | Beasts |\n|-|-|\n| 1-3. Rat | 4. Wyrm |",
        "* **1–3** Rat\n* **4** Wyrm",
        "1-3. Rat\n4. Wyrm",
        "1-3. Rat\n\n4. Wyrm",
        "## Beasts (d4)\n1-3 Rat\n4 Wyrm\n---",
        "```\nd4 Beasts\n1-3 Rat\n4 Wyrm\n```",
    ],
)
def test_layouts_of_one_table(brief, text):
    assert brief("md", text) == "d4: 1-3 Rat; 4 Wyrm"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\\. Rat\n\n2\\. Bat", "d2: 1 Rat; 2 Bat"),
        ("|d4|1|2|3-4|\n|-|-|-|-|\n|Beast|Rat|Bat|Eel|", "d4: 1 Rat; 2 Bat; 3-4 Eel"),
        ("Level|d6|Beast\n-|-|-\n1|1-3|Rat\n2|4-6|Bat", "d6: 1-3 1/Rat; 4-6 2/Bat"),
        ("1. Rat\n1. Bat\n1. Eel", "d3: 1 Rat; 2 Bat; 3 Eel"),
        ("1. Rat\n2-3. Bat\n4. Eel", "d4: 1 Rat; 2-3 Bat; 4 Eel"),
        ("1. Rat\n2. Bat\n\nA note.\n\n3. Eel", "d3: 1 Rat; 2 Bat; 3 Eel"),
        ("1. A box of\n   30 teeth\n2. Bat\n   - shy", "d2: 1 A box of 30 teeth; 2 Bat: shy"),
        ("- [ ] 10 coins\n- [x] 3 rats", "d2: 1 10 coins; 2 3 rats"),
        ("- 1 sword\n- 2 daggers\n- Rope", "d3: 1 1 sword; 2 2 daggers; 3 Rope"),
        ("- Sky\n  - Fog\n  - Sun\n- Mood\n  - Sad\n  - Shy", "d2: 1 Fog; 2 Sun\nd2: 1 Sad; 2 Shy"),
        ("# Sky (2d2)\n- Fog\n- Sun\n- Hail", "2d2: 2 Fog; 3 Sun; 4 Hail"),
        ("| Name | Mood |\n|-|-|\n| Oda | Shy |\n| Bram | Sad |", "d2: 1 Oda/Shy; 2 Bram/Sad"),
        ("# Names\nOda\nBram\nWick", "d3: 1 Oda; 2 Bram; 3 Wick"),
        ("- [Rat][r]\n- Bat\n\n[r]: rats.md", "d2: 1 Rat; 2 Bat"),
    ],
)
def test_lists_and_tables_with_no_die(brief, text, expected):
    assert brief("md", text) == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("This \\| that", "This | that"),
        ("**Old** _rat_ ==king==[^1]", "Old rat king"),
        ("[Rat](rats.md)<br>and <i>bat</i> &amp; eel", "Rat and bat & eel"),
        ("[[Beasts/Rat]], [[Bat|a bat]], [[Eel\\|an eel]]", "Rat, a bat, an eel"),
        ("[[/r 5d4]] @UUID[Actor.abc]{rats}", "5d4 rats"),
        ("`dice: 2d6` {@creature rat|book|rats}", "2d6 rats"),
        ("`dice: 2d6\\|avg` (`2d6`) rats, `dice: 1d4\\|text(two)` bats", "2d6 rats, two bats"),
        ("`dice: d8+1\\|noform` (by night), `encounter: 2: Eel`", "d8+1 (by night), 2 Eel"),
        ("![[rat.png\\|80]] ![](a.png) ![bat.webp](b.webp) Rat", "Rat"),
        ("Burns for 2 ![fire](fire.png)", "Burns for 2 fire"),
        ("[[1d6/2]] of [[Beasts/Rat#^old]], for $5-$10", "1d6/2 of Rat, for $5-$10"),
        ("1d6*10 gp and 1d4*10 sp", "1d6*10 gp and 1d4*10 sp"),
        ("<beast> guarding <2d6> {{ 7*7 }}", "<beast> guarding <2d6> {{ 7*7 }}"),
    ],
)
def test_markup_becomes_plain_text(read, cell, expected):
    (table,) = read("md", f"| d1 | Find |\n|-|-|\n| 1 | {cell} |")
    assert table.rows[0].results == (expected,)


def test_a_quote_may_run_on_without_its_mark(brief):
    assert brief("md", "> - A chest of\nteeth\n> - A bell") == "d2: 1 A chest of teeth; 2 A bell"


def test_one_bad_table_does_not_spoil_a_chapter(read, caplog):
    (table,) = read("md", "d2|A\n-|-\n1|Rat\nl|Bat\n\nd1|B\n-|-\n1|Eel")
    assert (table.name, table.warnings) == ("B", ())
    assert ":4: 'l' is not a roll. Write it like 3, 4-6 or 10+. The table 'A' is not" in caplog.text


def test_a_note_under_a_whole_table_is_left_out(read):
    first, _ = read("md", "d2|A\n-|-\n1|Rat\n2|Bat\nNote|By night\n\nd1|B\n-|-\n1|Eel")
    assert len(first.rows) == 2
    assert ":5: 'Note' is not a roll, so its row is left out" in first.warnings[0]


def test_ranges_that_nothing_marks_as_rolls_are_not_passed_over_in_silence(read, caplog):
    assert len(read("md", "d1|A\n-|-\n1|Rat\n\nSlag|B\n-|-\n1-3|Eel\n4-6|Owl")) == 1
    assert ":5: the table with the column 'Slag' is passed over" in caplog.text


@pytest.mark.parametrize(
    "contents",
    [
        "<details open>\n  <summary>\n    On this page\n  </summary>\n</details>",
        "- TOC\n{:toc}",
        "1. **[Lodgers](#lodgers)**\n2. **[Ales](#ales)**\n3. **[Beds](#beds)**",
        "## Table of contents\n- [Lodgers](lodgers.md)\n- [Ales](ales.md)\n- [Beds](beds.md)",
        "## Contents\n- Lodgers\n- Ales\n- Beds\n## Ales",
        "Lodgers ...... 1\nAles ...... 2\nBeds ...... 3",
    ],
)
def test_a_table_of_contents_is_no_table(brief, contents):
    assert brief("md", f"{contents}\n\n## Lodgers\nd2|Who\n-|-\n1-2|Oda") == "d2: 1-2 Oda"


def test_the_contents_of_a_chest_are_a_table(brief):
    assert brief("md", "## Contents\n- Wax\n- Twine\n- Salt") == "d3: 1 Wax; 2 Twine; 3 Salt"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "> [!box]\n>> [!info|wide] Tides\n>> | d2 | Result |\n>> |-|-|\n>> | 1-2 | Ebb |",
            ["Tides"],
        ),
        (
            ": Ales\n\nd2  Ale\n--- ---\n1   Mild\n2\n\n"
            ": Beds\n\nd2  Bed\n--- ---\n1   Cot\n2   Hay",
            ["Ales", "Beds"],
        ),
        ("d1|X\n-|-\n1|Mild\n\n: Ales\n\nd1|X\n-|-\n1|Cot\n\n: Beds", ["Ales", "Beds"]),
    ],
)
def test_callouts_and_captions_name_their_tables(read, text, names):
    assert [table.name for table in read("md", text)] == names
