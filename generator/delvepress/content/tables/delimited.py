"""Reads CSV and TSV, whichever separator they use, and text that is laid out like them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from delvepress.content.tables.bare import Line
from delvepress.content.tables.draft import Draft, Row
from delvepress.content.tables.faults import MAX_CHARACTERS, Fault, check_values
from delvepress.content.tables.grid import read_grid
from delvepress.content.tables.headers import is_known
from delvepress.content.tables.lines import read_lines
from delvepress.content.tables.markup import plain
from delvepress.content.tables.rolls import is_date, parse_rolls, split_roll

_SEPARATORS = "\t|;,"
_SAMPLE = 200
_FENCE = re.compile(r"```\w*\s*")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


def read_delimited(text: str, stem: str, *, spreadsheet: bool) -> list[Draft]:
    """`spreadsheet` is false for plain text, where a separator needs better evidence."""
    # A table copied from a chat or a note brings its code fence along.
    lines = ["" if _FENCE.fullmatch(line) else line for line in text.split("\n")]
    if declared := re.fullmatch(r'"?sep=([^\w"])"?\W*', lines[0], re.I):
        lines[0] = ""
    separator = declared[1] if declared else _separator(lines, spreadsheet)
    if not separator:
        return read_lines(_one_column(lines, spreadsheet), stem=stem, spreadsheet=spreadsheet)
    rows = list(_records(lines, separator))
    check_values(sum(bool(cell) for row in rows for cell in row.cells[1:]), 1)
    rows = _rejoin(rows, separator)
    drafts = read_grid([Row(n, [plain(cell, n) for cell in cells]) for n, cells in rows])
    for draft in drafts:
        draft.sure = True
    return drafts


def _records(lines: list[str], separator: str) -> Iterator[Row]:
    padded = re.compile(rf'(?:^|{re.escape(separator)}) +"')
    index = 0
    while index < len(lines):
        line = lines[index]
        reader = csv.reader(
            (lines[later] + "\n" for later in range(index, len(lines))),
            delimiter=separator,
            strict=True,
            skipinitialspace=bool(padded.search(line)),
        )
        try:
            cells = next(reader)
        except csv.Error as error:
            if "limit" in str(error):
                raise Fault(
                    index + 1,
                    f"this cell is over the limit of {MAX_CHARACTERS:,} characters. "
                    "Shorten it, or close its quote.",
                ) from None
            if reader.line_num > 1 or "end of data" in str(error):
                raise Fault(
                    index + 1, 'a quote opens here and is not closed. Add the closing ".'
                ) from None
            cells = _loosely_quoted(line, separator)
        if separator == "|":
            cells = _mend_escapes(cells)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield Row(index + 1, cells)
        index += reader.line_num


def _loosely_quoted(line: str, separator: str) -> list[str]:
    """In `1,"Run!" she cries` the quotes are the writer's own."""
    cells = re.findall(
        rf'(?:^|{re.escape(separator)})((?: *+"[^"]*+")?[^{re.escape(separator)}]*+)', line
    )
    return [_unquote(cell) for cell in cells]


def _unquote(cell: str) -> str:
    text = cell.strip()
    return text[1:-1].replace('""', '"') if _QUOTED.fullmatch(text) else cell


def _mend_escapes(cells: list[str]) -> list[str]:
    return re.split(r"(?<!\\)\0", "\0".join(cells).replace("\\\0", "|")) if cells else []


def _separator(lines: list[str], spreadsheet: bool) -> str:
    sample = list(islice((line[:20_000] for line in lines if line.strip(" \t,;|")), _SAMPLE))
    bare = [line for line in _QUOTED.sub("q", "\n".join(sample)).split("\n") if line[:1] != "#"]
    scores = {mark: _score(sample, bare, mark, spreadsheet) for mark in _SEPARATORS}
    best = max(scores, key=lambda mark: scores[mark])
    return best if scores[best] else ""


