"""Works out which columns hold rolls and which hold results."""

import re
from decimal import Decimal
from itertools import pairwise

from delvepress.content.tables.die import Die, split_die
from delvepress.content.tables.draft import Draft, Entry, Row
from delvepress.content.tables.faults import Fault, check_length, check_values, quote
from delvepress.content.tables.headers import is_weight, names_rolls
from delvepress.content.tables.rolls import Span, follows, is_dash, is_date, parse_rolls
from delvepress.content.tables.shapes import as_one_roll

_AMOUNT = re.compile(r"\d{1,6}(?:[.,]\d{1,4})? ?%?")
_PRICE = re.compile(r"cost|price|value|gp|lbs?|kg|slots?", re.I)
_MODIFIED = re.compile(r"^[+*×/]|\b(?:drop|keep|highest|lowest|(?:dis)?advantage)\b", re.I)
_UNREAD_DIE = re.compile(r"\d*d\d+[a-z!<>=]{1,3}\d*|\d*dF|\d*d0", re.I)


def read_columns(header: Row | None, body: list[Row]) -> list[Draft]:
    head = header or Row(body[0].line, [""] * len(body[0].cells))
    head, body = as_one_roll(head, body)
    used = [i for i in range(len(head.cells)) if any(row.cells[i] for row in body)]
    keys = _roll_columns(head, body, used)
    if not keys:
        return [_unkeyed(head, body, used)]
    drafts: list[Draft] = []
    values = 0
    for key, results, shared in _groups(keys, used):
        values += len(results) * len(body)
        check_values(values, head.line)
        draft = _keyed(head, body, key, results)
        if shared:
            draft.label = head.cells[key]
        if drafts and not shared and _is_fold(drafts[-1], draft):
            drafts[-1].absorb(draft)
        else:
            drafts.append(draft)
    return drafts


def _roll_columns(head: Row, body: list[Row], used: list[int]) -> list[int]:
    keys: list[int] = []
    last = None
    for index in used:
        name = head.cells[index]
        cells = [row for row in body if row.cells[index] and not is_dash(row.cells[index])]
        rolls = [spans for row in cells if (spans := parse_rolls(row.cells[index]))]
        named = names_rolls(name, head.line)
        first = index == used[0] and len(used) > 1
        dates = [row for row in cells if is_date(row.cells[index])]
        if named and first and len(cells) < 10_000:
            # A date that has been formatted as a number again is a count of days.
            dates += [row for row in cells if re.fullmatch(r"4[3-9]\d{3}", row.cells[index])]
        if dates and (named or (first and (rolls or not name))):
            raise Fault(
                dates[0].line,
                f"{quote(dates[0].cells[index])} is a date; a spreadsheet has changed a range "
                "such as 1-2. Format the column as text and type the range again.",
            )
        if not rolls or len(rolls) * 2 < len(cells) or len(used) == 1:
            continue
        low, high = rolls[0][0].low, rolls[-1][-1].high
        steps = [follows(a[-1].high, b[0].low) for a, b in pairwise(rolls)]
        runs = sum(steps) * 5 >= len(steps) * 4
        rising = all(a[0].low < b[0].low for a, b in pairwise(rolls))
        ranged = any(span.low < span.high for spans in rolls for span in spans)
        if is_weight(name) and not ranged and not (name == "%" and runs):
            continue
        if first and name and not named and any(split_die(n, head.line)[0] for n in head.cells[:3]):
            fits = ranged and runs
        elif first:
            fits = named or runs or (ranged and rising) or (not name and _is_numbering(rolls))
        elif not keys:
            fits = (named and runs) or bool(split_die(name, head.line)[0]) or (runs and ranged)
        else:
            folded = last is not None and runs and follows(last, low)
            twin = name == head.cells[keys[0]] and rising and index != used[-1]
            beside = index - 1 == keys[-1] and runs and ranged and high == last
            own = bool(split_die(name, head.line)[0]) and rising
            fits = index != used[-1] and (own or twin or beside or (folded and not name))
        if fits:
            keys.append(index)
            last = high
    return keys


def _is_numbering(rolls: list[tuple[Span, ...]]) -> bool:
    """With no header, `10,Gold` and `2,Gems` could as well be amounts."""
    lows = [spans[0].low for spans in rolls]
    return min(lows) <= 2 and len(set(lows)) * 3 > len(lows) * 2 - 1


def _groups(keys: list[int], used: list[int]) -> list[tuple[int, list[int], bool]]:
    """Each column of rolls with its results, and whether it shares them with a neighbour."""
    rolls = set(keys)
    if len(keys) == 1:
        return [(keys[0], [index for index in used if index not in rolls], False)]
    runs: list[tuple[list[int], list[int]]] = [([], [])]
    for index in used:
        if index in rolls and all(runs[-1]):
            runs.append(([], []))
        runs[-1][index not in rolls].append(index)
    return [(key, results, len(own) > 1) for own, results in runs for key in own if results]


