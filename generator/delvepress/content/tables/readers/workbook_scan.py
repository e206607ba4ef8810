"""Checks a workbook against the limits before it is opened, since a small one can hold a lot.

The library that reads workbooks makes room for every cell between a sheet's corners, and copies
a shared or repeated text into each cell. One far cell would exhaust the machine's memory.
"""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from delvepress.content.files import MAX_BYTES
from delvepress.content.tables.errors import ReadError, check_nesting, check_values
from delvepress.content.yaml_loader import MAX_VALUES

# The XML around a cell is about ten times as long as its text.
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
MAX_AREA = 10 * MAX_VALUES
_MOST_PARTS = 2000
_MOST_ELEMENTS = 10 * MAX_VALUES
_XML_SUFFIXES = (".xml", ".rels")
_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d{1,9})")


class Merge(NamedTuple):
    """A cell that is merged with those below it. Rows and columns count from 0."""

    column: int
    first_row: int
    last_row: int


@dataclass
class ScannedWorkbook:
    # The XML parts, packed afresh: the sizes that an archive declares may be false.
    data: bytes = b""
    # By sheet. The library reports merged cells only for Excel's files.
    ods_merges: dict[str, list[Merge]] = field(default_factory=lambda: defaultdict(list))


@dataclass
class _Tally:
    values: int = 0
    characters: int = 0
    area: int = 0
    # Of the sheet being counted.
    height: int = 0
    width: int = 0
    shared_lengths: list[int] = field(default_factory=list)
    shared_uses: Counter[str] = field(default_factory=Counter)

    def add(self, height: int, width: int, cells: int, length: int) -> None:
        """Counts cells with a value, which reach to this height and width."""
        self.values += cells
        self.characters += cells * length
        self.area -= self.height * self.width
        self.height, self.width = max(self.height, height), max(self.width, width)
        self.area += self.height * self.width
        # As in a CSV, a column of rolls comes on top of the values.
        check_values(self.values // 2, height)
        if self.area > MAX_AREA:
            cause = f"the sheets spread over the limit of {MAX_AREA:,} cells."
            raise ReadError(height, f"{cause} Delete the cells far below or beside the tables.")

    def check_text(self) -> None:
        lengths = enumerate(self.shared_lengths)
        shared = sum(length * self.shared_uses[str(index)] for index, length in lengths)
        if self.characters + shared > MAX_BYTES:
            limit = f"{MAX_BYTES // 1_000_000} MB"
            raise ReadError(
                1, f"the text of the cells is over the limit of {limit}. Split the file."
            )


def scan_workbook(data: bytes) -> ScannedWorkbook:
    scanned, tally, packed = ScannedWorkbook(), _Tally(), io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(packed, "w") as copy:
        names = [name for name in archive.namelist() if name.lower().endswith(_XML_SUFFIXES)]
        parts = [archive.getinfo(name) for name in dict.fromkeys(names)]
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 1_000_000} MB or {_MOST_PARTS:,} parts"
            raise ReadError(1, f"unpacked, this is over the limit of {limit}. Split the file.")
        if "mimetype" in archive.namelist():
            copy.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        for part in parts:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if part.filename == "content.xml":
                _scan_ods(xml, tally, scanned.ods_merges)
            elif part.filename.lower().startswith("xl/"):
                _scan_xlsx(xml, tally)
            copy.writestr(part.filename, xml)
    tally.check_text()
    scanned.data = packed.getvalue()
    return scanned


def _elements(xml: bytes) -> Iterator[tuple[str, str, Element]]:
    """Each start and end of an element, with its name less the namespace."""
    depth = 0
    for count, (event, element) in enumerate(iterparse(io.BytesIO(xml), ("start", "end"))):
        depth += {"start": 1, "end": -1}[event]
        check_nesting(depth, 1)
        if count > 2 * _MOST_ELEMENTS:
            cause = f"a sheet is over the limit of {_MOST_ELEMENTS:,} cells and formats."
            raise ReadError(1, f"{cause} Copy the tables into a new workbook.")
        yield event, element.tag.rpartition("}")[2], element


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _scan_xlsx(xml: bytes, tally: _Tally) -> None:
    tally.height = tally.width = row = column = 0
    for event, name, element in _elements(xml):
        if event == "start":
            if name == "row":
                row, column = int(element.get("r", row + 1)), 0
        elif name == "c":
            column += 1
            if address := _ADDRESS.fullmatch(element.get("r", "")):
                row, column = int(address[2]), _column_number(address[1])
            text = "".join(element.itertext())
            if len(element):
                tally.add(row, column, 1, len(text))
            if element.get("t") == "s" and text.strip():
                tally.shared_uses[str(int(text))] += 1
        elif name == "si":
            tally.shared_lengths.append(sum(map(len, element.itertext())))
            element.clear()
        elif name == "row":
            element.clear()


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _scan_ods(xml: bytes, tally: _Tally, merges: dict[str, list[Merge]]) -> None:
    sheet, row, column, rows = "", 0, 0, 1
    for event, name, element in _elements(xml):
        given = _attributes(element)
        if (event, name) == ("start", "table"):
            sheet = given.get("name", "")
            tally.height = tally.width = row = 0
        elif (event, name) == ("start", "table-row"):
            column, rows = 0, _count(given, "number-rows-repeated")
        elif (event, name) == ("end", "table-row"):
            row += rows
            element.clear()
        elif event == "end" and name in ("table-cell", "covered-table-cell"):
            columns = _count(given, "number-columns-repeated")
            if len(element) or any("value" in key or key == "formula" for key in given):
                length = sum(map(len, element.itertext())) + len(given.get("string-value", ""))
                spaces = sum(
                    _count(_attributes(space), "c") for space in element.findall(".//{*}s")
                )
                tally.add(row + rows, column + columns, rows * columns, length + spaces)
            if (spanned := _count(given, "number-rows-spanned")) > 1:
                merges[sheet].append(Merge(column, row, row + spanned - 1))
            column += columns


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
