"""Rewrites unusual layouts as a column of rolls beside columns of results."""

import re
from itertools import pairwise

from delvepress.content.tables.die import digit_die, split_die
from delvepress.content.tables.draft import Row
from delvepress.content.tables.headers import are_bounds
from delvepress.content.tables.rolls import Span, follows, parse_rolls, split_roll


def upright(rows: list[Row]) -> list[Row]:
    """Turns a table that runs sideways, and parts cells that hold both roll and result."""
    top = rows[0]
    across = [parse_rolls(cell) for cell in top.cells]
    across = across if across[0] else across[1:]
    down = any(parse_rolls(row.cells[0]) for row in rows[1:])
    if len(rows) > 1 and len(across) > 2 and _in_sequence(across) and not down:
        columns = zip(*(row.cells for row in rows), strict=True)
        return [Row(top.line, list(cells)) for cells in columns]
    body = rows if split_roll(top.cells[0])[0] else rows[1:]
    cells = []
    for line, text in ((row.line, cell) for row in body for cell in row.cells if cell):
        spans, mark, rest = split_roll(text)
        if not spans or not rest or not (mark or rest[0].isupper()):
            return rows
        cells.append((spans, Row(line, [text.removesuffix(rest).strip(" -–—=|"), rest])))
    cells.sort(key=lambda cell: cell[0])
    if len(cells) < 2 or not _in_sequence([spans for spans, _ in cells]):
        return rows
    title = [] if body is rows else [Row(top.line, [next(filter(None, top.cells)), ""])]
    return title + [row for _, row in cells]


def _in_sequence(rolls: list[tuple[Span, ...]]) -> bool:
    return all(rolls) and all(follows(a[-1].high, b[0].low) for a, b in pairwise(rolls))


def as_one_roll(head: Row, body: list[Row]) -> tuple[Row, list[Row]]:
    """Rewrites a roll that is spread out: Min and Max, or the two dice of a d66."""
    names = head.cells
    for i in range(len(names) - 1):
        unnamed = not i and len(names) > 2 and not any(names)
        if (are_bounds(names[i], names[i + 1]) and parse_rolls(body[0].cells[i])) or (
            unnamed
            and len(body) > 1
            and _in_sequence([parse_rolls("-".join(c[:2])) for _, c in body])
        ):
            return Row(head.line, [*names[:i], "Roll", *names[i + 2 :]]), [
                Row(line, [*c[:i], "-".join(filter(None, c[i : i + 2])), *c[i + 2 :]])
                for line, c in body
            ]
    die = split_die(names[0], head.line)[0]
    if die and die.digits and names[1:] == [str(n) for n in range(1, die.sides[-1] + 1)]:
        return Row(head.line, [names[0], ""]), [
            Row(line, [f"{cells[0][:1]}{units}", cell])
            for line, cells in body
            for units, cell in enumerate(cells[1:], 1)
        ]
    if die and die.digits and all(re.fullmatch(r"\d[-–,./ ]+\d", c[0]) for _, c in body):
        return head, [Row(line, [c[0][0] + c[0][-1], *c[1:]]) for line, c in body]
    if len(names) > 2 and all(re.fullmatch(r"[1-9]?,[1-9]", f"{c[0]},{c[1]}") for _, c in body):
        rows, tens = [], ""
        for line, cells in body:
            tens = cells[0] or tens
            rows.append(Row(line, [tens + cells[1], *cells[2:]]))
        pair = digit_die(int(rows[-1].cells[0]))
        if pair and [row.cells[0] for row in rows] == [str(face) for face in pair.faces]:
            return Row(head.line, [str(pair), *names[2:]]), rows
    return head, body
