"""Reads Excel and OpenDocument workbooks, each sheet as a CSV is read."""

import datetime
import io
import re
import zlib
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from delvepress.content.tables.cells.rolls import parse_rolls
from delvepress.content.tables.draft import Draft, GridRow, Line
from delvepress.content.tables.errors import ReadError, check_values, quote
from delvepress.content.tables.link import without_marks
from delvepress.content.tables.readers.delimited import read_column, read_sheet
from delvepress.content.tables.readers.workbook_scan import Merge, scan_workbook

_DEFAULT_NAME = re.compile(
    r"^(?:sheet|tabelle|feuil|feuille|hoja|foglio|planilha|blad) ?\d*$", re.I
)
_DAMAGE = (BadZipFile, ParseError, CalamineError, zlib.error, EOFError, ValueError, LookupError)
# For an archive that is encrypted, or packed in an unknown way.
_UNSUPPORTED = (RuntimeError, OSError)


def read_workbook(data: bytes, stem: str) -> list[Draft]:
    drafts = []
    try:
        scanned = scan_workbook(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(scanned.data))
        names = [
            about.name for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet
        ]
        sheets = [book.get_sheet_by_name(name) for name in dict.fromkeys(names)]
    except (*_DAMAGE, *_UNSUPPORTED):
        cause = "this workbook is damaged, or has a password."
        raise ReadError(1, f"{cause} Open it, and save it again with no password.") from None
    for sheet in sheets:
        drafts += _read_worksheet(sheet, scanned.ods_merges[sheet.name], stem)
    return drafts


def _read_worksheet(sheet: CalamineSheet, merges: list[Merge], stem: str) -> list[Draft]:
    values = sheet.to_python(skip_empty_area=False)
    cells = [[_text(value) for value in row] for row in values]
    used = sorted({index for row in cells for index, cell in enumerate(row) if cell})
    if not used:
        return []
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        merges.append(Merge(left, top, bottom))
    _fill_merges(cells, merges, used[0])
    rows = [GridRow(number, row) for number, row in enumerate(cells, 1) if any(row)]
    name = " ".join(without_marks(sheet.name).split())
    title = _DEFAULT_NAME.sub("", name)
    try:
        if len(used) > 1:
            drafts = read_sheet(rows)
        else:
            column = [Line(number, row[used[0]]) for number, row in rows]
            drafts = read_column(column, title or stem)
    except ReadError as error:
        raise ReadError(error.line, f"sheet {quote(name)}: {error}") from None
    dates = {
        number: value
        for number, row in enumerate(values, 1)
        for value in row
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    }
    for draft in drafts:
        draft.sheet = name
        draft.title = draft.title or title
        for line in sorted(dates.keys() & {row.line for row in draft.rows}):
            cause = f"{quote(_text(dates[line]))} is stored as a date or time."
            draft.warn(line, f"{cause} If it was typed like 1-4, format it as text and retype it.")
    return drafts


def _text(value: object) -> str:
    """A cell as a CSV would hold it. Every number is stored as a float."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return without_marks(str(value)).strip()


def _fill_merges(cells: list[list[str]], merges: list[Merge], first_column: int) -> None:
    """Repeats a tall cell beside each roll that it covers.

    A tall roll is not repeated: the rows beside it are then read as one result.
    """
    filled = 0
    for column, first_row, last_row in sorted(merges):
        covered = cells[first_row : last_row + 1]
        filled += len(covered)
        check_values(filled, first_row + 1)
        if not covered or column >= len(covered[0]):
            continue
        text = covered[0][column]
        if column == first_column and parse_rolls(text):
            continue
        for row in covered[1:]:
            if row[first_column] or (column == first_column and any(row)):
                row[column] = text
