import codecs

import pytest

from delvepress.content.files import MAX_BYTES
from delvepress.content.yaml_loader import load_yaml, parse_yaml


def parse(text):
    return parse_yaml(text, "f.yaml")


@pytest.mark.parametrize("typed", ["no", "010", "00", "1:30", "1.10", "null", "~", "2001-01-02"])
def test_text_stays_as_typed(typed):
    assert parse(f"a: {typed}\nb: [{typed}]") == {"a": typed, "b": [typed]}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_ending(tmp_path, encoding, ending):
    mark = codecs.BOM_UTF16_BE if encoding == "utf-16-be" else b""
    (path := tmp_path / "f.yaml").write_bytes(mark + f"a: 1{ending}b: Café’s".encode(encoding))
    root = load_yaml(path)
    assert (root["b"], root["b"].where.line) == ("Café’s", 2)


def test_keys_ignore_case_and_separators():
    assert parse("Map Style: a\nBLANK-title: b") == {"map_style": "a", "blank_title": "b"}


def test_anchors_aliases_and_merges():
    root = parse("a: &a {x: 1, y: 2}\nb: *a\nc: {<<: *a, y: 3}")
    assert (root["b"], root["c"]) == ({"x": "1", "y": "2"}, {"x": "1", "y": "3"})


def test_only_text_cut_at_a_hash_is_warned_of(caplog):
    assert parse("a: x  # note\nb: 'Room #2'\nc: Room #3")["c"] == "Room"
    [warning] = caplog.messages
    assert warning.startswith("f.yaml, line 3: YAML reads '#3' as a comment")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\nA: 3", "line 3: the key 'A' is repeated from line 1"),
        ("a:\n  {name: é, text: b, c}", "line 2: 'c' has no ': '"),
        ("a: {text: Say your, name}", "line 1: 'name' has no ': '"),
        ("a: {kind:site}", "line 1: 'kind:site' has no ': '"),
        ("a:\n- one\n  - two", "line 3: YAML would join this"),
        ("a:\n  -one\n  -two", "line 3: YAML would join this"),
        ("a:\n  b: 1\n\xa0\xa0c: 2", "line 3: this is indented with U+00A0"),
        ("a:\n\tb: 1", "line 2: not valid YAML: it is indented with a tab"),
        ("```yaml\na: 1\n```", "line 1: not valid YAML: a Markdown fence"),
        ("a:\xa01\nb: 2", "line 1: not valid YAML: it has a no-break space"),
        ("a:1\nb: 2", "line 1: not valid YAML: a colon has no space"),
        ("a: 1\nb: one: two", "line 2: not valid YAML"),
        ("a: *bold*", "line 1: not valid YAML"),
        ("a: *b", "line 1: *b names no finished anchor"),
        ("a: &a [*a]", "line 1: *a names no finished anchor"),
        ("a: !shout loudly", "line 1: put text that starts with ! in quotes"),
        ("a: {{ 7*7 }}", "line 1: put text that starts with { or ["),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a: 1\nb: \x7f", "line 2: there is a character that YAML forbids"),
        ("- a", "line 1: expected lines of the form"),
        ("# nothing", "the file is empty"),
    ],
)
def test_what_yaml_would_misread_is_refused(refusal, text, message):
    assert message in refusal(parse, text)


def test_nesting_is_limited_even_through_aliases(refusal):
    assert parse("a: " + "[" * 31 + "x" + "]" * 31)
    assert "limit of 32" in refusal(parse, "a: " + "[" * 32 + "x" + "]" * 32)
    chain = "".join(f"k{n + 1}: &k{n + 1} [*k{n}]\n" for n in range(40))
    assert "limit of 32" in refusal(parse, f"k0: &k0 x\n{chain}")


def test_values_are_counted_with_aliases_expanded(refusal):
    tiers = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 10}]\n" for n in range(9))
    assert "line 7: the file is over the limit of 200,000" in refusal(parse, f"k0: &k0 x\n{tiers}")


def test_a_file_is_limited_to_5_mb(tmp_path, refusal):
    (path := tmp_path / "f.yaml").write_bytes(b"#" * (MAX_BYTES + 1))
    assert "limit of 5 MB" in refusal(load_yaml, path)


@pytest.mark.parametrize("text", ["Ω", "£5", "½ bell", "–"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_file_is_not_mistaken_for_windows_1252(tmp_path, encoding, text):
    (path := tmp_path / "f.yaml").write_bytes(f"a: {text}".encode(encoding))
    assert load_yaml(path)["a"] == text
