"""Hands a file to the reader for its format, or refuses it by name."""

import re
from pathlib import Path
from typing import NamedTuple

from delvepress.content.files import decode, read_bytes
from delvepress.content.tables.catalog import catalog
from delvepress.content.tables.draft import Draft
from delvepress.content.tables.errors import ReadError, check_values
from delvepress.content.tables.link import without_marks
from delvepress.content.tables.readers.delimited import read_delimited
from delvepress.content.tables.readers.foundry import read_foundry
from delvepress.content.tables.readers.generators import read_generator
from delvepress.content.tables.readers.markdown import read_markdown
from delvepress.content.tables.readers.pipes import has_divider
from delvepress.content.tables.table import FOUNDRY_SUFFIXES, MARKDOWN_SUFFIXES, TableFile
from delvepress.errors import InputError

_SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".psv")
_TEXT_SUFFIXES = (".txt", ".text")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_KNOWN_SUFFIXES = MARKDOWN_SUFFIXES + FOUNDRY_SUFFIXES + _SPREADSHEET_SUFFIXES + _TEXT_SUFFIXES
_WORKBOOK = re.compile(rb"PK\x03\x04.*(?:xl/workbook\.xml|opendocument\.spreadsheet)", re.S)
_JSON = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+"|\s*+(?:\[\s*+)++"[^"\n]*+"\s*+[,\]]')
# Word and PDF viewers end lines and pages with characters of their own.
_ODD_BREAKS = re.compile("[\f\v\u2028\u2029]")
_SIGNATURE_BYTES = 1000


class _Unread(NamedTuple):
    """A format that is known but not read."""

    pattern: str
    name: str
    advice: str


_AS_SHEET = "Save it as .xlsx or CSV."
_AS_TEXT = "Paste the table into a .txt file."
_AS_ROWS = "Copy each table's rows into a .txt file, one to a line or like `1-2 Rats`."
_AS_WEIGHTS = (
    "Copy each table's rows into a CSV headed `Weight,Result`, or `Roll,Result` for ranges."
)
_AS_EXPORT = "In Foundry, right-click the table and choose Export Data."
_BY_SUFFIX = (
    _Unread(r"xlsb?", "an old or binary Excel workbook", _AS_SHEET),
    _Unread(r"numbers", "a Numbers spreadsheet", _AS_SHEET),
    _Unread(r"gsheet", "a shortcut to a Google sheet", "Download the sheet as .xlsx."),
    _Unread(r"docx?", "a Word document", _AS_TEXT),
    _Unread(r"odt", "an OpenDocument text", _AS_TEXT),
    _Unread(r"pdf", "a PDF", _AS_TEXT),
    _Unread(r"rtf", "Rich Text (RTF)", _AS_TEXT),
    _Unread(r"html?", "HTML", _AS_TEXT),
    _Unread(r"xml", "XML", _AS_TEXT),
    _Unread(r"ldb", "part of a Foundry compendium (LevelDB)", _AS_EXPORT),
    _Unread(r"ya?ml", "YAML", "Put its rows in theme.yaml, or save them as CSV."),
    _Unread(r"png|jpe?g|gif|webp", "a picture", "Type the table into a .txt file."),
)
_BY_START = (
    _Unread(r"PK\x03\x04", "a ZIP archive, such as a Word file", _AS_TEXT),
    _Unread(r"\xd0\xcf\x11\xe0", "an Office file that is old or has a password", _AS_SHEET),
    _Unread(r"%PDF-", "a PDF", _AS_TEXT),
    _Unread(r"\{\\rtf", "Rich Text (RTF)", "Save it as plain text."),
    _Unread(r"SQLite format", "an SQLite database", "Export the table as CSV."),
    _Unread(r"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", "HTML", _AS_TEXT),
    _Unread(r"(?:\xef\xbb\xbf)?\s*<\?xml", "XML", _AS_TEXT),
    _Unread(r"version https://git-lfs", "a Git LFS pointer", "Run `git lfs pull`."),
)
# Each is looked for at the start of any line, in text that is not Markdown.
_BY_LINE = (
    _Unread(r"!import-table(?:-item)? --", "a Roll20 table export", _AS_WEIGHTS),
    _Unread(r":\w[\w ]*\n(?:[#%].*\n)*\d+(?:-\d+)?,", "a TableSmith table", _AS_WEIGHTS),
    _Unread(r"\{\|", "a MediaWiki table", "Copy the table from the page that it makes."),
    _Unread(r"\\begin\{(?:tabular|longtable|[Dd]nd[Tt]able)", "LaTeX", _AS_ROWS),
    _Unread(r"(?i:\[table\])\s*(?i:\[tr\])", "BBCode", _AS_ROWS),
    _Unread(r"\.\. [\w-]+::", "reStructuredText", _AS_ROWS),
    _Unread(r"_key: '?!tables!", "a Foundry table in YAML", _AS_EXPORT),
    _Unread(r"(?:(?:const|var|let) \w+|gen_data\[.*\]) *= *[\[{]", "JavaScript", _AS_ROWS),
)
_FORMATS_READ = "Tables are read from Markdown, CSV, TSV, .xlsx, .ods, .txt and Foundry JSON."


