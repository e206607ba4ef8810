"""Reads the marks that tie a labyrinth's rows to the second edition's house rules."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Any

from delvepress.model.additions import Boon, Price
from delvepress.model.record import as_id

_CHARM = re.compile(r"\[([^\[\]:]+): *([^\[\]]*[^\[\] ]) *\]")
_BARGAIN = re.compile(r"\s*\[ *pay +(hp|charm|candle) +for +(calm|scout|hint) *\]", re.IGNORECASE)
_NEARLY_A_BARGAIN = re.compile(r"\[\s*pay\b[^\]]{0,40}\]?", re.IGNORECASE)
_EFFECT = re.compile(r"\s*\[([^\[\]]+)\]\.?\s*\Z")


@dataclass(frozen=True)
class MarkedRow:
    text: str  # without its marks
    charm: str | None  # from `[edge: red tape]`
    cue: str  # the words in that mark
    price: Price | None  # from `[pay hp for calm]`
    boon: Boon | None


def read_event(row: str, kinds: Container[str]) -> MarkedRow:
    """Takes the marks out of an event's row. Brackets that name no kind of Charm stay as text."""
    terms: list[Any] = [None, None]
    if bargain := _BARGAIN.search(row):
        terms = [term.lower() for term in bargain.groups()]
        row = row.replace(bargain[0], "", 1).strip()
    for mark in _CHARM.finditer(row):
        if as_id(mark[1]) in kinds:
            return MarkedRow(row.replace(mark[0], mark[2], 1), as_id(mark[1]), mark[2], *terms)
    return MarkedRow(row, None, "", *terms)


def unread_marks(text: str) -> Iterator[str]:
    """What looks like a mark in text that has had its marks taken out."""
    yield from _NEARLY_A_BARGAIN.findall(text)
    yield from (mark[0] for mark in _CHARM.finditer(text))


def split_effect(row: str) -> tuple[str, str | None]:
    """Parts `It swings like a mace. [fight]` into the sentence and the id of its effect."""
    if mark := _EFFECT.search(row):
        return row[: mark.start()], as_id(mark[1])
    return row, None
