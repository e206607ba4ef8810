"""Expands a theme's rows into finished text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import MAX_DEPTH, MAX_LENGTH, Reference, Roll, parse
from delvepress.content.theme.schema import Theme
from delvepress.errors import InputError
from delvepress.roll.decks import Decks
from delvepress.roll.mentions import Mention, capital

_SENTENCE_END = re.compile(r"""[.!?]["'”’]?\s+["'“‘]?\Z""")


@dataclass(frozen=True)
class Writer:
    """Deals and expands the prose of one part of a dungeon."""

    theme: Theme
    decks: Decks
    part: str
    words: Mapping[str, str | Mention] = field(default_factory=dict)

    def of(self, part: str) -> "Writer":
        return replace(self, part=part)

    def with_words(self, words: Mapping[str, str | Mention]) -> "Writer":
        return replace(self, words={**self.words, **words})

    def with_rows(self, rows: Mapping[str, str], slot: str = "word") -> "Writer":
        """Adds words that are rows, and so may name tables themselves."""
        return self.with_words(
            {k: self.phrase(f"{slot}/{k}", row) for k, row in rows.items() if row}
        )

    def draw(self, slot: str, *tables: Table[str]) -> str:
        """Deals a row from the first table that has one to spare, and expands it."""
        if not any(tables):
            return ""
        return self.sentence(slot, self.decks.deal(self.part, slot, *tables))

    def sentence(self, slot: str, row: str) -> str:
        """Expands a row that starts a sentence."""
        return _Expansion(self, opens_sentence=True).run(slot, row)

    def phrase(self, slot: str, row: str) -> str:
        """Expands a row that will stand in the middle of a sentence."""
        return _Expansion(self, opens_sentence=False).run(slot, row)


def writer_for(theme: Theme, decks: Decks) -> Writer:
    return Writer(theme, decks, "theme", {"garden": theme.garden}).with_rows(theme.words)


def sentences(*texts: str) -> str:
    return " ".join(text for text in texts if text)


class _Expansion:
    def __init__(self, writer: Writer, opens_sentence: bool) -> None:
        self.writer = writer
        self.opens_sentence = opens_sentence
        self.text = ""
        self.filling = False
        self.mentioned: set[Mention] = set()

    def run(self, slot: str, row: str) -> str:
        self.expand(slot, row, ())
        return self.text

    def expand(self, slot: str, row: str, within: tuple[str, ...]) -> None:
        writer = self.writer
        for index, token in enumerate(parse(row)):
            here = f"{slot}/{index}"
            if isinstance(token, Roll):
                dice = writer.decks.dice(writer.part, here)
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
        writer = self.writer
        word = writer.words.get(name)
        if isinstance(word, Mention):
            # Within one row, a location's number is given once.
            self.write(word.name if word in self.mentioned else str(word), within)
            self.mentioned.add(word)
        elif word is not None:
            self.write(word, within)
        elif len(within) == MAX_DEPTH:
            raise InputError(
                f"In the theme {writer.theme.name}, tables name each other past the limit of "
                f"{MAX_DEPTH} deep: {' → '.join(within)}. Give them more rows that name none."
            )
        elif name in writer.theme.referable:
            row = writer.decks.deal(writer.part, slot, writer.theme.referable[name])
            self.expand(slot, row, (*within, name))
        else:
            raise InputError(
                f"The theme {writer.theme.name} uses <{name}> where it has no meaning."
            )

    def write(self, piece: str, within: tuple[str, ...]) -> None:
        opens = _SENTENCE_END.search(self.text[-8:]) if self.text else self.opens_sentence
        self.text += capital(piece) if self.filling and opens else piece
        self.filling = False
        if len(self.text) > MAX_LENGTH:
            cause = f"<{within[0]}>" if within else f"the row that starts '{self.text[:40]}'"
            raise InputError(
                f"In the theme {self.writer.theme.name}, {cause} expands past the limit of "
                f"{MAX_LENGTH:,} characters."
            )
