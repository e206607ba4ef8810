"""Turns a file's drafts into its tables, each read with its warnings or refused with its reason."""

import re
from collections import defaultdict
from pathlib import Path

from delvepress.content.tables.cells.die import Die
from delvepress.content.tables.cells.enrichers import UNRESOLVED
from delvepress.content.tables.cells.markup import describe
from delvepress.content.tables.draft import Draft, Line
from delvepress.content.tables.equal_odds import check_equal_odds
from delvepress.content.tables.errors import ReadError, check_length, check_values, quote
from delvepress.content.tables.link import has_link
from delvepress.content.tables.odds import unread_roll, weigh
from delvepress.content.tables.selection import join_pieces, random_tables, table_names
from delvepress.content.tables.stated_die import settle_die
from delvepress.content.tables.table import AnyTable, RandomTable, RefusedTable, TableFile, TableRow

_MOST_WARNINGS = 40
# Enough for a few rows of 1000d1000, or any table on everyday dice.
_MOST_EFFORT = 12_000_000
_TYPE_IT = "Type the words that it stands for."
_DITTO = re.compile(r"""["“”„〃]|''|\W*(?:ditto|(?:same )?as above)\W*""", re.I)
_ROLL_AGAIN = re.compile(
    r"re-?roll\W*$|(?:re-?)?roll (?:again|twice|(?:\w+ ){0,3}on .*table)", re.I
)


def catalog(drafts: list[Draft], path: Path) -> TableFile:
    """Raises `ReadError` if the file is past a limit or holds no table, not even a refused one."""
    for draft in drafts:
        _drop_empty_rows(draft)
    drafts = join_pieces([d for d in drafts if d.rows or d.refusal or d.unread_rolls])
    listed = random_tables(drafts)
    if not listed:
        raise ReadError(
            1,
            "no random table was found. Write one as a table, a list, or lines such as "
            "`1-2 Rats` under `d6 Encounters`.",
        )
    if len(listed) == 1:
        _refuse_odd_rows(listed[0])
    places = set(map(id, listed))
    unlisted = [draft for draft in drafts if id(draft) not in places]
    # A block id marks a list as one that links may roll on, however little it looks like a table.
    linkable = [draft for draft in unlisted if any(key.startswith("^") for key in draft.keys)]
    names = table_names(listed, path.stem) + table_names(linkable, path.stem)
    finisher = _Finisher(path)
    tables = []
    by_key = defaultdict(list)
    for draft, name in zip(listed + linkable, names, strict=True):
        tables.append(finisher.finish(draft, name))
        for key in draft.keys:
            by_key[key].append(tables[-1])
    del tables[len(listed) :]
    warnings = [
        f"{table.reason} The table {quote(table.name)} is not read."
        for table in tables
        if isinstance(table, RefusedTable)
    ]
    warnings += [_passed_over(path, d) for d in unlisted if d.ranged or d.unread_rolls]
    return TableFile(path, tuple(tables), dict(by_key), tuple(warnings))


def _drop_empty_rows(draft: Draft) -> None:
    for row in draft.rows:
        # Foundry's table importer puts a description after `###`.
        row.results = [describe(*text.partition(" ### ")[::2]) for text in row.results]
        if row.spans and not any(row.results):
            draft.warn(row.line, "this row has no result, so it is left out.")
    draft.rows = [row for row in draft.rows if any(row.results)]


def _refuse_odd_rows(draft: Draft) -> None:
    """Refuses rows that a chapter is forgiven, since a lone table has no notes or prose in it."""
    if draft.overfull_rows:
        draft.refuse(*draft.overfull_rows[0])
    if draft.unread_rolls:
        error = unread_roll(draft.unread_rolls[0])
        draft.refuse(error.line, str(error))


def _passed_over(path: Path, draft: Draft) -> str:
    cause = f"the table with the column {quote(draft.roll_header)} is passed over."
    fix = "If it is random, head that column with its die."
    return _located(path, draft, Line(draft.line, f"{cause} {fix}"))


def _located(path: Path, draft: Draft, message: Line) -> str:
    if draft.sheet:
        return f"{path}:{message.number}: sheet {quote(draft.sheet)}: {message.text}"
    return f"{path}:{message.number}: {message.text}"


class _Finisher:
    """Finishes the tables of one file, and holds them together to the file's limits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = 0
        self.effort = 0

    def finish(self, draft: Draft, name: str) -> AnyTable:
        try:
            die = _die(draft)
        except ReadError as error:
            return self._refused(draft, name, error)
        self._count(draft, die)
        try:
            rows = weigh(draft, die)
        except ReadError as error:
            return self._refused(draft, name, error)
        columns = _column_names(draft, len(rows[0].results))
        if die.high == 1 and not draft.die:
            draft.warn(draft.line, "this table has one row. Put each result on a line of its own.")
        for row in rows:
            _check_results(draft, columns, row)
        warnings = tuple(_located(self.path, draft, warning) for warning in _warnings(draft))
        return RandomTable(name, str(die), columns, rows, warnings)

    def _refused(self, draft: Draft, name: str, error: ReadError) -> RefusedTable:
        return RefusedTable(name, _located(self.path, draft, Line(error.line, str(error))))

    def _count(self, draft: Draft, die: Die) -> None:
        self.values += sum(len(row.results) * len(row.spans) for row in draft.rows)
        check_values(self.values, draft.line)
        self.effort += len(draft.rows) * die.effort
        if self.effort > _MOST_EFFORT:
            cause = f"this is over the limit of rows for a die as large as {die}."
            raise ReadError(draft.line, f"{cause} Use fewer dice.")


def _die(draft: Draft) -> Die:
    if draft.refusal:
        raise ReadError(*draft.refusal)
    if not draft.rows:
        raise unread_roll(draft.unread_rolls[0])
    if not draft.keyed:
        check_equal_odds(draft)
    return settle_die(draft)


def _column_names(draft: Draft, width: int) -> tuple[str, ...]:
    names = []
    for number, header in enumerate(draft.columns or [""] * width, 1):
        if header and not has_link(header):
            names.append(header)
        elif width == 1:
            names.append("Result")
        else:
            names.append(f"Result {number}")
    return tuple(names)


def _check_results(draft: Draft, columns: tuple[str, ...], row: TableRow) -> None:
    for column, result in zip(columns, row.results, strict=True):
        check_length(result, row.line)
        if not result:
            draft.warn(row.line, f"this row has nothing under {quote(column)}.")
        elif UNRESOLVED.search(result):
            draft.warn(row.line, f"{quote(result)} holds a link that is not followed. {_TYPE_IT}")
        elif _DITTO.fullmatch(result):
            draft.warn(row.line, f"{quote(result)} is printed, and not the row above. {_TYPE_IT}")
        elif _ROLL_AGAIN.match(result):
            fix = "Remove the row, or make it a `dice:` link."
            draft.warn(row.line, f"{quote(result)} is printed, and nothing is rolled. {fix}")


def _warnings(draft: Draft) -> list[Line]:
    by_line = sorted(dict.fromkeys(draft.warnings), key=lambda warning: warning.number)
    warnings = draft.overfull_rows + by_line
    if len(warnings) > _MOST_WARNINGS:
        more = f"and {len(warnings) - _MOST_WARNINGS} more warnings from here on."
        warnings[_MOST_WARNINGS:] = [Line(warnings[_MOST_WARNINGS].number, more)]
    return warnings
