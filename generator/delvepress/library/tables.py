"""The files of random tables in an output folder's `tables/`."""

from pathlib import Path, PureWindowsPath

from delvepress.content.files import MAX_BYTES, read_bytes
from delvepress.content.tables import TableFile, read_table_file
from delvepress.errors import InputError
from delvepress.library.root import MissingError, Root, free_name
from delvepress.store.disk import locked, write_whole, writing_to
from delvepress.store.names import slug

TABLES = "tables"


class Tables:
    def __init__(self, root: Root) -> None:
        self._root = root

    def names(self) -> list[str]:
        return [path.name for path in self._root.find(f"{TABLES}/*")]

    def path(self, name: str) -> Path:
        if name not in self.names():
            raise MissingError(f"There is no table file '{name}' in the output folder.")
        return self._root.folder(TABLES) / name

    def read(self, name: str) -> TableFile:
        return read_table_file(self.path(name))

    def add(self, file_name: str, data: bytes) -> str:
        """Keeps a file that has a table, under a name that no other has. Returns that name."""
        given = PureWindowsPath(file_name)  # which takes either slash
        if len(data) > MAX_BYTES:
            limit = f"{MAX_BYTES // 1_000_000} MB"
            raise InputError(f"{given.name}: the file is over the limit of {limit}.")
        suffix, folder = f".{slug(given.suffix)}".rstrip("."), self._root.folder(TABLES)

        def taken(stem: str) -> bool:
            path = folder / f"{stem}{suffix}"
            return path.exists() and (not path.is_file() or read_bytes(path) != data)

        with writing_to(folder), locked(folder):
            path = folder / f"{free_name(given.stem, 'table', taken)}{suffix}"
            is_new = not path.exists()
            write_whole(path, data)
            try:
                read_table_file(path)
            except InputError as error:
                if is_new:
                    path.unlink()
                raise InputError(str(error).replace(str(path), given.name)) from None
        return path.name
