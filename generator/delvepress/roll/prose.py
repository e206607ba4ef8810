"""Expands a theme's rows into finished text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import MAX_DEPTH, MAX_LENGTH, Reference, Roll, parse
from delvepress.content.theme.schema import Theme
from delvepress.errors import InputError
from delvepress.roll.decks import Decks

_SENTENCE_END = re.compile(r"""[.!?]["'”’]?\s+["'“‘]?\Z""")


@dataclass(frozen=True)
class Mention:
    """Someone or somewhere on the map. Within one line its number is given once."""

    name: str
    label: str

    def __str__(self) -> str:
        return f"{self.name} ({self.label})"


@dataclass(frozen=True)
class Teller:
    """Deals and expands the prose of one part of a dungeon."""

    theme: Theme
    decks: Decks
    part: str
    words: Mapping[str, str | Mention] = field(default_factory=dict)

    def of(self, part: str) -> "Teller":
        return replace(self, part=part)

    def knowing(self, words: Mapping[str, str | Mention]) -> "Teller":
        return replace(self, words={**self.words, **words})

    def learning(self, rows: Mapping[str, str], slot: str = "word") -> "Teller":
        """Also knows these words, which are rows and may name tables themselves."""
        return self.knowing({k: self.phrase(f"{slot}/{k}", row) for k, row in rows.items() if row})

    def draw(self, slot: str, *tables: Table[str]) -> str:
        """A row from the first table that has one to spare, expanded; nothing if all are empty."""
        return self.tell(slot, self.decks.deal(self.part, slot, *tables)) if any(tables) else ""

    def tell(self, slot: str, row: str) -> str:
        return _Expansion(self, opens_sentence=True).run(slot, row)

    def phrase(self, slot: str, row: str) -> str:
        """For text that will stand in the middle of a sentence."""
        return _Expansion(self, opens_sentence=False).run(slot, row)


def teller_for(theme: Theme, decks: Decks) -> Teller:
    return Teller(theme, decks, "theme", {"garden": theme.garden}).learning(theme.words)


def sentences(*texts: str) -> str:
    return " ".join(text for text in texts if text)


class _Expansion:
    def __init__(self, teller: Teller, opens_sentence: bool) -> None:
        self.teller = teller
        self.opens_sentence = opens_sentence
        self.text = ""
        self.filling = False
        self.mentioned: set[Mention] = set()

    def run(self, slot: str, row: str) -> str:
        self.expand(slot, row, ())
        return self.text

    def expand(self, slot: str, row: str, within: tuple[str, ...]) -> None:
        teller = self.teller
        for index, token in enumerate(parse(row)):
            here = f"{slot}/{index}"
            if isinstance(token, Roll):
                dice = teller.decks.dice(teller.part, here)
                total = sum(dice.at(die).roll(token.sides) for die in range(token.dice))
                self.write(str(total * token.times + token.plus), within)
            elif isinstance(token, Reference):
                self.filling = True
                self.fill(here, token.name, within)
            else:
                # A row that ends in a full stop may be put before another.
                stops = index and token.startswith(".") and not token.startswith("..")
                doubled = stops and self.text.endswith((".", "!", "?"))
                self.write(token[1:] if doubled else token, within)

    def fill(self, slot: str, name: str, within: tuple[str, ...]) -> None:
        teller = self.teller
        word = teller.words.get(name)
        if isinstance(word, Mention):
            self.write(word.name if word in self.mentioned else str(word), within)
            self.mentioned.add(word)
        elif word is not None:
            self.write(word, within)
        elif len(within) == MAX_DEPTH:
            raise InputError(
                f"In the theme {teller.theme.name}, tables name each other past the limit of "
                f"{MAX_DEPTH} deep: {' → '.join(within)}. Give them more rows that name none."
            )
        elif name in teller.theme.referable:
            row = teller.decks.deal(teller.part, slot, teller.theme.referable[name])
            self.expand(slot, row, (*within, name))
        else:
            raise InputError(
                f"The theme {teller.theme.name} uses <{name}> where it has no meaning."
            )

    def write(self, piece: str, within: tuple[str, ...]) -> None:
        opens = _SENTENCE_END.search(self.text[-8:]) if self.text else self.opens_sentence
        self.text += piece[:1].upper() + piece[1:] if self.filling and opens else piece
        self.filling = False
        if len(self.text) > MAX_LENGTH:
            cause = f"<{within[0]}>" if within else f"the row that starts '{self.text[:40]}'"
            raise InputError(
                f"In the theme {self.teller.theme.name}, {cause} expands past the limit of "
                f"{MAX_LENGTH:,} characters."
            )
