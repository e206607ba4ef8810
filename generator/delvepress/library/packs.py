"""An output folder's packs. Each is a folder in `packs/`, with a recipe and all that it builds."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from delvepress.build.recipe_loader import load_recipe
from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.content.files import LARGEST_PICTURE, MAX_BYTES, files_below, read_bytes
from delvepress.content.system import bundled_name
from delvepress.content.theme.files import find_theme, path_beside
from delvepress.content.yaml_loader import load_yaml
from delvepress.dice import digest
from delvepress.errors import InputError, warn
from delvepress.library.discards import Discards
from delvepress.library.dungeons import Dungeons, check_version
from delvepress.library.root import FieldError, MissingError, Root, free_name
from delvepress.library.themes import Themes
from delvepress.library.yaml_writer import as_yaml, plain
from delvepress.render.book.design import PAPER_OF
from delvepress.store.disk import file_hash, locked, sha256, write_whole, writing_to
from delvepress.store.manifest import AboutPack, read_manifest
from delvepress.store.names import slug

PACKS, RECIPE = "packs", "pack.yaml"
BOOK = "book"  # the part of a build that is not a wiki
_DRAFT = ".delvepress-draft.yaml"
_UP = "../../"  # from a pack's folder to the output folder
_FAULT = re.compile(rf".*?{re.escape(_DRAFT)}, line \d+: (\w+): (.*)")
Tree = dict[str, Any]


def usual_paper(trim: str) -> str:
    """The paper of a recipe that names this trim and no paper."""
    return next((paper for known, paper in PAPER_OF.items() if known == trim), "a4")


@dataclass(frozen=True)
class KeptPack:
    name: str
    version: str
    recipe: Tree  # as it is written, with every value as text

    @property
    def title(self) -> str:
        return str(self.recipe.get("title") or self.name)

    @property
    def members(self) -> list[str | None]:
        """For each entry, the name of its kept dungeon, or None if the recipe rolls it."""
        paths = (str(entry.get("saved", "")) for entry in self.recipe["dungeons"])
        return [path.removeprefix(_UP) if path.startswith(_UP) else None for path in paths]

    @property
    def wikis(self) -> list[str]:
        """The folder of each wiki that the recipe asks for."""
        asked = self.recipe.get("wiki") or []
        targets = asked if isinstance(asked, list) else str(asked).replace(",", " ").split()
        return [f"wiki/{target}" for target in targets]


class Packs:
    def __init__(self, root: Root, dungeons: Dungeons, themes: Themes) -> None:
        self._root, self._dungeons, self._themes = root, dungeons, themes
        self._discards = Discards(root)

    def names(self) -> list[str]:
        return [path.parent.name for path in self._root.find(f"{PACKS}/*/{RECIPE}")]

    def readable(self) -> Iterator[KeptPack]:
        for name in self.names():
            with suppress(InputError):
                yield self.open(name)

    def open(self, name: str) -> KeptPack:
        version = sha256(read_bytes(path := self._recipe(name)))
        recipe = plain(load_yaml(path))
        entries = recipe.get("dungeons") or []
        recipe["dungeons"] = entries if isinstance(entries, list) else [entries]
        if not all(isinstance(it, dict) for it in (recipe.get("book") or {}, *recipe["dungeons"])):
            load_recipe(path)  # which says what is wrong
        return KeptPack(name, version, recipe)

    def start(self, title: str, settings: Tree) -> str:
        """Makes an empty pack, and returns its name."""
        if not title.strip():
            raise FieldError.of("title", "Give the pack a title.")
        with writing_to(packs := self._root.at(PACKS)), locked(packs):
            name = free_name(title, "pack", lambda it: (packs / it).exists())
            (packs / name).mkdir()
            try:
                _write(packs / name, {"title": title, "out": ".", **settings, "dungeons": []})
            except InputError:
                (packs / name).rmdir()
                raise
        return name

    def add(self, name: str, dungeon: str) -> None:
        """Adds a kept dungeon. That needs no version, as it can overwrite nothing."""
        self._dungeons.open(dungeon)
        with self._editing(name) as pack:
            if dungeon not in pack.members:
                pack.recipe["dungeons"].append({"saved": f"{_UP}{dungeon}"})

    def save(
        self,
        name: str,
        version: str,
        change: Callable[[Tree], None],
        cover: tuple[str, bytes] | None = None,
    ) -> None:
        """Changes a version of the recipe, if the result is sound. `cover` is a name and a file."""
        new: list[Path] = []
        try:
            with self._editing(name) as pack:
                check_version(version, pack.version)
                change(pack.recipe)
                if cover:
                    picture = self._recipe(name).with_name(_picture_name(*cover))
                    new += [] if picture.exists() else [picture]
                    write_whole(picture, cover[1])
                    pack.recipe["book"] = {**(pack.recipe.get("book") or {}), "cover": picture.name}
        except InputError:
            for picture in new:
                picture.unlink(missing_ok=True)
            raise

    def discard(self, name: str) -> None:
        """Moves its folder to a hidden one, from which `restore` brings it back."""
        with locked(self._recipe(name).parent.parent):
            self._discards.put(f"{PACKS}/{name}")

    def discarded(self) -> dict[str, str]:
        """The title of each, by the name that `restore` takes."""
        titles = {}
        for name in self._discards.find(f"{PACKS}/*/{RECIPE}"):
            titles[name] = name.rpartition("/")[2]
            with suppress(InputError):
                titles[name] = str(
                    load_yaml(self._root.at(name, RECIPE)).get("title") or titles[name]
                )
        return titles

    def restore(self, discarded: str) -> str:
        """Returns its name, which is a new one if another pack has taken its own."""
        if discarded not in self.discarded():
            raise MissingError("That pack is no longer among the discarded.")
        with writing_to(packs := self._root.at(PACKS)), locked(packs):
            if (packs / (name := discarded.rpartition("/")[2])).exists():
                name = free_name(name, "pack", lambda it: (packs / it).exists())
            self._discards.restore(discarded, f"{PACKS}/{name}")
        return name

    @contextmanager
    def _editing(self, name: str) -> Iterator[KeptPack]:
        path = self._recipe(name)
        # Not the pack's own lock, which a build holds for as long as its book takes.
        with writing_to(folder := self._root.folder(PACKS, name)), locked(folder.parent):
            pack, before = self.open(name), read_bytes(path)
            as_it_was = as_yaml(pack.recipe)
            yield pack
            if as_yaml(pack.recipe) == as_it_was:
                return
            self._check_paths(folder, {**pack.recipe, "dungeons": []})
            if before != as_it_was:
                copy = path.with_name(f"pack-as-you-wrote-it-{digest(before, size=3)}.yaml")
                write_whole(copy, before)
                warn(f"The recipe's comments and layout were yours, so they are in {copy.name}.")
            _write(folder, pack.recipe)

    def recipe_to_build(self, name: str) -> Path:
        """The recipe's path. It raises if a build would read outside the output folder."""
        pack = self.open(name)
        if not pack.members:
            raise InputError("The pack is empty. Add a dungeon to it first.")
        self._check_paths(folder := self._root.folder(PACKS, name), pack.recipe)
        return folder / RECIPE

    def _check_paths(self, folder: Path, recipe: Tree) -> None:
        for level in (recipe, *recipe["dungeons"]):
            if theme := level.get("theme"):
                self._themes.check(find_theme(str(theme), folder))
            for key in ("saved", "templates", "system"):
                typed = str(level.get(key, ""))
                if not typed or (key == "system" and bundled_name(typed)):
                    continue
                if not self._root.holds(path := path_beside(folder, typed)):
                    raise InputError(
                        f"The recipe's '{key}: {typed}' is outside the output folder. "
                        "Copy it there, or build the pack on the command line."
                    )
                self._root.folder(self._root.name_of(path.resolve()))

    def inputs(self, name: str) -> str:
        """A digest of its kept dungeons and its recipe, less the choice of wikis."""
        pack, hashes = self.open(name), []
        for member in filter(None, pack.members):
            with suppress(InputError, OSError):
                hashes.append(str(file_hash(self._root.at(member, DUNGEON_FILE))))
        return digest(as_yaml({**pack.recipe, "wiki": ""}), *hashes)

    def note_built(self, name: str, parts: Iterable[str], inputs: str) -> None:
        """Records what each part, `BOOK` or a wiki's folder, was built from."""
        with locked(self._root.folder(PACKS, name)):
            for part in parts:
                write_whole(self._note(name, part), inputs.encode())

    def outdated(self, name: str) -> list[str]:
        """The parts that were built from other inputs than it has now."""
        now = self.inputs(name).encode()
        notes = {part: self._note(name, part) for part in (BOOK, *self.open(name).wikis)}
        return [part for part, note in notes.items() if note.is_file() and read_bytes(note) != now]

    def _note(self, name: str, part: str) -> Path:
        return self._root.at(PACKS, name, f".built-{slug(part)}")

    def built(self, name: str) -> list[str]:
        """The pack's own files that a build has made, and the folder of each of its wikis."""
        manifest = read_manifest(self._root.folder(PACKS, name), AboutPack)
        made = [*manifest.files(), *self.open(name).wikis]
        return [file for file in made if self._root.at(PACKS, name, file).exists()]

    def files(self, name: str, made: str) -> dict[str, Path]:
        """One of `built`, or the cover picture, by its name; or each file in a wiki."""
        cover = (self.open(name).recipe.get("book") or {}).get("cover")
        if made not in (*self.built(name), cover) or not self._root.at(PACKS, name, made).exists():
            raise MissingError(f"The pack has no '{made}'. Build it first.")
        if (path := self._root.at(PACKS, name, made)).is_file():
            return {path.name: path}
        return {file: path / file for file in files_below(path)}

    def _recipe(self, name: str) -> Path:
        if name not in self.names():
            raise MissingError(f"There is no pack '{name}' in the output folder.")
        return self._root.at(PACKS, name, RECIPE)


