"""Reads the weighted tables of three text generators: Hex Describe, Inspiration Pad and Perchance.

Each is also a programming language. A row may name a table or a die; a table whose rows do more
than that is refused, since nothing is evaluated.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from delvepress.content.tables.cells.die import first_die, parse_die
from delvepress.content.tables.cells.markup import plain
from delvepress.content.tables.cells.rolls import parse_rolls, split_roll, starts_result
from delvepress.content.tables.draft import Draft, DraftRow, Line
from delvepress.content.tables.errors import check_length, quote
from delvepress.content.tables.layout.bare import BULLET
from delvepress.content.tables.link import Link, name_key

_DICE = r"\d*d\d+(?: ?[-+x*] ?\d+){0,2}"
_AMOUNT = r"\d{1,6}(?:\.\d{1,6})?"
_CODE = re.compile(r"[\[\]{}]|\\\w|&$|\^")

_HEX_TABLE = re.compile(r";([^;\t]+)")
_HEX_ROW = re.compile(rf"({_AMOUNT}),(.*)")
_HEX_COMMANDS = "same|here|with|and|nearby|other|later|global|store|save|capitalize|titlecase"
_HEX_CALL = re.compile(
    rf"\[(?P<dice>{_DICE})\]|\[(?!(?:{_HEX_COMMANDS}|redirect) )(?P<name>\w[\w '’-]*+)\]"
)

_PAD_TABLE = re.compile(r"table: *(\S.*)", re.I)
_PAD_COMMAND = re.compile(
    r"(type|roll|default|set|reset|define|shuffle|use|prompt|header|footer|maxreps|formatting|title"
    r") ?: *(.*)",
    re.I,
)
_PAD_SIGN = re.compile(
    r"\[[@#!]\w|\{!?\d*d\d|^(?:type: *(?:lookup|weighted|dictionary)|endtable|maxreps:|shuffle:"
    r"|set: *\w+ *=|use: .*\.ipt)",
    re.I | re.M,
)
_FEWEST_ROWS_THAT_COUNT_UP = 3  # the weights 1 and 2 are common, and 1, 2 and 3 look like rolls
_PAD_ROW = re.compile(r"(\d{1,6}(?: ?- ?\d{1,6})?):(.*)")
_PAD_CALL = re.compile(
    rf"\{{!?(?P<dice>{_DICE})\}}|\[@(?:(?P<times>\d+) )?(?![^\]]* with )(?P<name>\w[\w '’-]*+)\]"
)

_PERCHANCE_LIST = re.compile(r"[^\W\d][\w -]*")
_PERCHANCE_SIGN = re.compile(r"\{import:|^\$?output *$|^[ \t]++.*\^[\d.]++ *(?:$|//)", re.M)
_PERCHANCE_ODDS = re.compile(rf"(.*?) ?\^({_AMOUNT})")
_PERCHANCE_CALL = re.compile(
    r"\{(?P<dice>\d+-\d+)\}|\[(?P<name>[^\W\d][\w-]*+)(?:\.selectOne|\.evaluateItem)*\]"
)


@dataclass
class _Section:
    """A table's name, and the lines under it."""

    line: int
    name: str
    lines: list[Line] = field(default_factory=list)


