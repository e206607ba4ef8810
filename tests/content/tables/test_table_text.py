import pytest


@pytest.mark.parametrize(
    "text",
    [
        "d2 Finds\n1 A chest holding\n30 teeth\n2 A bell",
        "Finds (1d2)\n\n1. A chest holding 30 teeth\n\n2. A bell\n",
        "Finds\nd2 Result\n1) A chest\nholding 30 teeth\n2) A bell",
        "Finds:\n1\tA chest holding\n30 teeth\n2\tA bell",
        "d2 Finds\n1\nA chest holding\n30 teeth\n2\nA bell",
        "d2 Finds\n1 A chest hold\xad\ning 30 teeth\n47\n\fd2 Finds\n2 A bell",
        "d2 Finds\n1 - A chest holding 30 teeth 2 - A bell",
        "Finds\n=====\n• A chest holding\n  30 teeth\n• A bell",
        "d2 Finds\nA chest holding 30 teeth\nA bell",
        "d2 Finds\n1,A chest holding 30 teeth\n2,A bell",
        "| d2 | Finds |\n|--|--|\n| 1 | A chest holding 30 teeth |\n| 2 | A bell |",
    ],
)
def test_layouts_of_one_table(read, brief, text):
    assert brief("txt", text) == "d2: 1 A chest holding 30 teeth; 2 A bell"
    assert read("txt", text)[0].name == "Finds"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d3\n1 Box of\n2 rings\n2 Bell\n3 Key", "d3: 1 Box of 2 rings; 2 Bell; 3 Key"),
        ("d3\n1 Box of\n3 rings\n2 Bell\n3 Key", "d3: 1 Box of 3 rings; 2 Bell; 3 Key"),
        ("d3\n1 Key\n2 Box of\n1 ring\n3 Bell", "d3: 1 Key; 2 Box of 1 ring; 3 Bell"),
        ("d2\n1 Key\n2 Box of\n3 rings", "d2: 1 Key; 2 Box of 3 rings"),
        ("d2\n1 Nest of\n1d6 rats\n2 Key", "d2: 1 Nest of 1d6 rats; 2 Key"),
        ("d2\n1 30 teeth\n2 2d6 rats", "d2: 1 30 teeth; 2 2d6 rats"),
        ("d2\n1 A half-\nelf\n2 A ﬂask", "d2: 1 A half-elf; 2 A flask"),
        ("d6\n1-2 Rat\n5-6 Bat", "d6: 1-2 Rat; 5-6 Bat"),
        ("d4\n1 Rat\n3 Bat\n2 Eel\n4 Owl", "d4: 1 Rat; 2 Eel; 3 Bat; 4 Owl"),
        ("d4-2\n-1 Rat\n0 Bat\n1-2 Eel", "d4-2: -1 Rat; 0 Bat; 1-2 Eel"),
        ("d66\n11-16 Rat\n21-66 Bat", "d66: 11-16 Rat; 21-66 Bat"),
        ("d4\n1 Rat 3 Eel\n2 Bat 4 Owl", "d4: 1 Rat; 2 Bat; 3 Eel; 4 Owl"),
        ("d4\n1 Rat 2 Bat\n3 Eel 4 Owl", "d4: 1 Rat; 2 Bat; 3 Eel; 4 Owl"),
        ("d2 Sky\n1 Fog\n2 Sun\nd2 Mood\n1 Sad\n2 Shy", "d2: 1 Fog; 2 Sun\nd2: 1 Sad; 2 Shy"),
        ("Sky\n1 Fog\n2 Sun\n\nMood\n1 Sad\n2 Shy", "d2: 1 Fog; 2 Sun\nd2: 1 Sad; 2 Shy"),
        ("Sky:\nFog\nSun\n\nMood:\nSad\nShy", "d2: 1 Fog; 2 Sun\nd2: 1 Sad; 2 Shy"),
        ("d2  Beast  Mood\n1   Old rat  Shy\n2   Bat  Sad", "d2: 1 Old rat/Shy; 2 Bat/Sad"),
        ("d3\n1 - 3 rats\n2 - 5 bats\n3 - Key", "d3: 1 3 rats; 2 5 bats; 3 Key"),
        ("d4\n1, 2 Rat\n3, 4 Bat", "d4: 1 Rat; 2 Rat; 3 Bat; 4 Bat"),
        ("d3\n1\n2\n3\nRat\nBat\nEel", "d3: 1 Rat; 2 Bat; 3 Eel"),
        ("d6\n1 à 3 Rat\n4--6 Bat", "d6: 1-3 Rat; 4-6 Bat"),
        ("d3 Sky\n1 Fog\n2 Sun\n3\n\nMood\n\nd1 Mood\n1 Sad", "d3: 1 Fog; 2 Sun\nd1: 1 Sad"),
        ("Table: Sky\nFog\nSun", "d2: 1 Fog; 2 Sun"),
        ("Ada\nAlf\nAnn\n\nBea\nBo\nBram", "d6: 1 Ada; 2 Alf; 3 Ann; 4 Bea; 5 Bo; 6 Bram"),
        ("1. Rat\n1. Bat", "d2: 1 Rat; 2 Bat"),
        ("10 coins\nRope\n2 daggers", "d3: 1 10 coins; 2 Rope; 3 2 daggers"),
        ("1 sword\nRope\n2 daggers", "d3: 1 1 sword; 2 Rope; 3 2 daggers"),
        ("1d6 rats\nA bat\nAn eel", "d3: 1 1d6 rats; 2 A bat; 3 An eel"),
        ("1d6 Rats\nA bat\nAn eel", "d3: 1 1d6 Rats; 2 A bat; 3 An eel"),
        ("Goblins (2d4)\nRats (1d6)\nA bat", "d3: 1 Goblins (2d4); 2 Rats (1d6); 3 A bat"),
        ("Rope, frayed\nLamp, lit", "d2: 1 Rope, frayed; 2 Lamp, lit"),
    ],
)
def test_numbers_in_results_are_not_rolls(brief, text, expected):
    assert brief("txt", text) == expected


def test_a_doubtful_wrap_is_warned_of(read):
    (table,) = read("txt", "d2 Finds\n1 A chest holding\n30 teeth\n2 A bell")
    assert table.warnings[0].endswith(":3: '30 teeth' is read as part of the row above.")
