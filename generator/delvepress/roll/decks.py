"""Deals rows without replacement, and remembers which part of the dungeon holds each."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from delvepress.content.theme.deck import Table, card_of
from delvepress.dice import Dice
from delvepress.model.origin import Origin

Row = TypeVar("Row")


class Decks:
    def __init__(self, dice: Dice, origin: Origin) -> None:
        self.root = dice
        self._origin = origin
        self._cards = {part: dict(slots) for part, slots in origin.cards.items()}
        self._discards = dict(origin.discards)
        self._held = Counter(card for slots in self._cards.values() for card in slots.values())

    def origin(self) -> Origin:
        return replace(self._origin, cards=self._cards, discards=self._discards)

    def dice(self, part: str, slot: str) -> Dice:
        return self.root.at("deal", part, slot)

    def holds(self, row: object) -> bool:
        return self._held[card_of(row)] > 0

    def held(self, part: str, slot: str, *tables: Table[Row]) -> Row | None:
        """The row in a slot, if it is from one of these tables."""
        card = self._cards.get(part, {}).get(slot)
        return next((table.cards[card] for table in tables if card in table.cards), None)

    def had(self, part: str, row: object) -> bool:
        return card_of(row) in self._discards.get(part, ())

    def deal(self, part: str, slot: str, *tables: Table[Row]) -> Row:
        """The best card that nobody holds, from the first table that has one.

        A slot that already holds a card keeps it. A part avoids the cards that it had before,
        and when every card is held the least used is dealt again.
        """
        slots = self._cards.setdefault(part, {})
        for table in tables:
            if slots.get(slot) in table.cards:
                return table.cards[slots[slot]]
        card, row = self._best(part, slot, [table for table in tables if table])
        slots[slot] = card
        self._held[card] += 1
        return row

    def hold(self, part: str, slot: str, row: object) -> None:
        """Takes a card that was chosen some other way."""
        self.deal(part, slot, Table([row]))

    def discard(self, part: str, prefix: str = "") -> None:
        """Gives up the cards in a part's slots whose names start with `prefix`."""
        self._give_up(part, lambda slot: slot.startswith(prefix))

    def discard_all_but(self, part: str, prefixes: tuple[str, ...]) -> None:
        self._give_up(part, lambda slot: not slot.startswith(prefixes))

    def exchange(self, part: str, cards: dict[str, str]) -> None:
        """Gives up all of a part's cards for these, which are by slot."""
        self.discard(part)
        self._cards[part] = dict(cards)
        self._held.update(cards.values())

    def _give_up(self, part: str, unwanted: Callable[[str], bool]) -> None:
        slots = self._cards.get(part, {})
        gone = [slots.pop(slot) for slot in sorted(slots) if unwanted(slot)]
        self._held.subtract(gone)
        older = [card for card in self._discards.get(part, ()) if card not in gone]
        self._discards[part] = (*older, *gone)

    def _best(self, part: str, slot: str, tables: list[Table[Row]]) -> tuple[str, Row]:
        dice = self.dice(part, slot)
        had = self._discards.get(part, ())
        age = {card: place for place, card in enumerate(had, 1)}
        for table in tables:
            if table.weights:
                row = dice.at(*had).pick(table.rows, table.weights)
                return card_of(row), row
            if fresh := [c for c in table.cards if not self._held.get(c) and c not in age]:
                card = dice.best(fresh)
                return card, table.cards[card]
        *_, index, _, card = min(
            (self._held[card], age.get(card, 0), index, dice.score(card), card)
            for index, table in enumerate(tables)
            for card in table.cards
        )
        return card, tables[index].cards[card]
