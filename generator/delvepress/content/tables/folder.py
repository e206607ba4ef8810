"""Reads the table files of one folder, and follows the links between them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from delvepress.content.files import MAX_BYTES, read_bytes
from delvepress.content.tables.cells.die import parse_die
from delvepress.content.tables.errors import DeadLink, ReadError, quote
from delvepress.content.tables.folder_files import FolderFiles, is_note
from delvepress.content.tables.link import Link, Pieces, fold
from delvepress.content.tables.table import (
    AnyTable,
    RandomTable,
    RefusedTable,
    TableFile,
    TableRow,
)
from delvepress.errors import InputError, warn

MAX_TIMES = 20  # that one link rolls
_MOST_FOUNDRY_BYTES = 10 * MAX_BYTES
_ANY_CELL = "xy"  # Obsidian's flag for a random cell, in place of a column's name


@dataclass(frozen=True)
class Target:
    """What a link rolls on."""

    file: TableFile
    table: RandomTable
    # Each group of columns gives a result of its own, with its cells joined.
    column_groups: tuple[tuple[int, ...], ...]
    # How often to roll, with the odds of each number.
    times: dict[int, int]


def read_tables(path: Path) -> tuple[RandomTable, ...]:
    """Every random table in the file that can be read: at least one, or else an `InputError`.

    A table that is refused beside others is logged as a warning.
    """
    file = read_table_file(path)
    for warning in file.warnings:
        warn(warning)
    return tuple(table for table in file.tables if isinstance(table, RandomTable))


def read_table_file(path: Path) -> TableFile:
    """A file's tables, with their links checked within its theme's folder or else its own."""
    folder = TableFolder(_root_of(path))
    file = folder.read(path)
    tables: list[AnyTable] = list(file.tables)
    for index, table in enumerate(tables):
        if isinstance(table, RandomTable):
            tables[index] = folder.checked(file, table)
    return replace(file, tables=tuple(tables))


def _root_of(path: Path) -> Path:
    with suppress(OSError, ValueError, RuntimeError):  # reading the file will name the cause
        for folder in (path.parent.resolve() / path.name).parents:
            if (folder / "theme.yaml").is_file():
                return folder
    return path.parent


class TableFolder:
    """Reads each file once, and no file outside `root` that a link names."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files = FolderFiles(root)
        self._read: dict[Path, TableFile | InputError] = {}
        self._targets: dict[tuple[Path, Link], Target | DeadLink] = {}

    def read(self, path: Path) -> TableFile:
        """A file with at least one table that can be read, or else an `InputError`."""
        # Imported here, as every start loads a theme and few read a table.
        from delvepress.content.tables.formats import read_file

        key = path.absolute()
        if key not in self._read:
            try:
                self._read[key] = read_file(path)
            except InputError as error:
                self._read[key] = error
        file = self._read[key]
        if isinstance(file, InputError):
            raise file
        reasons = [table.reason for table in file.tables if isinstance(table, RefusedTable)]
        if len(reasons) == len(file.tables):
            raise InputError("\n".join(reasons))
        return file

    def checked(self, file: TableFile, table: RandomTable) -> RandomTable:
        """The table with a warning for each dead link, and with text for what is no link."""
        warnings = list(table.warnings)
        rows = []
        for row in table.rows:
            if row.pieces:
                pieces = tuple(self._checked(file, row, cell, warnings) for cell in row.pieces)
                results = tuple("".join(map(str, cell)) for cell in pieces)
                row = replace(row, results=results, pieces=pieces)
            rows.append(row)
        return replace(table, rows=tuple(rows), warnings=tuple(dict.fromkeys(warnings)))

    def _checked(self, file: TableFile, row: TableRow, cell: Pieces, warnings: list[str]) -> Pieces:
        pieces = list(cell)
        for index, link in enumerate(cell):
            if isinstance(link, str):
                continue
            about = f"{file.path}:{row.line}: the link to {quote(link.label)}"
            target = self.follow(file, link)
            if isinstance(target, Target) and not link.rolls:
                pieces[index] = link.label
                fix = "To roll on that table, write it like `dice: [[Note#Heading]]`."
                warnings.append(f"{about} is printed as those words. {fix}")
            elif isinstance(target, Target):
                pieces[index] = replace(link, optional=False)
                if link.note and target.file is file and not is_note(file.path, link.note):
                    cause = f"there is no note {quote(link.note)}"
                    warnings.append(f"{about} is followed within this file, as {cause}.")
            elif link.optional:
                pieces[index] = link.label
            else:
                warnings.append(f"{about} leads nowhere: {target}")
        return tuple(pieces)

    def follow(self, file: TableFile, link: Link) -> Target | DeadLink:
        """Where a link in a file leads, or why it leads nowhere."""
        key = (file.path, replace(link, optional=False))
        if key not in self._targets:
            try:
                holder, table = self._find(file, link)
                self._targets[key] = Target(holder, table, _columns(table, link), _times(link))
            except DeadLink as dead:
                self._targets[key] = dead
        return self._targets[key]

    def _find(self, file: TableFile, link: Link) -> tuple[TableFile, RandomTable]:
        if link.scope == "foundry":
            return self._foundry_table(file, link)
        if link.note:
            file = self._note(file, link)
        found: list[AnyTable] = list(file.tables)
        if link.key:
            found = file.by_key.get(link.key, [])
        if not found:
            raise DeadLink(f"{file.path.name} has no such table. Correct the link.")
        if len(found) > 1:
            fix = "Put a line such as `^gems` under one, and link to that."
            raise DeadLink(f"it names {len(found)} tables in {file.path.name}. {fix}")
        return file, _readable(found[0])

    def _note(self, file: TableFile, link: Link) -> TableFile:
        path = self._files.note(link.note, file.path)
        # One that is not found may be this note, which links to itself and was renamed.
        if path is file.path or (not path and link.key in file.by_key):
            return file
        if not path:
            raise DeadLink(f"there is no note {quote(link.note)} in {self._files}. Copy it there.")
        try:
            return self.read(path)
        except InputError as error:
            raise DeadLink(str(error).splitlines()[0]) from None

    def _foundry_table(self, file: TableFile, link: Link) -> tuple[TableFile, RandomTable]:
        """Finds a table by its id or, since an export may lose that, by its name."""
        for key in filter(None, (link.key, link.second_key)):
            found = [(file, table) for table in file.by_key.get(key, ())]
            if not found:
                found = [(f, table) for f in self._foundry_files for table in f.by_key.get(key, ())]
            if len(found) > 1 and key == link.second_key:
                raise DeadLink(f"{len(found)} tables have that name. Rename all but one.")
            if found:
                return found[0][0], _readable(found[0][1])
        raise DeadLink(f"there is no such table in {self._files}. Export it from Foundry to there.")

    @cached_property
    def _foundry_files(self) -> list[TableFile]:
        files, left = [], _MOST_FOUNDRY_BYTES
        for path in self._files.foundry_files():
            if left > 0:
                with suppress(InputError):  # most JSON is no table
                    data = read_bytes(path)
                    left -= len(data)
                    if b"results" in data.replace(b"\0", b""):
                        files.append(self.read(path))
        return files


