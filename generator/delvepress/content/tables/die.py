"""The die of a table: how it is written, and the ways that it gives each roll."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import comb, prod

from delvepress.content.tables.faults import Fault

MAX_COUNT = MAX_SIDES = 1000
_LONGEST_TITLE = 300

# W is the German for d, and k the Polish and Czech.
_TERM = r"(?:\d{1,12} ?(?=d)|\d{1,2})?[dwk](?:\d{1,12}|%{1,2})"
_PAIR = r"1?d(?P<tens>[2-9])(?: ?[,/&x×] ?| )1?d(?P<units>[2-9])"
_TENS = (
    r"\(?(?:1?d(?P<left>[2-9]) ?[*x×] ?10|10 ?[*x×] ?1?d(?P<right>[2-9]))\)?"
    r" ?\+ ?\(?1?d(?P<ones>[2-9])\)?"
)
_SUM = rf"(?P<terms>{_TERM}(?: ?\+ ?{_TERM}){{0,2}})(?P<bonus>(?: ?\+ ?|[-−–]| [-−] )\d{{1,4}})?"
_DIE = re.compile(rf"(?<!\w)(?:{_TENS}|{_PAIR}|{_SUM})(?![\w%])", re.I)
_FILLER = re.compile(r"\b(?:roll(?: an?)?|dice|die|table)\b:?", re.I)


@dataclass(frozen=True)
class Die:
    """A sum of dice and a bonus or, as with d66, dice read as the digits of one number."""

    sides: tuple[int, ...]
    bonus: int = 0
    digits: bool = False

    def __str__(self) -> str:
        if self.digits:
            return "d" + "".join(map(str, self.sides))
        terms = (f"{n if n > 1 else ''}d{sides}" for sides, n in Counter(self.sides).items())
        return "+".join(terms) + (f"{self.bonus:+}" if self.bonus else "")

    @cached_property
    def faces(self) -> range | list[int]:
        """Every roll that can come up, in order."""
        if self.digits:
            throws = product(*(range(1, sides + 1) for sides in self.sides))
            return [int("".join(map(str, throw))) for throw in throws]
        return range(len(self.sides) + self.bonus, sum(self.sides) + self.bonus + 1)

    @property
    def low(self) -> int:
        return self.faces[0]

    @property
    def high(self) -> int:
        return self.faces[-1]

    @property
    def effort(self) -> int:
        """Roughly the work of weighing one row."""
        return len(self.sides) * prod(n + 1 for n in Counter(self.sides).values())

    def ways(self, first: int, last: int) -> int:
        """The ways to roll from `faces[first]` to `faces[last]`."""
        if self.digits or len(self.sides) == 1:
            return last - first + 1
        return _ways_up_to(self.sides, last) - _ways_up_to(self.sides, first - 1)


@lru_cache(maxsize=256)
def _ways_up_to(sides: tuple[int, ...], pips: int) -> int:
    """Throws at most `pips` above the lowest, by inclusion and exclusion of dice that overflow."""
    groups = Counter(sides)
    total = 0
    for over in product(*(range(n + 1) for n in groups.values())):
        left = pips - sum(k * size for k, size in zip(over, groups, strict=True))
        if left >= 0:
            picks = prod(map(comb, groups.values(), over))
            total += (-1) ** sum(over) * picks * comb(left + len(sides), len(sides))
    return total


def digit_die(number: int) -> Die | None:
    """The die whose highest roll is `number`, if that is read digit by digit."""
    if re.fullmatch("[2-9]{2,4}", str(number)):
        return Die(tuple(map(int, str(number))), digits=True)
    return None


def parse_die(text: str, line: int) -> Die | None:
    """The die, if the text is a formula and nothing more."""
    match = _DIE.fullmatch(text)
    return _build(match, line) if match else None


def split_die(text: str, line: int) -> tuple[Die | None, str]:
    """The first die in a title such as `Weather (2d6)`, and the title without it."""
    match = _DIE.search(text) if len(text) <= _LONGEST_TITLE else None
    die = _build(match, line) if match else None
    if not match or not die:
        return None, text
    before, after = text[: match.start()], text[match.end() :]
    if not _FILLER.sub("", before).strip(" ([:"):
        before = ""
    if not _FILLER.sub("", after).strip(" )]:."):
        after = ""
        before = re.sub(r"(?i)[(\[](?:roll )?$", "", before)
    elif not before:
        after = after.lstrip(")]")
    else:
        return die, text
    return die, (before + after).strip(" \t:,-–—|")


def dice_in(prose: str) -> list[Die]:
    """The dice that prose mentions, last first; any past the limit are passed over."""
    dice = []
    for match in _DIE.finditer(prose[-_LONGEST_TITLE:]):
        try:
            dice.append(_build(match, 0))
        except Fault:
            continue
    return [die for die in reversed(dice) if die]


def _build(match: re.Match[str], line: int) -> Die | None:
    if not match["terms"]:
        tens = match["tens"] or match["left"] or match["right"]
        return digit_die(int(tens + (match["units"] or match["ones"])))
    sides: list[int] = []
    for term in match["terms"].lower().split("+"):
        count, size = (part.strip() for part in re.split("[dwk]", term))
        number = int(count or 1)
        faces = 100 if size in ("%", "%%", "00") else int(size)
        if not number or not faces:
            return None
        # One die may be as large as its table is long.
        if len(sides) + number > MAX_COUNT or faces > (MAX_SIDES if number > 1 else 1_000_000):
            limit = f"{MAX_COUNT}d{MAX_SIDES}"
            raise Fault(line, f"{match[0]} is over the limit of {limit}. Use a smaller die.")
        sides += [faces] * number
    bonus = int(re.sub("[−–]", "-", match["bonus"] or "0").replace(" ", ""))
    if not bonus and sides in ([66], [666], [6666]):
        return digit_die(sides[0])
    return Die(tuple(sides), bonus)
