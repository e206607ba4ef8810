import pytest

FINDS = "d2: 1 Rope, frayed; 2 Lamp"


@pytest.mark.parametrize(
    "text",
    [
        '1,"Rope, frayed",\n2,Lamp,',
        'd2,Find\n1,"Rope, frayed"\n2,Lamp',
        'd2, Find\n1, "Rope, frayed"\n2, Lamp',
        "d2,Find\n1,Rope, frayed\n2,Lamp",
        "1,Rope, frayed\n2,Lamp",
        "d2;Find\n1;Rope, frayed\n2;Lamp",
        '```csv\n1,"Rope, frayed"\n2,Lamp\n```',
        "sep=;\n1;Rope, frayed\n2;Lamp",
        "1\tRope, frayed\n2\tLamp",
        "1|Rope, frayed\n2|Lamp",
        'Cellar finds,,\n,,\n,d2,Find\n,1,"Rope,\nfrayed"\n,,\n,2,Lamp\n,,',
        'Find,d2\n"Rope, frayed",1\nLamp,2',
        'Min,Max,Find\n1,1,"Rope, frayed"\n2,2,Lamp',
        'd2,Find,d2,Find\n1,"Rope, frayed",2,Lamp',
        'd2,Find\n1,"Rope, frayed"\nd2,Find\n2,Lamp',
        'd2,Find,Notes\n1,"Rope, frayed",\n2,Lamp,',
        "Rope, frayed\nLamp",
        'Item\n"Rope, frayed"\nLamp',
        "Item\nRope, frayed\nLamp",
        'Item,\n"Rope, frayed",\nLamp,',
        "d2 Finds\n1 Rope, frayed\n2 Lamp",
    ],
)
def test_layouts_of_one_table(brief, text):
    assert brief("csv", text) == FINDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(brief, encoding, ending):
    text = ending.join(["d4;Find", "1–3;Épée", "4;Miller’s key"])
    assert brief("CSV", text.encode(encoding)) == "d4: 1-3 Épée; 4 Miller’s key"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Trait\nOda,Shy\nBram,Loud", "d2: 1 Oda/Shy; 2 Bram/Loud"),
        ("Item,Cost\nRope,1\nLamp,2", "d2: 1 Rope/1; 2 Lamp/2"),
        ("Cost,Item\n10,Rope\n25,Lamp", "d2: 1 10/Rope; 2 25/Lamp"),
        ("Beast,Weight\nRat,5\nWyrm,1", "d6: 1-5 Rat; 6 Wyrm"),
        ("Chance,Beast\n75%,Rat\n25%,Wyrm", "d100: 1-75 Rat; 76-100 Wyrm"),
        ("Item,Cost,Weight\nRope,1,5\nLamp,3,2", "d2: 1 Rope/1/5; 2 Lamp/3/2"),
        ("Beast,Number\nRat,1-4\nBat,2-8", "d2: 1 Rat/1-4; 2 Bat/2-8"),
        ("d2,Beast,Number\n1,Rat,1-4\n2,Bat,2-8", "d2: 1 Rat/1-4; 2 Bat/2-8"),
        ("d2,Coins\n1,10\n2,20", "d2: 1 10; 2 20"),
        ("1,000 nails\n2,500 pins", "d2: 1 1,000 nails; 2 2,500 pins"),
        ('1,"Run!" she cries\n2,A 10" nail', 'd2: 1 "Run!" she cries; 2 A 10" nail'),
        ("1|This \\| that\n2|Lamp", "d2: 1 This | that; 2 Lamp"),
        ("1|Sack ### It moves\n2|Lamp", "d2: 1 Sack: It moves; 2 Lamp"),
        ("1,5,Rat\n6,6,Wyrm", "d6: 1-5 Rat; 6 Wyrm"),
        ("1,A,3,C\n2,B,4,D", "d4: 1 A; 2 B; 3 C; 4 D"),
        ("d2,Sky,,d3,Mood\n1,A,,1-2,C\n2,B,,3,D", "d2: 1 A; 2 B\nd3: 1-2 C; 3 D"),
        ("Sky\nd2,X\n1,A\n2,B\n\nMood\nd3,Y\n1-2,C\n3,D", "d2: 1 A; 2 B\nd3: 1-2 C; 3 D"),
        ("Day,Night,Beast\n1-3,—,A\n4,1,B\n—,2-4,C", "d4: 1-3 A; 4 B\nd4: 1 B; 2-4 C"),
        ("Beast,Fen,Hill\nA,1-3,—\nB,4,1\nC,—,2-4", "d4: 1-3 A; 4 B\nd4: 1 B; 2-4 C"),
        ("ID,Find\nt1,Rope\nt2,Lamp", "d2: 1 t1/Rope; 2 t2/Lamp"),
        ("d22,1,2\n11-12,A,B\n21,E,F\n22,C,D", "d22: 11-12 A/B; 21 E/F; 22 C/D"),
        (
            "1,x<b and y>z or a<b>c\n2,keys\\*.txt a*b*c",
            "d2: 1 x<b and y>z or a<b>c; 2 keys\\*.txt a*b*c",
        ),
        ("1,<b>Old</b> *rat*\n2,Bat<br>&amp; eel", "d2: 1 Old rat; 2 Bat & eel"),
        ("d2,d2,Find\n1,1,A\n,2,B\n2,1,C\n,2,D", "d22: 11 A; 12 B; 21 C; 22 D"),
        ("d2,Find\n1,A chest of\n,teeth\n2,Bell", "d2: 1 A chest of teeth; 2 Bell"),
    ],
)
def test_columns_are_told_apart(brief, text, expected):
    assert brief("csv", text) == expected


def test_an_exporters_note_is_not_the_title(read):
    assert read("csv", "# Saved: Monday\nCellar\nd2,Find\n1,Rope\n2,Lamp")[0].name == "Cellar"


def test_title_and_header_give_the_names(read):
    (table,) = read("csv", "Cellar finds,,\nd2,Find,Smell\n1,Rope,Tar\n2,Lamp,")
    assert (table.name, table.columns) == ("Cellar finds", ("Find", "Smell"))
    assert table.warnings[0].endswith("sample.csv:4: this row has nothing under 'Smell'.")
