"""Decides a draft's die: the one that is stated or, if none is, the one that its rows imply.

A die that is stated but cannot be read is a `ReadError`. No other die takes its place.
"""

import re

from delvepress.content.tables.cells.die import Die, dice_in, digit_die, separate_dice
from delvepress.content.tables.cells.headers import header_die, looks_like_die
from delvepress.content.tables.cells.rolls import OPEN, Span
from delvepress.content.tables.draft import Draft
from delvepress.content.tables.errors import ReadError, quote

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_IMPLIED_COUNTS = (2, 3, 4)  # of dice, in a sum that no header names
_LOWEST_OF_TWO_DIGITS = 10
_FEWEST_ENDS_OF_DIGITS = 3  # a lone row `11-66` says nothing of the rolls between
_MISS_AND_HIT = [6, 7, 9, 10]  # `6-`, `7-9` and `10+` are always rolled on 2d6
_PERCENTILE_SIDES = (10, 100, 1000)
# Dice that are kept, dropped, rolled again or counted, as in `4d6kh3`.
_SUFFIXED = re.compile(r"\b\d*d\d+(?:[kd][hl]\d*|[kdxr]\d+|ro?[<>=]|c[sf]|min\d|max\d)\b", re.I)
# In a column's header, more that changes the odds: `d6!`, `d6 x 10`, `d8-d6`, `with advantage`.
_OTHER_ODDS = re.compile(
    r"d\d+ ?(?:!|[*×x/÷] ?\d+(?![\dd])|[-−–*×x] ?\d*d\d)"
    r"|\b(?:drop|keep|highest|lowest|(?:dis)?advantage|exploding)\b",
    re.I,
)
# In the prose above a table: `Roll 2d6`, but not `roll 1d4 times`.
_TOLD_TO_ROLL = re.compile(r"\broll (?:an? )?(\d*d\d++\w*+)(?! times)", re.I)
_MODIFIER = re.compile(r"^[+*×/]")
_HOW_TO_WRITE = "Write it like d20, 2d6, d8+d12 or d66."


def settle_die(draft: Draft) -> Die:
    """The draft's die. Afterwards, every row has spans."""
    if not draft.keyed:
        return _number_rows(draft)
    ends = sorted({end for span in draft.spans for end in span if abs(end) != OPEN})
    die = _stated_die(draft, ends) or nearby_die(draft) or _implied_die(draft, ends)
    if die.digits and 0 < ends[0] < _LOWEST_OF_TWO_DIGITS:
        return _counted_from_one(draft, die, ends[-1])
    if len(die.sides) > 1 or die.bonus:
        return die
    if (as_digits := digit_die(die.high)) and _is_numbered_as(as_digits, ends):
        return as_digits
    if die.high in _PERCENTILE_SIDES and (ends[0], ends[-1]) == (0, die.high - 1):
        _count_zero_as_highest(draft, die)
    return die


def _is_numbered_as(die: Die, ends: list[int]) -> bool:
    """Whether rows start at 11 and skip 17 to 20, say, though their die is not called d66."""
    return len(ends) >= _FEWEST_ENDS_OF_DIGITS and ends[0] == die.low and {*ends} <= {*die.faces}


def nearby_die(draft: Draft) -> Die | None:
    """A die from the prose or headings above a table, if it fits the rows exactly."""
    dice = [die for text in (draft.lead, *reversed(draft.headings)) for die in dice_in(text)]
    return next((die for die in dice if _fits(die, draft)), None)


def _fits(die: Die, draft: Draft) -> bool:
    if not draft.keyed:
        return len(die.faces) == len(draft.rows)
    lows, highs = zip(*draft.spans, strict=True)
    return (
        min(lows) in (die.low, -OPEN) and max(highs) in (die.high, OPEN) and max(lows) <= die.high
    )


