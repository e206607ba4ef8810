"""The die of a table: how it is written, and the ways that it gives each roll."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import comb, prod

from delvepress.content.tables.errors import ReadError

MAX_COUNT = MAX_SIDES = 1000
# One die may be as large as its table is long.
_MAX_SIDES_ALONE = 1_000_000
_LONGEST_TITLE = 300

# W is the German for d, k the Polish and Czech, T the Swedish, and к or д the Russian.
_LETTER = "[dwktкд]"
_TERM = (
    r"(?:(?:\d{1,12} ?(?=d)|\d{1,2})?[dwkкд](?:\d{1,12}%?|%{1,2})"
    r"|\d{1,2}t\d{1,3}|\d{1,2}df)"
)
_PAIR = r"1?d(?P<tens>[2-9])(?: ?[,;/&x×] ?| )1?d(?P<units>[2-9])"
_TENS = (
    r"\(?(?:1?d(?P<left>[2-9]) ?[*x×] ?10|10 ?[*x×] ?1?d(?P<right>[2-9]))\)?"
    r" ?\+ ?\(?1?d(?P<ones>[2-9])\)?"
)
_SUM = rf"(?P<terms>{_TERM}(?: ?\+ ?{_TERM}){{0,2}})(?P<bonus>(?: ?\+ ?|[-−–]| [-−] )\d{{1,4}})?"
_DIE = re.compile(rf"(?<!\w)(?:{_TENS}|{_PAIR}|{_SUM})(?![\w%])", re.I)
_ONE_SUM = re.compile(rf"(?<!\w){_SUM}(?![\w%])", re.I)
# Amid other words, T6 or DF is more likely a tier or a name.
_DIE_IF_ALONE = re.compile(r"t(?:[468]|10|12|20|66|100)|df", re.I)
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
        terms = [f"{count}d{sides}" for sides, count in Counter(self.sides).items()]
        formula = "+".join(re.sub("^1d", "d", term) for term in terms)
        if self.bonus:
            formula += f"{self.bonus:+}"
        return formula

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
    def is_flat(self) -> bool:
        """Whether every roll is as likely as any other."""
        return self.digits or len(self.sides) == 1

    @property
    def effort(self) -> int:
        """Roughly the work of weighing one row."""
        return len(self.sides) * prod(n + 1 for n in Counter(self.sides).values())

    def ways(self, first: int, last: int) -> int:
        """The ways to roll from `faces[first]` to `faces[last]`."""
        if self.is_flat:
            return last - first + 1
        return _ways_up_to(self.sides, last) - _ways_up_to(self.sides, first - 1)


@lru_cache(maxsize=256)
def _ways_up_to(sides: tuple[int, ...], pips: int) -> int:
    """Counts the throws that are at most `pips` above the lowest, by inclusion and exclusion."""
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
    if match := _DIE.fullmatch(text):
        return _build(match, line)
    return None


def split_die(text: str, line: int) -> tuple[Die | None, str]:
    """The first die in a title such as `Weather (2d6)`, and the title without it."""
    if len(text) > _LONGEST_TITLE:
        return None, text
    if _DIE_IF_ALONE.fullmatch(text):
        return parse_die(f"1{text}", line), ""
    match = _DIE.search(text)
    if not match or not (die := _build(match, line)):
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
        return die, text  # the die is part of a sentence
    return die, (before + after).strip(" \t:,-–—|")


def first_die(text: str, line: int) -> Die | None:
    """The first die in a title or a header."""
    return split_die(text, line)[0]


def dice_in(prose: str) -> list[Die]:
    """The dice that prose mentions, last first."""
    return _find(_DIE, prose)[::-1]


def separate_dice(text: str) -> list[Die]:
    """The dice in a header, with `d6/d8` as two dice and not as the digits of one."""
    return _find(_ONE_SUM, text)


def _find(pattern: re.Pattern[str], text: str) -> list[Die]:
    dice = []
    for match in pattern.finditer(text[-_LONGEST_TITLE:]):
        with suppress(ReadError):  # a die past the limit is not this table's
            dice.append(_build(match, 0))
    return [die for die in dice if die]


def _build(match: re.Match[str], line: int) -> Die | None:
    if not match["terms"]:
        tens = match["tens"] or match["left"] or match["right"]
        return digit_die(int(tens + (match["units"] or match["ones"])))
    sides: list[int] = []
    bonus = int(re.sub("[−–]", "-", match["bonus"] or "0").replace(" ", ""))
    for term in match["terms"].lower().split("+"):
        before, after = (part.strip() for part in re.split(_LETTER, term))
        count, size = int(before or 1), _sides(after)
        if not count or not size:
            return None
        too_large = size > _MAX_SIDES_ALONE or (count > 1 and size > MAX_SIDES)
        if too_large or len(sides) + count > MAX_COUNT:
            limit = f"{MAX_COUNT}d{MAX_SIDES}"
            raise ReadError(line, f"{match[0]} is over the limit of {limit}. Use a smaller die.")
        sides += [size] * count
        if after == "f":
            bonus -= 2 * count  # a Fate die shows -1, 0 or 1, as d3-2 does
    if not bonus and sides in ([66], [666], [6666]):
        return digit_die(sides[0])
    return Die(tuple(sides), bonus)


def _sides(written: str) -> int:
    if written == "f":
        return 3
    if written in ("%", "%%", "00"):
        return 100
    return int(written.rstrip("%"))
