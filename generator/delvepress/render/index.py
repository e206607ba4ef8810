"""A pack's index, in Markdown, CSV and JSON, and the contact sheet of its maps."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from typing import Any

from delvepress.render.markdown import escape_markdown
from delvepress.render.templates import Templates

Row = dict[str, Any]
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def index_files(
    title: str | None, rows: Callable[[], Iterator[Row]], templates: Templates
) -> Iterator[tuple[str, bytes | Iterator[bytes]]]:
    """Yields each file by name. A row has a dungeon's summary, its `folder` and its `files`."""
    title = title or templates.words.say("pack.untitled")
    index = templates.render("pack/index.md", {"title": title, "rows": rows()}, escape_markdown)
    yield "index.md", index.encode()
    yield "index.csv", _csv(rows())
    yield "index.json", _json(title, rows())
    if any({"map.svg", "map.png"} & set(row["files"]) for row in rows()):
        sheet = templates.render("pack/contact-sheet.html", {"title": title, "rows": rows()})
        yield "contact-sheet.html", sheet.encode()


def _inert(value: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would take for a formula."""
    risky = isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r", "\n"))
    )
    return f"'{value}" if risky else value


def _csv(rows: Iterator[Row]) -> Iterator[bytes]:
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    yield "\ufeff".encode()
    for number, row in enumerate(rows):
        del row["files"]
        text = io.StringIO()
        # All are quoted, or a spreadsheet that splits on semicolons could start a cell mid-text.
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        if number == 0:
            writer.writerow(row)
        writer.writerow(map(_inert, row.values()))
        yield text.getvalue().encode()


def _json(title: str, rows: Iterator[Row]) -> Iterator[bytes]:
    yield f'{{"title": {json.dumps(title, ensure_ascii=False)}, "dungeons": ['.encode()
    for number, row in enumerate(rows):
        yield f"{',' if number else ''}\n  {json.dumps(row, ensure_ascii=False)}".encode()
    yield b"\n]}\n"