def _keyed(head: Row, body: list[Row], key: int, results: list[int]) -> Draft:
    name = head.cells[key]
    die, rest = split_die(name, head.line)
    draft = Draft(head.line, columns=[head.cells[index] for index in results], die=die)
    draft.sure = not name or names_rolls(name, head.line)
    if _UNREAD_DIE.fullmatch(name) and not die:
        draft.sure = True
        draft.faults.append(
            (
                head.line,
                f"the die {quote(name)} cannot be read. Write it like d20, 2d6 or d66.",
            )
        )
    elif die and _MODIFIED.search(rest):
        draft.warn(head.line, f"{quote(name)} is read as a plain {die}.")
    elif die and len(results) == 1 and not draft.columns[0]:
        draft.columns = [rest]
    elif not draft.sure:
        draft.warn(head.line, f"the column {quote(name)} is read as the roll.")
    for column in filter(is_weight, draft.columns):
        draft.warn(head.line, f"the rolls give the odds; the column {quote(column)} does not.")
    for line, cells in body:
        roll, texts = cells[key], [cells[index] for index in results]
        if spans := parse_rolls(roll):
            draft.entries.append(Entry(line, texts, spans))
        elif not any(texts):
            if roll and not is_dash(roll):
                draft.warn(line, f"{quote(roll)} is not a row, so it is left out.")
        elif not roll and draft.entries:
            _wrap(draft, line, texts)
        elif not roll or is_dash(roll):
            draft.warn(line, f"{quote(max(texts, key=len))} has no roll, so it is left out.")
        else:
            draft.faults.append(
                (line, f"{quote(roll)} is not a roll. Write it like 3, 4-6 or 10+.")
            )
    if not draft.sure and not draft.entries:
        draft.faults.clear()
    return draft


def _wrap(draft: Draft, line: int, texts: list[str]) -> None:
    entry = draft.entries[-1]
    entry.results = [f"{a} {b}".strip() for a, b in zip(entry.results, texts, strict=True)]
    check_length(max(entry.results, key=len), line)
    draft.warn(line, f"{quote(max(texts, key=len))} has no roll, so it joins the row above.")


def _is_fold(left: Draft, right: Draft) -> bool:
    """The right half of a folded table has rolls that the left has not."""
    return (
        left.keyed
        and right.keyed
        and len(left.columns) == len(right.columns)
        and right.die in (None, left.die)
        and right.entries[0].spans[0].low > left.entries[0].spans[-1].high
        and (
            right.entries[0].spans[0].low > left.entries[-1].spans[0].low
            or left.columns == right.columns
        )
    )


def _unkeyed(head: Row, body: list[Row], used: list[int]) -> Draft:
    draft = Draft(head.line, sure=False)
    weights = _weight_column(head, body, used)
    results = [index for index in used if index != weights]
    draft.columns = [head.cells[index] for index in results]
    draft.entries = [Entry(line, [cells[index] for index in results]) for line, cells in body]
    if weights is not None:
        _weigh(draft, [row.cells[weights] for row in body])
        draft.warn(head.line, f"the column {quote(head.cells[weights])} is read as the odds.")
    elif len(results) == 1:
        draft.die, draft.columns[0] = split_die(draft.columns[0], head.line)
    elif (die := split_die(draft.columns[0], head.line))[0] and not die[1]:
        draft.sure = True
        draft.warn(head.line, f"the column under {die[0]} holds no rolls, so rows count once each.")
    else:
        draft.lead = " ".join(draft.columns)
    return draft


def _weight_column(head: Row, body: list[Row], used: list[int]) -> int | None:
    # In a list of equipment, Weight is what a thing weighs.
    priced = any(_PRICE.fullmatch(name) for name in head.cells)
    for index in used if len(used) > 1 else []:
        name = head.cells[index]
        cells = [row.cells[index] for row in body]
        percents = not name and all(cell.endswith("%") for cell in cells)
        named = is_weight(name) and not (priced and name.lower() == "weight")
        if (named or percents) and all(_AMOUNT.fullmatch(cell or "1") for cell in cells):
            return index
    return None


def _weigh(draft: Draft, cells: list[str]) -> None:
    amounts = [Decimal(cell.rstrip("% ").replace(",", ".") or 1) for cell in cells]
    scale = next(10**n for n in range(5) if all(amount * 10**n % 1 == 0 for amount in amounts))
    total = 0
    for entry, amount in zip(draft.entries, amounts, strict=True):
        if ways := int(amount * scale):
            entry.spans = (Span(total + 1, total + ways),)
            total += ways
        else:
            draft.warn(entry.line, "this row has no chance, so it is left out.")
    draft.entries = [entry for entry in draft.entries if entry.spans]
    draft.die = Die((total,)) if total else None
