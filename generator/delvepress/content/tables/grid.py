"""Finds the titles, headers and bodies in rows of cells, from a spreadsheet or from Markdown."""

import re
from dataclasses import dataclass, field

from delvepress.content.tables.columns import read_columns
from delvepress.content.tables.die import split_die
from delvepress.content.tables.draft import Draft, Row
from delvepress.content.tables.faults import check_values, quote
from delvepress.content.tables.headers import is_known, names_rolls
from delvepress.content.tables.rolls import is_dash, is_date, parse_rolls
from delvepress.content.tables.shapes import upright


@dataclass
class _Block:
    titles: list[Row] = field(default_factory=list)
    header: Row | None = None
    body: list[Row] = field(default_factory=list)
    warnings: list[tuple[int, str]] = field(default_factory=list)


def read_grid(rows: list[Row], *, headed: bool = False) -> list[Draft]:
    """`headed` says that the format marks the first row as a header."""
    headed = headed and bool(rows) and any(rows[0].cells)
    rows = _squared(rows)
    if not rows:
        return []
    rows = upright(rows)
    keyed = sum(map(_has_roll, rows)) * 5 >= len(rows) * 2
    blocks = _keyed_blocks(rows) if keyed else [_unkeyed_block(rows, headed)]
    drafts = []
    for block in (block for block in blocks if block.body):
        found = read_columns(block.header, block.body)
        for title in (row for row in block.titles if len(_filled(row)) == 1):
            if re.match(r"#.*: ", _filled(title)[0]):
                continue  # An exporter's note, such as `# Saved: Monday`.
            die, name = split_die(_filled(title)[0].lstrip("# "), title.line)
            for draft in found:
                draft.title = draft.title or name
                draft.die = draft.die or (die if name != _filled(title)[0] else None)
                draft.lead = _filled(title)[0]
        for draft in found:
            draft.warnings += block.warnings
        drafts += found
    return drafts


def _squared(rows: list[Row]) -> list[Row]:
    """The same rows at one width, less the empty rows and columns."""
    rows = [row for row in rows if any(row.cells)]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if rows:
        check_values((len(rows) - 1) * (len(used) - 1), rows[0].line)
    return [Row(line, [cells[i] if i < len(cells) else "" for i in used]) for line, cells in rows]


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _has_roll(row: Row) -> bool:
    first = _filled(row)[0]
    return bool(parse_rolls(first)) or is_dash(first) or is_date(first)


def _is_title(row: Row) -> bool:
    return len(row.cells) > 1 and len(_filled(row)) == 1 and not _has_roll(row)


def _keyed_blocks(rows: list[Row]) -> list[_Block]:
    """A sheet may stack several tables; a new one starts at a header, or where the rolls do."""
    blocks = [_Block()]
    between: list[Row] = []
    first = last = 0
    for row in rows:
        block = blocks[-1]
        # A header such as `,1,2,3` holds numbers, but none in the column of rolls.
        if not _has_roll(row) or (row is rows[0] and not row.cells[0] and rows[-1].cells[0]):
            between.append(row)
            continue
        spans = parse_rolls(_filled(row)[0])
        low = spans[0].low if spans else last + 1
        if not block.body:
            _head(block, between)
            first = low
        elif between and (
            low <= first <= last or is_known(_filled(between[-1])[0], between[-1].line)
        ):
            block = _Block()
            blocks.append(block)
            _head(block, between)
            first = low
        else:
            block.body += between
        block.body.append(row)
        between, last = [], low
    if blocks[-1].body:
        blocks[-1].body += between
    return blocks


def _head(block: _Block, rows: list[Row]) -> None:
    """Shares out the rows above the first roll."""
    wide = [index for index, row in enumerate(rows) if not _is_title(row)]
    named = [i for i in wide if any(is_known(cell, rows[i].line) for cell in _filled(rows[i]))]
    if wide:
        place = (named or wide)[-1]
    elif rows and (not rows[-1].cells[0] or names_rolls(rows[-1].cells[0], rows[-1].line)):
        place = len(rows) - 1
    else:
        block.titles = rows
        return
    block.titles, block.header, block.body = rows[:place], rows[place], rows[place + 1 :]


def _unkeyed_block(rows: list[Row], headed: bool) -> _Block:
    start = next((index for index, row in enumerate(rows[:4]) if not _is_title(row)), 0)
    first, body = rows[start], rows[start + 1 :]
    block = _Block(rows[:start], first, [row for row in body if row.cells != first.cells])
    if headed or any(is_known(cell, first.line) for cell in first.cells):
        return block
    if len(first.cells) == 1 or any(parse_rolls(cell) for cell in first.cells):
        return _Block(rows[:start], None, rows[start:])
    if body and any(parse_rolls(cell) for cell in body[0].cells):
        return block
    if not body or any(len(cell.split()) > 3 for cell in first.cells):
        block, role = _Block(rows[:start], None, rows[start:]), "a row"
    else:
        role = "the header"
    text = quote(", ".join(first.cells))
    block.warnings.append((first.line, f"{text} is read as {role}. Number the rows to be sure."))
    return block