def read_file(path: Path) -> TableFile:
    """The tables of one file, with their links not yet followed."""
    try:
        return catalog(_drafts(path), path)
    except ReadError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None


def _drafts(path: Path) -> list[Draft]:
    data, suffix = read_bytes(path), path.suffix.lower()
    if _WORKBOOK.match(data) or (suffix in _WORKBOOK_SUFFIXES and data.startswith(b"PK")):
        # Imported here, as few themes have a workbook.
        from delvepress.content.tables.readers.workbook import read_workbook

        return read_workbook(data, path.stem)
    start = data[:_SIGNATURE_BYTES].decode("latin-1")
    if suffix in (".yml", ".yaml"):
        _refuse_by_line(path, data.decode("latin-1"))
    for unread in _BY_SUFFIX:
        if re.fullmatch(unread.pattern, suffix[1:]):
            raise _refusal(path, unread.name, unread.advice)
    for unread in _BY_START:
        if re.match(unread.pattern, start):
            raise _refusal(path, unread.name, unread.advice)
    return _text_drafts(path, without_marks(decode(data, str(path))), suffix)


def _text_drafts(path: Path, text: str, suffix: str) -> list[Draft]:
    if not text.strip():
        raise ReadError(1, "the file is empty. Put a table in it.")
    if suffix in FOUNDRY_SUFFIXES or _JSON.match(text):
        return read_foundry(text, path.stem)
    text = _ODD_BREAKS.sub(" ", text)
    check_values(sum(bool(line.strip(" \t,;")) for line in text.split("\n")) - 1, 1)
    named_markdown = suffix in MARKDOWN_SUFFIXES
    if not named_markdown:
        _refuse_by_line(path, text)
    divided = has_divider(text)
    surely_markdown = divided or (named_markdown and "```" in text)
    if not surely_markdown and (drafts := read_generator(text, suffix)):
        return drafts
    if suffix not in _KNOWN_SUFFIXES:
        kind = "a file with no extension"
        if suffix:
            kind = f"a {suffix} file of no known format"
        raise _refusal(path, kind, _AS_ROWS)
    if named_markdown or divided:
        return read_markdown(text)
    return read_delimited(text, path.stem, spreadsheet=suffix in _SPREADSHEET_SUFFIXES)


def _refuse_by_line(path: Path, text: str) -> None:
    for unread in _BY_LINE:
        if re.search(f"^{unread.pattern}", text, re.M):
            raise _refusal(path, unread.name, unread.advice)


def _refusal(path: Path, name: str, advice: str) -> InputError:
    return InputError(f"{path}: this is {name}, which is not read. {advice} {_FORMATS_READ}")
