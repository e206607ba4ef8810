"""The bundled themes, and the user's own in an output folder's `themes/`."""

import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from delvepress.content.tables import choose_table
from delvepress.content.theme.files import THEME_FILE, editions, find_theme, newest_editions
from delvepress.content.theme.loader import load_theme
from delvepress.content.yaml_loader import MAX_NESTING, load_yaml
from delvepress.errors import InputError
from delvepress.library.root import FieldError, MissingError, Root, free_name
from delvepress.library.tables import Tables
from delvepress.library.yaml_writer import as_yaml
from delvepress.model.labyrinth import Dungeon
from delvepress.store.disk import locked, write_whole, writing_to

THEMES = "themes"


class Themes:
    def __init__(self, root: Root, tables: Tables) -> None:
        self._root, self._tables = root, tables

    def bundled(self) -> list[str]:
        return list(editions())

    @staticmethod
    @cache
    def about(edition: str) -> str:
        """What a bundled theme says of itself, without the wait of loading it."""
        return str(load_yaml(editions()[edition] / THEME_FILE).get("about", ""))

    def own(self) -> list[str]:
        return [path.parent.name for path in self._root.find(f"{THEMES}/*/{THEME_FILE}")]

    def find(self, name: str) -> str:
        """What to give the API as `theme`. A bare name is its newest edition."""
        newest = newest_editions()
        if name in newest or name in editions():
            return newest.get(name, name)
        if name not in self.own():
            raise MissingError(f"There is no theme '{name}', bundled or in {THEMES}/.")
        self.check(folder := self._root.at(THEMES, name))
        return str(folder)

    def check(self, folder: Path) -> None:
        """Raises unless a theme, and each that it extends, is bundled or in the output folder."""
        for _ in range(MAX_NESTING):
            if folder in editions().values():
                return
            if not self._root.holds(folder / THEME_FILE):
                raise InputError(f"The theme {folder} is outside the output folder. Copy it there.")
            if not isinstance(base := load_yaml(folder / THEME_FILE, []).get("extends"), str):
                return
            folder = find_theme(base, folder)

    def of(self, dungeon: Dungeon) -> str | None:
        """The folder of the user's theme that made a dungeon. A bundled one needs none."""
        if not (dungeon.origin and dungeon.origin.theme_digest):
            return None
        for name in self.own():
            with suppress(InputError):
                heading = load_yaml(self._root.at(THEMES, name, THEME_FILE), [])
                if heading.get("name", name) == dungeon.theme:
                    return self.find(name)
        raise InputError(
            f"Your theme '{dungeon.theme}' made this dungeon. To change it here, copy that "
            f"theme's folder into {self._root.at(THEMES)}."
        )

    def add(self, title: str, base: str, use: str, file: str, choice: dict[str, str]) -> str:
        """Makes a theme that is `base`, with a file's table as its table `use`. Returns its name.

        `choice` has the `table`, `column` and `mode`. No theme is changed: dungeons need theirs.
        """
        extends = f"../{base}" if base in self.own() else self.find(base)
        self.find(base)
        source, themes = self._tables.path(file), self._root.at(THEMES)
        table = choose_table(self._tables.read(file).tables, choice.get("table"), file)
        has_links = any(row.pieces for row in table.rows)
        theme = {"extends": extends, "tables": {use: {"file": file, **choice}}}
        bundled = newest_editions()
        with writing_to(themes), locked(themes):
            name = free_name(title, "mine", lambda it: it in bundled or (themes / it).exists())
            (folder := themes / name).mkdir()
            try:
                for copied in self._tables.names() if has_links else [file]:
                    shutil.copyfile(source.with_name(copied), folder / copied)
                write_whole(folder / THEME_FILE, as_yaml(theme))
                load_theme(folder)
            except (InputError, OSError) as error:
                shutil.rmtree(folder)
                raise FieldError.of("use", str(error).replace(f"{folder}/", "")) from None
        return name