def _stated_die(draft: Draft, ends: list[int]) -> Die | None:
    """The die in the header of the rolls or else in the nearest heading, once it is checked."""
    header, die = draft.roll_header, draft.die
    in_header = looks_like_die(header)
    text = header if in_header else draft.heading
    if suffixed := _SUFFIXED.search(text):
        raise _unreadable(draft, suffixed[0])
    if die and die.digits and ends[0] >= _LOWEST_OF_TWO_DIGITS:
        return die
    parsed, other_words = header_die(header, draft.line)
    if in_header and (not parsed or _OTHER_ODDS.search(header)):
        raise _unreadable(draft, header)
    if len(separate_dice(text)) > 1 and (in_header or die in dice_in(text)):
        if fitting := _only_fitting_die(draft, text):
            return fitting
        if in_header:
            cause = f"{quote(text)} names several dice."
            raise ReadError(draft.line, f"{cause} Keep one. {_HOW_TO_WRITE}")
    if parsed and _MODIFIER.match(other_words):
        draft.warn(draft.line, f"{quote(header)} is read as a plain {die}.")
    return die


def _only_fitting_die(draft: Draft, text: str) -> Die | None:
    """Of the dice in a header such as `d6/d12`, the one that the rows are numbered for."""
    fitting = {die for die in separate_dice(text) if _fits(die, draft)}
    # A cell such as `2/3-4` has a roll for each die.
    if len(fitting) != 1 or any(len(row.spans) > 1 for row in draft.rows):
        return None
    die = fitting.pop()
    draft.warn(draft.line, f"{quote(text)} names several dice; the rows fit {die}.")
    return die


def _unreadable(draft: Draft, written: str) -> ReadError:
    return ReadError(draft.line, f"the die {quote(written)} cannot be read. {_HOW_TO_WRITE}")


def _counted_from_one(draft: Draft, die: Die, highest: int) -> Die:
    """A d66 whose rows run from 1 to 36, or from 1 to 66, plainly gives each number one chance."""
    cause = f"the rows are not numbered as a {die}"
    if highest not in (len(die.faces), die.high):
        fix = f"Number them from {die.low} to {die.high}, or name the die that they are for."
        raise ReadError(draft.line, f"{cause}. {fix}")
    draft.warn(draft.line, f"{cause}; each number counts once.")
    return Die((highest,))


def _number_rows(draft: Draft) -> Die:
    count = len(draft.rows)
    die = draft.die or nearby_die(draft) or Die((count,))
    if len(die.faces) != count:
        cause = f"{die} has {len(die.faces)} rolls for {count} unnumbered rows"
        draft.warn(draft.line, f"{cause}; read as d{count}.")
        die = Die((count,))
    for row, face in zip(draft.rows, die.faces, strict=True):
        row.spans = (Span(face, face),)
    return die


def _implied_die(draft: Draft, ends: list[int]) -> Die:
    """The die that the rolls suggest, with a warning unless they run from 1 to its last face."""
    low, high = ends[0], ends[-1]
    open_below = any(span.low == -OPEN for span in draft.spans)
    open_above = any(span.high == OPEN for span in draft.spans)
    certain = False
    fix = "Name the die above the rolls."
    if open_below and ends == _MISS_AND_HIT:
        die = Die((6, 6))
    elif low in _IMPLIED_COUNTS and high % low == 0 and high // low in _USUAL_SIDES:
        die = Die((high // low,) * low)
    elif low == 0 and high + 1 in _PERCENTILE_SIDES:
        die, certain = Die((high + 1,)), True
    elif low < 1:
        die = Die((high - low + 1,), low - 1)
    elif low > 1 and open_above and not open_below:
        raise ReadError(
            draft.line, f"no die is stated, and rolls from {low} up suggest none. {fix}"
        )
    else:
        die, certain = Die((high,)), not (open_below or open_above)
    if named := dice_in(draft.heading):
        draft.warn(
            draft.line, f"the rows do not fit the heading's {named[0]}; read as {die}. {fix}"
        )
    elif told := _TOLD_TO_ROLL.findall(draft.lead):
        draft.warn(draft.line, f"the rows do not fit the {told[-1]} above; read as {die}. {fix}")
    elif not certain:
        draft.warn(draft.line, f"no die is stated; read as {die}. {fix}")
    return die


def _count_zero_as_highest(draft: Draft, die: Die) -> None:
    for row in draft.rows:
        if any(span.low == 0 for span in row.spans):
            rest = (Span(span.low or 1, span.high) for span in row.spans if span.high)
            row.spans = (*rest, Span(die.high, die.high))