def read_generator(text: str, suffix: str) -> list[Draft]:
    """The tables of whichever generator the text is for; none, if it is for none of them."""
    lines = [Line(n, line.rstrip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    sections = _sections(lines, _HEX_TABLE.fullmatch, ("#",))
    if _is_hex_describe(sections):
        return [_hex_table(section) for section in sections]
    sections = _sections(lines, lambda line: _PAD_TABLE.fullmatch(line.strip()), ("#", ";", "//"))
    if sections and (
        suffix == ".ipt" or _PAD_SIGN.search(text) or any(map(_has_weights, sections))
    ):
        return [_pad_table(section) for section in sections]
    sections = _sections(lines, lambda line: re.fullmatch(r"(\S.*?)(?:\s//.*)?", line), ("//",))
    if _is_perchance(sections, text, suffix):
        return [_perchance_list(s) for s in sections if _PERCHANCE_LIST.fullmatch(s.name)]
    return []


def _sections(
    lines: list[Line], heads: Callable[[str], re.Match[str] | None], comments: tuple[str, ...]
) -> list[_Section]:
    sections: list[_Section] = []
    for line in lines:
        if line.text.lstrip().startswith(comments):
            continue
        if head := heads(line.text):
            sections.append(_Section(line.number, head[1].strip()))
        elif sections:
            sections[-1].lines.append(line)
    return sections


def _most(findings: list[object]) -> bool:
    """Whether more than half are true."""
    return 2 * sum(map(bool, findings)) > len(findings)


def _new_draft(section: _Section) -> Draft:
    return Draft(
        section.line, title=plain(section.name, section.line), keys={name_key(section.name)}
    )


def _add_row(draft: Draft, line: Line, calls: re.Pattern[str], tool: str) -> None:
    """Adds a row, with its calls of tables as links and its dice as words."""

    def embed(call: re.Match[str]) -> str:
        if call["dice"]:
            return call["dice"]
        times = call.groupdict().get("times") or "1"
        return Link(call["name"], "file", name_key(call["name"]), times=times).embedded()

    check_length(line.text, line.number)
    if code := _CODE.search(calls.sub("…", line.text)):
        cause = f"{quote(code.string[code.start() :])} is {tool} code, which is not run."
        fix = "Give each choice a row of its own, or type the words that it stands for."
        draft.refuse(line.number, f"{cause} {fix}")
    draft.rows.append(DraftRow(line.number, [plain(calls.sub(embed, line.text), line.number)]))


def _is_hex_describe(sections: list[_Section]) -> bool:
    return _most([_HEX_ROW.fullmatch(line.text) for s in sections for line in s.lines])


def _hex_table(section: _Section) -> Draft:
    """Reads `;finds` over rows such as `3,a boot`, whose number is a weight."""
    draft, weights = _new_draft(section), []
    for number, text in section.lines:
        if row := _HEX_ROW.fullmatch(text):
            _add_row(draft, Line(number, row[2]), _HEX_CALL, "Hex Describe")
            weights.append(Decimal(row[1]))
        else:
            draft.warn(number, f"{quote(text)} has no weight, so it is left out.")
    draft.roll_by_weight(weights)
    return draft


def _has_weights(section: _Section) -> bool:
    """Whether rows are in Inspiration Pad's style, `3:A boot`, or have numbers that fall."""
    rows = [row for line in section.lines if (row := _PAD_ROW.fullmatch(line.text.strip()))]
    if not rows or not all(row[1].isdigit() for row in rows):
        return False
    numbers = [int(row[1]) for row in rows]
    if any(row[2].startswith(" ") for row in rows):
        return any(above >= below for above, below in pairwise(numbers)) and numbers[-1] != 0
    return True


def _pad_table(section: _Section) -> Draft:
    """Reads `Table: Finds` over rows such as `3:A boot`: a weight or, in a lookup table, a roll."""
    draft, commands, keys = _new_draft(section), {}, []
    for number, text in section.lines:
        text = text.strip().replace("\\n", " ")
        if text.lower().startswith("endtable"):
            break
        if command := _PAD_COMMAND.fullmatch(text):
            commands[command[1].lower()] = Line(number, command[2])
            continue
        key = ""
        if row := _PAD_ROW.fullmatch(text):
            key, text = row.groups()
        keys.append(key)
        _add_row(draft, Line(number, text), _PAD_CALL, "Inspiration Pad")
    kind = commands.get("type", Line(0, "")).text.lower()
    counts_up = keys == [str(n) for n in range(1, len(keys) + 1)]
    if kind == "dictionary":
        cause = "this is an Inspiration Pad dictionary, which has no odds."
        draft.refuse(section.line, f"{cause} To roll on it, remove its `Type:` and its keys.")
    elif kind == "lookup" or "roll" in commands or any("-" in key for key in keys):
        _look_up(draft, keys, commands.get("roll"))
    elif not kind and counts_up and len(keys) >= _FEWEST_ROWS_THAT_COUNT_UP:
        cause = "these numbers count up as rolls do, but Inspiration Pad reads them as weights."
        draft.refuse(section.line, f"{cause} Add the line `Type: Lookup` or `Type: Weighted`.")
    else:
        draft.roll_by_weight([Decimal(key or 1) for key in keys])
    return draft


def _look_up(draft: Draft, keys: list[str], formula: Line | None) -> None:
    if formula:
        draft.die = parse_die(formula.text.strip("{}"), formula.number)
        if not draft.die:
            cause = f"the Inspiration Pad roll {quote(formula.text)} cannot be read."
            draft.refuse(formula.number, f"{cause} Write it like 1d20 or 2d6.")
    for row, key in zip(draft.rows, keys, strict=True):
        row.spans = parse_rolls(key)
        if not row.spans:
            draft.refuse(row.line, f"{quote(row.results[0])} has no roll. Start it like `4-6:`.")


def _is_perchance(sections: list[_Section], text: str, suffix: str) -> bool:
    """Whether the text is names over indented rows, and not a table that happens to be indented."""
    lists = [s for s in sections if s.lines and _PERCHANCE_LIST.fullmatch(s.name)]
    rows = [line.text.strip() for section in lists for line in section.lines]
    if not rows or _most([_is_typed_row(row) for row in rows]):
        return False
    names = {section.name for section in lists}
    if _PERCHANCE_SIGN.search(text) or names.intersection(re.findall(r"\[(\w+)[.\]]", text)):
        return True
    plain_names = all(" " not in name and not first_die(name, 1) for name in names)
    settings = [section for section in sections if re.match(r"[\w$]+ = ", section.name)]
    only_lists = len(lists) + len(settings) == len(sections) and len(rows) > len(lists)
    return suffix != ".md" and only_lists and plain_names


def _is_typed_row(text: str) -> bool:
    spans, mark, rest = split_roll(text)
    return bool(BULLET.match(text) or "\t" in text or (spans and starts_result(mark, rest)))


def _perchance_list(section: _Section) -> Draft:
    """Reads `finds` over indented rows such as `a boot ^3`, whose number is a weight."""
    draft, weights = _new_draft(section), []
    for number, text in _outermost(draft, section.lines):
        text, weight = re.sub(r"\s//.*", "", text).strip(), "1"
        if odds := _PERCHANCE_ODDS.fullmatch(text):
            text, weight = odds.groups()
        if re.match(r"[\w$]+ ?=", text):
            draft.refuse(number, f"{quote(text)} is Perchance code, which is not run. Remove it.")
        _add_row(draft, Line(number, text), _PERCHANCE_CALL, "Perchance")
        weights.append(Decimal(weight))
    draft.roll_by_weight(weights)
    return draft


def _outermost(draft: Draft, lines: list[Line]) -> Iterator[Line]:
    """The rows of a list, which is refused if it has lists inside it."""
    indents = [len(text.expandtabs(2)) - len(text.expandtabs(2).lstrip()) for _, text in lines]
    for line, indent in zip(lines, indents, strict=True):
        if indent <= indents[0] + 1:
            yield line
        else:
            cause = f"{quote(line.text.strip())} is in a Perchance list inside a list."
            draft.refuse(line.number, f"{cause} Move that list out, and call it like [name].")
