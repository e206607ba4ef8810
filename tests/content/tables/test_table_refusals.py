import pytest

from delvepress.errors import InputError

CASES = [
    ("xlsx", b"PK\x03\x04", "this workbook is damaged"),
    ("xls", b"\xd0\xcf\x11\xe0", "an old or binary Excel workbook"),
    ("txt", "!import-table --Finds --show\n!import-table-item --Finds --Rat --3 --", "Roll20"),
    ("tab", "# Finds\n:Start\n1-3,Rat\n4,Bat", "TableSmith"),
    ("txt", '{| class="wikitable"\n|-\n| 1 || Rat\n|}', "MediaWiki"),
    ("txt", "Finds\n\n.. list-table::\n\n  * - 1\n    - Rat", "reStructuredText"),
    ("txt", "const finds = [\n  'Rat',\n];", "JavaScript"),
    ("yml", "name: Finds\n_key: '!tables!a1'", "a Foundry table in YAML"),
    ("txt", '["Rat", "Bat"]', "JSON, but not a Foundry RollTable"),
    ("json", '{"results": [{"range": [1, 2], "find": "Rat"}]}', "Copy each table's rows"),
    ("json", '{"origin": ["a #beast#"], "beast": ["rat"]}', "Tracery"),
    ("json", '{"table": [{"colLabels": ["d2", "Find"], "rows": []}]}', "5etools"),
    ("json", '{"name": "Oda", "type": "npc", "_stats": {}}', "from Foundry, but not"),
    ("csv", b"PK\x03\x04", "a ZIP archive"),
    ("txt", "%PDF-1.7", "a PDF"),
    ("txt", "{\\rtf1 Rat}", "Rich Text"),
    ("yaml", "- Rat", "YAML"),
    ("lua", "return {}", "a .lua file"),
    ("txt", b"\x00\x01", "not text"),
    ("csv", " \n", ":1: the file is empty"),
    ("csv", "d6,Result\n", ":1: no random table"),
    ("md", "# Notes\nOnly prose here.", ":1: no random table"),
    ("csv", "d6,Find\n2-Jan,Rope\n3-6,Lamp", ":2: '2-Jan' is a date"),
    ("csv", "d6,Find\n1/2/2025,Rope\n3/6/2025,Lamp", ":2: '1/2/2025' is a date"),
    ("csv", "d6,Find\n45659,Rope\n3,Lamp", ":2: '45659' is a date"),
    ("csv", 'd2,Find\n1,"Rope\n2,Lamp', ":2: a quote opens here"),
    ("csv", "d3,Find\n1,Rope\ntwo,Lamp\n3,Key", ":3: 'two' is not a roll"),
    ("csv", "d2,Find,Smell\n1,Rope, frayed,Tar\n2,Lamp,Oil", ":2: this row has 4 cells"),
    ("csv", "d6,Find\n1 hasta 3,Rope\n4 hasta 5,Lamp\n6,Key", ":2: '1 hasta 3' is not a roll"),
    ("csv", "Kast,Find\nvan 1 t/m 3,Rope\nvan 4 t/m 6,Lamp", ":2: 'van 1 t/m 3' is not a roll"),
    ("csv", "d6,d8\n1 z 2,1 z 4\n3 z 6,5 z 8", ":2: '1 z 2' is not a roll"),
    ("csv", "d6,Find\nlow,Rope\nhigh,Lamp", ":2: 'low' is not a roll"),
    ("txt", "d6 Finds\n1 hasta 3 Rope\n4 hasta 6 Lamp", ":2: '1 hasta 3' is not a roll"),
    ("txt", "d6 Finds\n1/2/3 Rope\n4-6 Lamp", ":2: '1/2/3 Rope' is not a roll"),
    ("csv", "Find,Range\nKey,6\nLamp,4-5\nRope,1-3", ":2: '6' and the rows below seem to hold"),
    ("md", "|Rzut|Find|\n|-|-|\n|6|Key|\n|1-5|Rope|", ":3: '6' and the rows below seem to hold"),
    ("md", "- Rope (01-95)\n- Key (96-00)", ":1: 'Rope (01-95)' and the rows below"),
    ("txt", "1 hasta 3 Rope\n4 hasta 5 Lamp\n6 Key", ":1: '1 hasta 3 Rope' and the rows below"),
    ("csv", "Roll,Find\nI-III,Rope\nIV,Key", ":2: 'I-III' is not a roll"),
    ("md", "```perchance\nfinds\n  rope\n  key\n```", "Perchance is not read from a code block"),
    ("csv", "2Z6,Find\n2-6,Rope\n7-12,Lamp", ":1: the die '2Z6'"),
    ("csv", "d6!,Find\n1-5,Rope\n6+,Lamp", ":1: the die 'd6!'"),
    ("csv", "d8-d6,Find\n1-4,Rope\n5-8,Lamp", ":1: the die 'd8-d6'"),
    ("csv", "d20 with advantage,Find\n1-9,Rope\n10-20,Lamp", ":1: the die 'd20 with advantage'"),
    ("md", "## Finds (4d6kh3)\n- 3-10: Rope\n- 11-18: Lamp", ":2: the die '4d6kh3'"),
    ("csv", "d6 or d8,Find\n1,Rope\n2-3,Lamp", ":1: 'd6 or d8' names several dice"),
    ("csv", "d6/d12,Find\n1/1-2,Rope\n2-6/3-12,Lamp", ":1: 'd6/d12' names several dice"),
    ("csv", "d66,Find\n1-9,Rope\n10-20,Lamp", ":1: the rows are not numbered as a d66"),
    ("csv", "Roll,Find\n2-5,Rope\n6+,Lamp", ":1: no die is stated, and rolls from 2 up"),
    ("txt", "Ales\nMild\nStout\n\nBeds\nCot\nHay", ":5: 'Ales' and 'Beds' may be titles or rows"),
    ("txt", "Ales\n\nMild\nStout\n\nBeds\n\nCot\nHay", ":6: 'Ales' and 'Beds' may be titles"),
    ("csv", "d6,Find\n7,Rope\n8,Lamp", ":1: d6 gives none of these rows"),
    ("csv", "2d6kh1,Find\n1-3,Rope\n4-6,Lamp", ":1: the die '2d6kh1'"),
    ("md", "| d2 | Find |\n|-|-|\n| 1 | This | that |\n| 2 | Lamp |", ":3: this row has 3 cells"),
    ("json", '{\n"results": [,]}', ":2: this is not valid JSON"),
    ("json", '{"name": "Oda"}', "not a Foundry RollTable"),
    ("json", '{"formula": "d6", "formula": "d8"}', "'formula' is repeated"),
    ("json", '{"formula": "d6", "results": [\n{"text": "Rat"}]}', ":2: this result has no `range`"),
    ("json", '{"formula": "d6", "results": ["a1B2"]}', "the results are not in this file"),
    ("json", '{"formula": "d6+@luck", "results": [{"text": "A", "range": [1, 6]}]}', "formula"),
    ("txt", "x" * 5_000_001, "limit of 5 MB"),
    ("txt", "x\n" * 200_002, "limit of 200,000 values"),
    ("txt", "1. Rat\n2. " + "x" * 10_001, ":2: this is over the limit of 10,000 characters"),
    ("json", "[" * 33 + "]" * 33, "limit of 32"),
    ("md", "> " * 33 + "- Rat", "limit of 32"),
    ("csv", "1001d6,Find\n1001+,Rat", "limit of 1000d1000"),
    ("csv", "2d1001,Find\n2+,Rat", "limit of 1000d1000"),
]


@pytest.mark.parametrize(("suffix", "content", "message"), CASES, ids=[case[2] for case in CASES])
def test_a_refusal_names_the_file_and_the_cause(read, suffix, content, message):
    with pytest.raises(InputError) as refusal:
        read(suffix, content)
    assert f"sample.{suffix}" in str(refusal.value)
    assert message in str(refusal.value)


def test_input_within_the_limits_is_read(read):
    assert read("md", "> " * 31 + "- Rat")[0].rows[0].results == ("Rat",)
    assert len(read("txt", "1. Rat\n2. " + "lantern " * 900)[0].rows[1].results[0].split()) == 900
    assert read("csv", "1000d1000,Find\n1000-1001,Rat")[0].rows[0].weight == 1001
