"""Finds the titles, headers and bodies in rows of cells, from a spreadsheet or from Markdown."""

import re
from dataclasses import dataclass, field

from delvepress.content.tables.cells.die import split_die
from delvepress.content.tables.cells.headers import is_header, names_rolls
from delvepress.content.tables.cells.rolls import is_dash, is_date, parse_rolls
from delvepress.content.tables.draft import Draft, GridRow, Line
from delvepress.content.tables.errors import check_values, quote
from delvepress.content.tables.layout.columns import read_columns
from delvepress.content.tables.layout.shapes import upright

# The share of rows that start with a roll, from which a grid counts as having a column of rolls.
KEYED_SHARE = 0.4
_MOST_TITLES = 3  # rows above a header
_MOST_WORDS_IN_HEADER = 3
_EXPORTERS_NOTE = re.compile(r"#.*: ")  # such as `# Saved: Monday`


@dataclass
class _Section:
    """The rows of one table, or of several that stand side by side."""

    titles: list[GridRow] = field(default_factory=list)
    header: GridRow | None = None
    body: list[GridRow] = field(default_factory=list)
    warnings: list[Line] = field(default_factory=list)


def read_grid(rows: list[GridRow], *, headed: bool = False) -> list[Draft]:
    """The tables in a grid. `headed` says that the format marks the first row as a header."""
    headed = headed and bool(rows) and any(rows[0].cells)
    rows = _trimmed(rows)
    if not rows:
        return []
    rows = upright(rows)
    if sum(map(_has_roll, rows)) / len(rows) >= KEYED_SHARE:
        sections = _keyed_sections(rows)
    else:
        sections = [_unkeyed_section(rows, headed)]
    return [draft for section in sections if section.body for draft in _read_section(section)]


def _read_section(section: _Section) -> list[Draft]:
    drafts = read_columns(section.header, section.body)
    for row in section.titles:
        title, *others = _filled(row)
        if others or _EXPORTERS_NOTE.match(title):
            continue
        die, name = split_die(title.lstrip("# "), row.line)
        for draft in drafts:
            draft.title = draft.title or name
            draft.heading = title
            draft.lead = title
            if name != title:
                draft.die = draft.die or die
    for draft in drafts:
        draft.warnings += section.warnings
    return drafts


def _trimmed(rows: list[GridRow]) -> list[GridRow]:
    """The same rows at one width, less the empty rows and columns."""
    rows = [row for row in rows if any(row.cells)]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if rows:
        check_values((len(rows) - 1) * (len(used) - 1), rows[0].line)
    trimmed = []
    for line, cells in rows:
        present = [cells[index] for index in used if index < len(cells)]
        trimmed.append(GridRow(line, present + [""] * (len(used) - len(present))))
    return trimmed


def _filled(row: GridRow) -> list[str]:
    return [cell for cell in row.cells if cell]


def _has_roll(row: GridRow) -> bool:
    first = _filled(row)[0]
    return bool(parse_rolls(first)) or is_dash(first) or is_date(first)


def _is_title(row: GridRow) -> bool:
    return len(row.cells) > 1 and len(_filled(row)) == 1 and not _has_roll(row)


def _keyed_sections(rows: list[GridRow]) -> list[_Section]:
    """Parts stacked tables. A new one starts at a header, or at a title where the rolls restart."""
    sections: list[_Section] = []
    between: list[GridRow] = []  # the rows since the last roll
    first_roll = last_roll = 0
    for row in rows:
        # A header such as `,1,2,3` holds numbers, but none in the column of rolls.
        numbered_header = row is rows[0] and not row.cells[0] and bool(rows[-1].cells[0])
        if numbered_header or not _has_roll(row):
            between.append(row)
            continue
        roll = last_roll + 1
        if spans := parse_rolls(_filled(row)[0]):
            roll = spans[0].low
        restarts = bool(between) and roll <= first_roll <= last_roll
        under_header = bool(between) and is_header(_filled(between[-1])[0], between[-1].line)
        if not sections or restarts or under_header:
            sections.append(_section_under(between))
            first_roll = roll
        else:
            sections[-1].body += between
        sections[-1].body.append(row)
        between, last_roll = [], roll
    if sections:
        sections[-1].body += between
    return sections


def _section_under(rows: list[GridRow]) -> _Section:
    """Sorts the rows above a table's first roll into titles, a header and rows of the table."""
    wide = [index for index, row in enumerate(rows) if not _is_title(row)]
    named = [i for i in wide if any(is_header(cell, rows[i].line) for cell in _filled(rows[i]))]
    # A row that starts with a number is more likely an unreadable roll than the header.
    worded = [i for i in wide if not _starts_with_number(rows[i])]
    if wide:
        place = (named or worded or wide)[-1]
    elif rows and (not rows[-1].cells[0] or names_rolls(rows[-1].cells[0], rows[-1].line)):
        place = len(rows) - 1
    else:
        return _Section(rows)
    return _Section(rows[:place], rows[place], rows[place + 1 :])


def _starts_with_number(row: GridRow) -> bool:
    return bool(re.match(r"\W*\d", row.cells[0])) and not names_rolls(row.cells[0], row.line)


def _unkeyed_section(rows: list[GridRow], headed: bool) -> _Section:
    """Decides whether the first row under the titles is a header, and warns if that is unclear."""
    top = rows[: _MOST_TITLES + 1]
    start = next((index for index, row in enumerate(top) if not _is_title(row)), 0)
    titles, first, body = rows[:start], rows[start], rows[start + 1 :]
    with_header = _Section(titles, first, body)
    without_header = _Section(titles, None, rows[start:])
    if headed or any(is_header(cell, first.line) for cell in first.cells):
        return with_header
    if len(first.cells) == 1 or any(map(parse_rolls, first.cells)):
        return without_header
    if body and any(map(parse_rolls, body[0].cells)):
        return with_header
    section, role = with_header, "the header"
    if not body or any(len(cell.split()) > _MOST_WORDS_IN_HEADER for cell in first.cells):
        section, role = without_header, "a row"
    warning = f"{quote(', '.join(first.cells))} is read as {role}. Number the rows to be sure."
    section.warnings.append(Line(first.line, warning))
    return section
