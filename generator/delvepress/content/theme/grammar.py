"""The table grammar: `<keeper> guards <2d6> coins`. `<<` is a plain `<`."""

import re
from functools import lru_cache
from typing import NamedTuple

from delvepress.model.record import as_id

MAX_DEPTH = 16
MAX_LENGTH = 10_000
MAX_DICE = 1000
_TOKEN = re.compile(r"<<|<(\w[\w +*×-]{0,80})>")
# An unclosed or mistyped reference would otherwise be printed as it stands.
_BROKEN = re.compile(r"<(?:[^\W\d]|\d{1,9}[dD]| [\w-]{1,80} ?>).{0,20}")
_IN_BRACKETS = re.compile(r"<[\w -]+>|\[[\w ]+\]")
_DICE = re.compile(r"(\d*)d(\d+) ?(?:([-+x*×]) ?(\d+))?", re.IGNORECASE | re.ASCII)


class Reference(NamedTuple):
    """A slot that the dungeon fills, or else a table to deal from."""

    name: str


class Roll(NamedTuple):
    dice: int
    sides: int
    times: int = 1
    plus: int = 0


Token = str | Reference | Roll


def literal(text: str) -> str:
    """Text that expands to itself."""
    return text.replace("<", "<<")


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    for index, piece in enumerate(_TOKEN.split(text)):
        if index % 2:
            tokens.append("<" if piece is None else _bracketed(piece.strip()))
        elif broken := _BROKEN.search(piece):
            raise ValueError(
                f"'{broken[0]}' is neither a <table> nor a roll such as <2d6+1>; "
                "mend it, or write << for a plain <"
            )
        elif piece:
            tokens.append(piece)
    return tuple(tokens)


def references(text: str) -> list[str]:
    if "<" not in text:
        return []
    return [token.name for token in parse(text) if isinstance(token, Reference)]


def count_words(text: str) -> int:
    """Counts words as budgets do: anything in brackets is one."""
    return len(_IN_BRACKETS.sub("_", text).split())


def _bracketed(inside: str) -> Reference | Roll:
    if not (found := _DICE.fullmatch(inside)):
        return Reference(as_id(inside))
    dice, sides, sign, amount = int(found[1] or 1), int(found[2]), found[3], int(found[4] or 0)
    if not (1 <= dice <= MAX_DICE and 1 <= sides <= MAX_DICE):
        raise ValueError(f"<{inside}> is outside the limits of 1d1 to {MAX_DICE}d{MAX_DICE}")
    if sign in ("+", "-"):
        return Roll(dice, sides, plus=amount if sign == "+" else -amount)
    return Roll(dice, sides, times=amount if sign else 1)
