"""Hands a file to the reader for its format, or refuses it by name."""

import re
from pathlib import Path

from delvepress.content.files import decode, read_bytes
from delvepress.content.tables.draft import Draft
from delvepress.content.tables.faults import Fault, check_values
from delvepress.content.tables.pipes import DIVIDER
from delvepress.content.tables.table import RandomTable
from delvepress.errors import InputError

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mdx")
_SPREADSHEET = (".csv", ".tsv", ".tab", ".psv")
_FOUNDRY = (".json", ".jsonl", ".db")
_TEXT = (".txt", ".text")

_AS_CSV = "Save the sheet as CSV."
_AS_TEXT = "Paste the table into a .txt file."
_BY_SUFFIX = (
    (r"xls[xmb]?", "an Excel workbook", _AS_CSV),
    (r"ods", "an OpenDocument spreadsheet", _AS_CSV),
    (r"numbers", "a Numbers spreadsheet", _AS_CSV),
    (r"docx?", "a Word document", _AS_TEXT),
    (r"odt", "an OpenDocument text", _AS_TEXT),
    (r"pdf", "a PDF", _AS_TEXT),
    (r"rtf", "Rich Text (RTF)", _AS_TEXT),
    (r"html?", "HTML", _AS_TEXT),
    (r"xml", "XML", _AS_TEXT),
    (r"ya?ml", "YAML", "Put its rows in theme.yaml, or save them as CSV."),
    (r"png|jpe?g|gif|webp", "a picture", "Type the table into a .txt file."),
)
_BY_CONTENT = (
    (rb"PK\x03\x04", "a ZIP archive, such as an Excel or Word file", _AS_CSV),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file", _AS_CSV),
    (rb"%PDF-", "a PDF", _AS_TEXT),
    (rb"\{\\rtf", "Rich Text (RTF)", "Save it as plain text."),
    (rb"SQLite format", "an SQLite database", _AS_CSV),
    (rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)", "HTML", _AS_TEXT),
    (rb"(?:\xef\xbb\xbf)?\s*<\?xml", "XML", _AS_TEXT),
    (rb"version https://git-lfs", "a Git LFS pointer", "Run `git lfs pull`."),
)
_READ = "Tables are read from Markdown (.md), CSV, TSV, plain text (.txt) and Foundry JSON."
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')


def read_tables(path: Path) -> tuple[RandomTable, ...]:
    """Every random table in the file, in order: at least one, or else an `InputError`."""
    from delvepress.content.tables.catalog import catalog

    data = read_bytes(path)
    suffix = path.suffix.lower()
    _refuse_other_formats(path, suffix, data[:1000])
    text = decode(data, str(path))
    try:
        return catalog(_drafts(text, suffix, path.stem), str(path), path.stem)
    except Fault as fault:
        raise InputError(f"{path}:{fault.line}: {fault}") from None


def _refuse_other_formats(path: Path, suffix: str, start: bytes) -> None:
    known = [row[1:] for row in _BY_SUFFIX if re.fullmatch(row[0], suffix[1:])]
    known += [row[1:] for row in _BY_CONTENT if re.match(row[0], start)]
    if not known and suffix not in _MARKDOWN + _SPREADSHEET + _FOUNDRY + _TEXT:
        kind = f"a {suffix} file" if suffix else "a file with no extension"
        known = [(kind, "Save or rename it as one of these.")]
    if known:
        raise InputError(f"{path}: this is {known[0][0]}, which is not read. {_READ} {known[0][1]}")


def _drafts(text: str, suffix: str, stem: str) -> list[Draft]:
    # Imported here, as every start loads a theme and few read a table.
    from delvepress.content.tables.delimited import read_delimited
    from delvepress.content.tables.foundry import read_foundry
    from delvepress.content.tables.markdown import read_markdown

    if not text.strip():
        raise Fault(1, "the file is empty. Put a table in it.")
    if suffix in _FOUNDRY or _JSON.match(text):
        return read_foundry(text)
    # Word and PDF viewers end lines and pages with characters of their own.
    text = re.sub("[\f\v\u2028\u2029]", " ", text)
    lines = [line for line in text.split("\n") if line.strip(" \t,;")]
    check_values(len(lines) - 1, 1)
    if suffix in _MARKDOWN or any("--" in line and DIVIDER.fullmatch(line) for line in lines):
        return read_markdown(text)
    return read_delimited(text, stem, spreadsheet=suffix in _SPREADSHEET)
