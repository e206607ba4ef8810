"""Reads CSV and TSV, whichever separator they use, and plain text."""

import csv
import re
from collections.abc import Iterator

from delvepress.content.tables.cells.headers import is_header
from delvepress.content.tables.cells.markup import as_markdown, plain
from delvepress.content.tables.cells.rolls import parse_rolls
from delvepress.content.tables.draft import Draft, GridRow, Line
from delvepress.content.tables.errors import MAX_CHARACTERS, ReadError, check_values
from delvepress.content.tables.layout.grid import read_grid
from delvepress.content.tables.layout.lines import read_lines
from delvepress.content.tables.readers.separator import QUOTED, find_separator

# A table copied from a chat or a note brings its code fence along.
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w"])"?\W*', re.I)
# What follows a comma in prose or in a number, as against the start of a cell.
_AFTER_PUNCTUATION = re.compile(r" \S|\d{3}\b")


def read_delimited(text: str, stem: str, *, spreadsheet: bool) -> list[Draft]:
    """The tables in a CSV or, where `spreadsheet` is false, in plain text."""
    lines = _FENCE.sub("", text).split("\n")
    if declared := _DECLARED_SEPARATOR.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    else:
        separator = find_separator(lines, spreadsheet)
    if separator:
        return read_sheet(_rejoin(list(_records(lines, separator)), separator))
    if spreadsheet:
        # No line holds a NUL, so this reads quotes and splits nothing.
        cells = [Line(line, cells[0]) for line, cells in _records(lines, "\0")]
        return read_column(cells, stem)
    numbered = [Line(number, as_markdown(line)) for number, line in enumerate(lines, 1)]
    return read_lines(numbered, stem=stem, spreadsheet=False)


def read_sheet(rows: list[GridRow]) -> list[Draft]:
    """The tables in a spreadsheet of several columns."""
    check_values(sum(bool(cell) for row in rows for cell in row.cells[1:]), 1)
    cleaned = [GridRow(n, [plain(as_markdown(cell), n) for cell in cells]) for n, cells in rows]
    drafts = read_grid(cleaned)
    for draft in drafts:
        draft.sure = True
    return drafts


def read_column(cells: list[Line], stem: str) -> list[Draft]:
    """The tables in a spreadsheet of one column."""
    lines = [Line(number, as_markdown(cell)) for number, cell in cells]
    return read_lines(lines, stem=stem, spreadsheet=True)


def _records(lines: list[str], separator: str) -> Iterator[GridRow]:
    space_before_quote = re.compile(rf'(?:^|{re.escape(separator)}) +"')
    index = 0
    while index < len(lines):
        line = lines[index]
        reader = csv.reader(
            (lines[later] + "\n" for later in range(index, len(lines))),
            delimiter=separator,
            strict=True,
            skipinitialspace=bool(space_before_quote.search(line)),
        )
        try:
            cells = next(reader)
        except csv.Error as error:
            if "limit" in str(error):
                cause = f"this cell is over the limit of {MAX_CHARACTERS:,} characters."
                raise ReadError(index + 1, f"{cause} Shorten it, or close its quote.") from None
            if reader.line_num > 1 or "end of data" in str(error):
                cause = "a quote opens here and is not closed."
                raise ReadError(index + 1, f'{cause} Add the closing ".') from None
            cells = _loosely_quoted(line, separator)
        if separator == "|":
            cells = _join_escaped_pipes(cells)
        while cells and not cells[-1].strip():
            del cells[-1]
        if cells:
            yield GridRow(index + 1, cells)
        index += reader.line_num


def _loosely_quoted(line: str, separator: str) -> list[str]:
    """Splits a line such as `1,"Run!" she cries`, where the quotes are the writer's own."""
    mark = re.escape(separator)
    return list(map(_unquote, re.findall(rf'(?:^|{mark})((?: *+"[^"]*+")?[^{mark}]*+)', line)))


def _unquote(cell: str) -> str:
    if QUOTED.fullmatch(cell.strip()):
        return cell.strip()[1:-1].replace('""', '"')
    return cell


def _join_escaped_pipes(cells: list[str]) -> list[str]:
    return "\0".join(cells).replace("\\\0", "|").split("\0")


def _rejoin(rows: list[GridRow], separator: str) -> list[GridRow]:
    """Mends rows such as `1,Rope, frayed`, whose last cell should have been quoted."""
    wide = [row for row in rows if len(row.cells) > 1]
    if separator not in ",;" or not wide:
        return rows
    keyed = [row for row in wide if parse_rolls(row.cells[0].strip())]
    width_is_known = not keyed or wide[0] is not keyed[0]
    width = len(wide[0].cells)
    if not width_is_known:
        width = min(len(row.cells) for row in keyed)
    mended = []
    for line, cells in rows:
        if len(cells) > 1 and is_header(cells[0].strip(), line):
            width, width_is_known = len(cells), True
        if len(cells) > width:
            like_prose = [bool(_AFTER_PUNCTUATION.match(cell)) for cell in cells[1:]]
            if width == 2 and keyed and all(like_prose[1:]):
                cells = [cells[0], separator.join(cells[1:])]
            elif width_is_known and any(like_prose):
                raise ReadError(
                    line,
                    f"this row has {len(cells)} cells, but the header has {width}. "
                    f"Put double quotes around any cell that holds a '{separator}'.",
                )
        mended.append(GridRow(line, cells))
    return mended