def _picture_name(file_name: str, data: bytes) -> str:
    if len(data) > LARGEST_PICTURE:
        raise FieldError.of(
            "cover", f"The file is over the limit of {LARGEST_PICTURE // 1_000_000} MB."
        )
    return f"cover-{digest(data, size=4)}.{slug(PureWindowsPath(file_name).suffix) or 'picture'}"


def _write(folder: Path, recipe: Tree) -> None:
    """Writes the recipe if its settings are sound. A missing dungeon is for a build to report."""
    recipe = {key: recipe[key] for key in sorted(recipe, key=lambda key: key == "dungeons")}
    if len(data := as_yaml(recipe)) > MAX_BYTES:
        raise InputError(f"The recipe would be over the limit of {MAX_BYTES // 1_000_000} MB.")
    draft = folder / _DRAFT
    try:
        draft.write_bytes(as_yaml({**recipe, "dungeons": [{"kind": "site"}]}))
        load_recipe(draft)
    except InputError as error:
        found = filter(None, map(_FAULT.fullmatch, str(error).splitlines()))
        faults = {fault[1]: fault[2].replace(f"{folder}/", "") for fault in found}
        raise FieldError(str(error).replace(_DRAFT, RECIPE), faults) from None
    finally:
        draft.unlink(missing_ok=True)
    draft.write_bytes(data)
    draft.replace(folder / RECIPE)
