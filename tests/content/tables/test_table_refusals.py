import pytest

from delvepress.errors import InputError

CASES = [
    ("xlsx", b"PK\x03\x04", "an Excel workbook"),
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