def _score(sample: list[str], bare: list[str], mark: str, spreadsheet: bool) -> float:
    """0 where the mark is only punctuation; above 1 where it follows a column of rolls."""
    split = [line for line in bare if mark in line.strip(" " + mark)]
    if not split:
        # A sheet of one column may still end each line with its separator.
        return 0.1 if bare and all(line.rstrip().endswith(mark) for line in bare) else 0
    widths = Counter(line.strip(" " + mark).count(mark) for line in split)
    steady = max(widths.values()) / len(bare)
    firsts = [
        line.strip(" " + mark).partition(mark)[0].strip(' "*') for line in sample if mark in line
    ]
    keyed = sum(bool(parse_rolls(first)) or is_date(first) for first in firsts) / len(sample)
    if mark == "," and all(_is_one_number(line, spreadsheet) for line in split):
        keyed = 0
    if keyed >= 0.4:
        # Pasted text with a tab after each roll may wrap, which the line reader mends.
        wraps = not spreadsheet and mark == "\t" and set(widths) == {1}
        return 0 if wraps else 1 + keyed
    if sum(bool(split_roll(line)[1]) for line in sample) * 2 > len(sample):
        return 0
    if any(
        is_known(cell.strip(' "'), 1)
        for line in sample[:3]
        if mark in line
        for cell in line.split(mark)[:50]
    ) and (spreadsheet or steady > 0.7):
        return 0.5 + steady / 2
    if mark in ",;":
        tight = sum(bool(re.search(rf"{mark}(?! |\d{{3}}\b)", line.rstrip(mark))) for line in split)
        if tight * 2 <= len(split):
            return 0
    enough = 0.5 if spreadsheet else 0.75
    return (
        steady if len(split) >= enough * len(bare) or (spreadsheet and split[0] == bare[0]) else 0
    )


def _is_one_number(line: str, spreadsheet: bool) -> bool:
    """The comma in `1,000 nails` parts no cells; nor, in plain text, that in `1, 2 Rats`."""
    pair = re.match(r"(\d{1,3}), ?(\d{1,3})[.:)]? ", line)
    listed = pair is not None and int(pair[2]) == int(pair[1]) + 1
    return bool(re.match(r"\d{1,3},\d{3}\b", line)) or (listed and not spreadsheet)


def _one_column(lines: list[str], spreadsheet: bool) -> list[Line]:
    if not spreadsheet:
        return [Line(number, text) for number, text in enumerate(lines, 1)]
    # No line holds a NUL, so this reads quotes and splits nothing.
    return [Line(line, cells[0]) for line, cells in _records(lines, "\0")]


def _rejoin(rows: list[Row], separator: str) -> list[Row]:
    """Mends rows such as `1,Rope, frayed`, whose last cell should have been quoted."""
    if separator not in ",;":
        return rows
    wide = [row for row in rows if len(row.cells) > 1]
    keyed = [row for row in wide if parse_rolls(row.cells[0].strip())]
    if not wide:
        return rows
    header = wide[0] if keyed and wide[0] is not keyed[0] else None
    width = len(header.cells) if header else min(len(row.cells) for row in keyed or wide[:1])
    mended = []
    for line, cells in rows:
        if len(cells) > 1 and is_known(cells[0].strip(), line):
            width, header = len(cells), Row(line, cells)
        extra = cells[width:] if width > 1 else []
        prose = [bool(re.match(r" \S|\d{3}\b", cell)) for cell in cells[1:]]
        if extra and width == 2 and keyed and all(prose[1:]):
            cells = [cells[0], separator.join(cells[1:])]
        elif extra and (header or not keyed) and any(prose) and line > wide[0].line:
            raise Fault(
                line,
                f"this row has {len(cells)} cells, but the header has {width}. "
                f"Put double quotes around any cell that holds a '{separator}'.",
            )
        mended.append(Row(line, cells))
    return mended
