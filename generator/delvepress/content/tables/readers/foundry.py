"""Reads Foundry VTT RollTables: an export, a list of them, or a pack with one to a line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from delvepress.content.tables.cells.die import parse_die
from delvepress.content.tables.cells.markup import describe, plain
from delvepress.content.tables.cells.rolls import Span
from delvepress.content.tables.draft import Draft, DraftRow
from delvepress.content.tables.errors import ReadError, check_length, quote
from delvepress.content.tables.link import Link, id_key, name_key, without_marks
from delvepress.content.tables.readers.json_values import JsonObject, parse_values
from delvepress.content.tables.unread import other_json

_TEXT_KEYS = ("text", "name", "description", "documentUuid", "documentId", "resultId")
_TEXT_TYPES = (0, "0", "text")
_DOCUMENT_TYPE = re.compile(r"\b(?:Actor|Adventure|Cards|Item|JournalEntry|Macro|Playlist|Scene)\b")
# Before version 11, only the name of a compendium hints that it holds tables.
_HOLDS_TABLES = re.compile(r"(?:roll|(?<![a-z]))table", re.I)
_INLINE_LINK = re.compile(
    r"@(?P<kind>UUID|Compendium|RollTable)\[(?P<address>[^\[\]]*+)\](?:\{(?P<label>[^{}]*+)\})?"
)
_EXPORT_NAME = re.compile(r"fvtt-RollTable-.*-([A-Za-z0-9]{16})")
# Where an exported table, which has no `_id`, says what its id was.
_ORIGINS = (
    ("flags", "core", "sourceId"),
    ("_stats", "compendiumSource"),
    ("_stats", "exportSource", "uuid"),
)


def read_foundry(text: str, stem: str) -> list[Draft]:
    tables = [table for value in _current(list(parse_values(text))) for table in _tables(value)]
    if not tables:
        raise ReadError(1, f"this is {other_json(text)}")
    drafts = [_draft(table) for table in tables]
    if len(drafts) == 1 and (exported := _EXPORT_NAME.fullmatch(stem)):
        drafts[0].keys.add(id_key(exported[1]))
    return drafts


def _current(values: list[Any]) -> list[Any]:
    """Applies a pack's edits: Foundry appends each new version, or a mark that it was deleted."""
    current: dict[str | int, Any] = {}
    for index, value in enumerate(values):
        if not isinstance(value, JsonObject) or not isinstance(value.get("_id"), str):
            current[index] = value
        elif value.get("$$deleted"):
            current.pop(value["_id"], None)
        else:
            current[value["_id"] or index] = value
    return list(current.values())


def _tables(value: Any) -> Iterator[JsonObject]:
    """The RollTables at any depth, since adventures and compendium exports nest them."""
    if isinstance(value, JsonObject):
        if _is_table(value):
            yield value
            return
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _tables(item)


def _is_table(value: JsonObject) -> bool:
    if not isinstance(results := value.get("results"), list):
        return False
    rows = [row for row in results if isinstance(row, JsonObject)]
    if rows and not any(key in row for row in rows for key in _TEXT_KEYS):
        return False
    return "formula" in value or any(isinstance(row.get("range"), list) for row in rows)


def _draft(table: JsonObject) -> Draft:
    draft = Draft(table.line)
    try:
        draft.title = plain(_written(table, "name"), table.line)
        draft.keys = {name_key(draft.title), *map(id_key, _ids(table))}
        formula = _written(table, "formula").strip()
        draft.die = parse_die(formula, table.line)
        if formula and not draft.die:
            cause = f"the formula {quote(formula)} is not one that can be read."
            raise ReadError(table.line, f"{cause} Write it like 1d20, 2d6 or 1d8 + 1d12.")
        for result in table["results"]:
            if not isinstance(result, JsonObject):
                cause = "the results are not in this file."
                raise ReadError(table.line, f"{cause} In Foundry, choose Export Data on the table.")
            draft.rows.append(DraftRow(result.line, [_result(draft, result)], (_span(result),)))
    except ReadError as error:
        draft.refuse(error.line, str(error))
    return draft


def _ids(table: JsonObject) -> Iterator[str]:
    for trail in [("_id",), *_ORIGINS]:
        value: Any = table
        for key in trail:
            value = isinstance(value, dict) and value.get(key)
        if value and isinstance(value, str):
            yield value.rpartition(".")[2]


def _written(holder: JsonObject, *keys: str) -> str:
    """The text under the first of these keys that has any."""
    for key in keys:
        value = holder.get(key)
        if isinstance(value, float):
            return f"{value:.15g}"
        if value is not None and not isinstance(value, str):
            raise ReadError(holder.line, f"`{key}` is not text. Put it in double quotes.")
        if value:
            check_length(value, holder.line)
            return without_marks(value)
    return ""


def _result(draft: Draft, result: JsonObject) -> str:
    # Version 13 replaced `text` with `name` and `description`, and the id with a UUID.
    name, description = _written(result, "name"), _written(result, "description", "text")
    address = _written(result, "documentUuid")
    if not address and (collection := _written(result, "documentCollection", "collection")):
        address = f"{collection}.{_written(result, 'documentId', 'resultId')}"
    if address and result.get("type") not in _TEXT_TYPES:
        name, description = plain(name, result.line), plain(description, result.line)
        link = _link(address, name or description)
        if not link:
            return describe(name, description)
        if link.optional:
            link = replace(link, label=describe(name, description))
        return link.embedded()
    return describe(*(_with_links(draft, text, result.line) for text in (name, description)))


def _link(address: str, label: str) -> Link | None:
    """The link to what an address names, unless that is surely not a table."""
    holder, _, document = address.rpartition(".")
    if _DOCUMENT_TYPE.search(holder) or not (document or label):
        return None
    if _HOLDS_TABLES.search(holder):
        return Link(label or document, "foundry", id_key(document), name_key(label or document))
    if not label:
        return None
    return Link(label, "foundry", id_key(document), optional=True)


def _with_links(draft: Draft, text: str, line: int) -> str:
    """Follows links that are all of a text. In a sentence, they are the names of tables."""
    is_sentence = re.search(r"\w", plain(_INLINE_LINK.sub("", text), line))

    def embed(match: re.Match[str]) -> str:
        link = _link(f"{match['kind']}.{match['address']}", plain(match["label"] or "", line))
        if not link:
            return match[0]
        if not is_sentence:
            return link.embedded()
        if not link.optional:
            cause = f"the link to {quote(link.label)} is in a sentence, so its name is printed."
            draft.warn(line, f"{cause} To roll on it, make it the whole result.")
        return match[0]

    return plain(_INLINE_LINK.sub(embed, text), line)


def _span(result: JsonObject) -> Span:
    ends = result.get("range")
    if isinstance(ends, list) and len(ends) == 2:
        numbers = [re.fullmatch(r"(-?\d{1,9})(?:\.0)?", str(end)) for end in ends]
        if numbers[0] and numbers[1]:
            return Span(*sorted((int(numbers[0][1]), int(numbers[1][1]))))
    raise ReadError(
        result.line,
        "this result has no `range` of two whole numbers, such as [1, 3]. "
        "In Foundry, choose Normalize Results and export the table again.",
    )
