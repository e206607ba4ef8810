"""The numbered notes, lettered passages and hints that keep a labyrinth's secrets off its entries.

Every entry points to notes in the same way, so none shows whether it holds anything.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from string import ascii_uppercase
from typing import Literal

from delvepress.dice import Dice
from delvepress.model.grid import COLUMNS, COORDINATES, GARDEN, ROWS, relic_layouts, steps
from delvepress.model.labyrinth import Errand, Labyrinth, Relic
from delvepress.model.rules import RELICS

_FIRST_NOTE, _FIRST_HINT = 101, 301  # so that neither is taken for an entry's number
_FALSE = 2 * RELICS  # notes that no entry leads to
_LETTERS = [letter for letter in ascii_uppercase if letter not in COLUMNS + "IO"]


@dataclass(frozen=True)
class Note:
    number: int
    bearings: tuple[int | None, ...]  # in the order of the relics; empty if they were given up
    passages: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Passage:
    kind: Literal["find", "homecoming", "ask", "done"]
    subject: str  # a relic's id, or a character's name
    relic: Relic | None = None
    errand: Errand | None = None


class LookUp:
    """One book's. Its order comes from the art key alone, so an edit renumbers no note."""

    def __init__(self, labyrinth: Labyrinth) -> None:
        dice = Dice(labyrinth.art_key, "look-up")
        self.passages = dict(zip(_letters(), dice.shuffle(_passages(labyrinth)), strict=False))
        slots = list(product((at for at in COORDINATES if at != GARDEN), (False, True)))
        numbers = dice.at("notes").shuffle(range(_FIRST_NOTE, _FIRST_NOTE + len(slots) + _FALSE))
        self._numbers = dict(zip(slots, numbers, strict=False))
        notes = [self._note(labyrinth, *slot) for slot in slots]
        notes += self._false_notes(dice.at("false"), labyrinth, numbers[len(slots) :])
        self.notes = sorted(notes, key=lambda note: note.number)
        # Each line is there once for every relic, so the table as a whole tells nothing.
        lines = dice.at("hints").shuffle(product(COLUMNS + ROWS, range(RELICS)))
        self.hints = {number: line for number, (line, _) in enumerate(lines, _FIRST_HINT)}
        self._hints = {
            (relic.id, axis): _FIRST_HINT + lines.index((line, index))
            for index, relic in enumerate(labyrinth.relics)
            for axis, line in zip(("column", "row"), relic.coordinate, strict=True)
        }
        self.initials = _initials(labyrinth.relics)

    def note(self, coordinate: str, shrunk: bool = False) -> int:
        return self._numbers[coordinate, shrunk]

    def hint(self, relic: Relic, axis: str) -> int:
        return self._hints[relic.id, axis]

    def letter(self, kind: str, subject: str) -> str:
        passages = self.passages.items()
        return next(letter for letter, it in passages if (it.kind, it.subject) == (kind, subject))

    def _note(self, labyrinth: Labyrinth, coordinate: str, shrunk: bool) -> Note:
        found = [self.letter("find", r.id) for r in labyrinth.relics if r.coordinate == coordinate]
        errands = labyrinth.errands().items()
        found += [self.letter("ask", who) for who, errand in errands if errand.met == coordinate]
        away = labyrinth.segment(coordinate).bearings
        bearings = () if shrunk else tuple(away.get(relic.id) for relic in labyrinth.relics)
        return Note(self.note(coordinate, shrunk), bearings, tuple(found))

    def _false_notes(self, dice: Dice, labyrinth: Labyrinth, numbers: list[int]) -> Iterator[Note]:
        """The relics' notes as other layouts would have them, since a 0 catches the eye."""
        spacing = labyrinth.rules.relics
        layouts = relic_layouts(spacing.nearest, spacing.farthest, spacing.apart)
        for n, number in enumerate(numbers):
            layout, index = divmod(n, RELICS)
            places = dice.at(layout, "order").shuffle(dice.at(layout).pick(layouts))
            bearings = tuple(steps(places[index], there) for there in places)
            yield Note(number, bearings, (self.letter("find", labyrinth.relics[index].id),))


def _passages(labyrinth: Labyrinth) -> Iterator[Passage]:
    for relic in labyrinth.relics:
        yield Passage(kind="find", subject=relic.id, relic=relic)
        yield Passage(kind="homecoming", subject=relic.id, relic=relic)
    for who, errand in labyrinth.errands().items():
        yield Passage(kind="ask", subject=who, errand=errand)
        yield Passage(kind="done", subject=who, errand=errand)


def _letters() -> Iterator[str]:
    """H, J … Z, HH, HJ and so on: none is a column of the grid, or looks like a digit."""
    for length in count(1):
        yield from map("".join, product(_LETTERS, repeat=length))


def _initials(relics: tuple[Relic, ...]) -> list[str]:
    """The shortest beginnings, up to two letters, that tell the relics apart; or else 1, 2, 3."""
    for length in (1, 2):
        initials = [relic.name[:length] for relic in relics]
        if len(set(initials)) == len(relics):
            return initials
    return [str(number) for number in range(1, len(relics) + 1)]
