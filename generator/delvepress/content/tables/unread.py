"""Knows the formats that are not read, and refuses each by name, with advice that fits it."""

import re
from pathlib import Path
from typing import NamedTuple

from delvepress.errors import InputError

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
_COPY_ROWS = _AS_ROWS.removesuffix(".") + ", or a CSV."
_OTHER_JSON = (
    _Unread(r'"(?:colLabels|diceExpression)"', "5etools' JSON, which is not read", _COPY_ROWS),
    _Unread(
        r'"datasworn_version"|"Floor"', "Datasworn or Dataforged, which is not read", _COPY_ROWS
    ),
    _Unread(
        r'"origin"\s*:[^{}]{0,200}#\w[\w.]{0,40}#',
        "a Tracery grammar, which is not read",
        _COPY_ROWS,
    ),
    _Unread(
        r'"(?:_stats|ownership|permission|prototypeToken|\$\$deleted)"',
        "from Foundry, but not a Foundry RollTable",
        "In Foundry's Rollable Tables, right-click the table and choose Export Data.",
    ),
    _Unread(
        r"", "JSON, but not a Foundry RollTable, which is the only JSON that is read", _COPY_ROWS
    ),
)
_FORMATS_READ = "Tables are read from Markdown, CSV, TSV, .xlsx, .ods, .txt and Foundry JSON."


def refuse_by_name_or_start(path: Path, data: bytes) -> None:
    suffix, start = path.suffix.lower()[1:], data[:_SIGNATURE_BYTES].decode("latin-1")
    if suffix in ("yml", "yaml"):  # it may be Foundry's, which has better advice
        refuse_by_line(path, data.decode("latin-1"))
    found = [unread for unread in _BY_SUFFIX if re.fullmatch(unread.pattern, suffix)]
    found += [unread for unread in _BY_START if re.match(unread.pattern, start)]
    if found:
        raise _refusal(path, found[0].name, found[0].advice)


def refuse_by_line(path: Path, text: str) -> None:
    for unread in _BY_LINE:
        if re.search(f"^{unread.pattern}", text, re.M):
            raise _refusal(path, unread.name, unread.advice)


def unknown_format(path: Path) -> InputError:
    if not path.suffix:
        return _refusal(path, "a file with no extension", _AS_ROWS)
    return _refusal(path, f"a {path.suffix.lower()} file of no known format", _AS_ROWS)


def other_json(text: str) -> str:
    """What JSON with no RollTable in it is, and what to do."""
    found = next(unread for unread in _OTHER_JSON if re.search(unread.pattern, text))
    return f"{found.name}. {found.advice}"


def _refusal(path: Path, name: str, advice: str) -> InputError:
    return InputError(f"{path}: this is {name}, which is not read. {advice} {_FORMATS_READ}")