def _readable(table: AnyTable) -> RandomTable:
    if isinstance(table, RefusedTable):
        raise DeadLink(f"that table is not read. {table.reason}")
    return table


def _columns(table: RandomTable, link: Link) -> tuple[tuple[int, ...], ...]:
    indexes = range(len(table.columns))
    named = [index for index in indexes if fold(table.columns[index]) == fold(link.column)]
    groups: list[tuple[int, ...]]
    if named:
        groups = [(named[0],)]
    elif link.column == _ANY_CELL:
        groups = [(index,) for index in indexes]
    elif link.column:
        columns = ", ".join(table.columns)
        raise DeadLink(f"it has no column {quote(link.column)}. Choose from: {columns}.")
    else:
        groups = [tuple(indexes)]
    if not any(row.results[index] for row in table.rows for group in groups for index in group):
        raise DeadLink(f"the column {quote(link.column)} is empty. Fill it in.")
    return tuple(groups)


def _times(link: Link) -> dict[int, int]:
    if link.times in map(str, range(1, MAX_TIMES + 1)):
        return {int(link.times): 1}
    with suppress(ReadError):
        die = parse_die(link.times, 0)
        if die and die.low >= 1 and die.high <= MAX_TIMES:
            return {face: die.ways(index, index) for index, face in enumerate(die.faces)}
    fix = f"Write a number or a die that gives 1 to {MAX_TIMES}."
    raise DeadLink(f"it cannot be rolled {quote(link.times)} times. {fix}")
