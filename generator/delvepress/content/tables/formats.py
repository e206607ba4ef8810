"""Hands a file to the reader for its format, or refuses it by name."""

import re
from pathlib import Path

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
from delvepress.content.tables.unread import refuse_by_line, refuse_by_name_or_start, unknown_format
from delvepress.errors import InputError

_SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".psv")
_TEXT_SUFFIXES = (".txt", ".text")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
_KNOWN_SUFFIXES = MARKDOWN_SUFFIXES + FOUNDRY_SUFFIXES + _SPREADSHEET_SUFFIXES + _TEXT_SUFFIXES
_WORKBOOK = re.compile(rb"PK\x03\x04.*(?:xl/workbook\.xml|opendocument\.spreadsheet)", re.S)
_JSON = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+"|\s*+(?:\[\s*+)++"[^"\n]*+"\s*+[,\]]')
_STRUCK_OUT = re.compile(r"~~[^~\s][^~]*+~~|</(?:del|s|strike)>")
# Word and PDF viewers end lines and pages with characters of their own.
_ODD_BREAKS = re.compile("[\f\v\u2028\u2029]")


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
    refuse_by_name_or_start(path, data)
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
        refuse_by_line(path, text)
    divided = has_divider(text)
    surely_markdown = divided or (named_markdown and "```" in text)
    if not surely_markdown and (drafts := read_generator(text, suffix)):
        return drafts
    if suffix not in _KNOWN_SUFFIXES:
        raise unknown_format(path)
    if named_markdown or divided:
        drafts = read_markdown(text)
        if not drafts and "```perchance" in text:
            fix = "Copy what is inside the block into a .txt file."
            raise ReadError(1, f"Perchance is not read from a code block. {fix}")
    else:
        drafts = read_delimited(text, path.stem, spreadsheet=suffix in _SPREADSHEET_SUFFIXES)
    _warn_of_struck_out(drafts, text)
    return drafts


def _warn_of_struck_out(drafts: list[Draft], text: str) -> None:
    """The readers drop the marks with all other formatting, so this looks at the file's lines."""
    lines = enumerate(text.split("\n"), 1)
    struck = {number for number, line in lines if _STRUCK_OUT.search(line)}
    for draft in drafts:
        for row in draft.rows:
            if row.line in struck:
                draft.warn(row.line, "words here are struck out, but are still read. Delete them.")
