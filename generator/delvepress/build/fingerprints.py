"""Digests of what files are made from: the code, the bundled themes and the templates."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from delvepress.dice import digest
from delvepress.render.templates import Templates
from delvepress.resources import bundled

_MAP = ("words/game", "words/site_map", "words/labyrinth_map")
_PAGE = (*_MAP, "fonts", "zine", "words/rules", "words/zine")
_KEY = ("markdown", "words/game", "words/rules", "words/key")
# By product: the groups of template files that the bundled templates read.
READS = {
    "svg": _MAP,
    "png": (*_MAP, "fonts"),
    "md": _KEY,
    "pdf": _PAGE,
    "pocket": (*_PAGE, "zine/pocket"),
    "dice": (*_PAGE, "zine/dice"),
    "anthology": (*_PAGE, "zine/anthology", "words/pack"),
    "index": ("pack", "words/game", "words/pack"),
    "wiki": (*_MAP, *_KEY, "fonts", "wiki", "words/wiki"),
}
_APART = re.compile(r"(words/[^/]+|zine/(?:pocket|dice|anthology))\.\w+")


def _of_files(paths: Iterable[Path]) -> str:
    return digest(*(path.read_bytes() for path in sorted(paths, key=Path.as_posix)))


@cache
def code_digest() -> str:
    """Changes with every upgrade, whether or not the version number does."""
    return _of_files(Path(__file__).resolve().parent.parent.rglob("*.py"))


@cache
def editions_digest() -> str:
    """A released edition is frozen, but one that is being written is not."""
    return _of_files(bundled("seeds", "themes").rglob("*.yaml"))


def group_of(name: str) -> str:
    """A file of words or of one special PDF stands alone; the rest go by their top folder."""
    apart = _APART.fullmatch(name)
    return apart[1] if apart else name.partition("/")[0]


@dataclass(frozen=True)
class TemplateSet:
    """A folder of templates as it stood when the run began."""

    folder: Path | None
    digests: dict[str, str]  # by product

    @staticmethod
    def read(folder: str | None) -> "TemplateSet":
        templates = Templates(Path(folder) if folder else None)
        groups: dict[str, list[str]] = {}
        for name in templates.names(""):
            groups.setdefault(group_of(name), []).append(name)

        @cache
        def examine(group: str) -> tuple[str, list[str]]:
            """Its digest, and the groups that the user's changes to it may read."""
            files = {name: templates.find(name).read_bytes() for name in groups.get(group, ())}
            changed = b"\n".join(data for name, data in files.items() if _is_changed(name, data))
            named = [other for other in groups if _mention(other, groups[other]) in changed]
            return digest(*(part for pair in files.items() for part in pair)), named

        def of(reads: tuple[str, ...]) -> str:
            reached = list(dict.fromkeys(reads))
            for group in reached:
                reached += [other for other in examine(group)[1] if other not in reached]
            return digest(code_digest(), *(examine(group)[0] for group in sorted(reached)))

        digests = {product: of(reads) for product, reads in READS.items()}
        return TemplateSet(templates.folders[0] if folder else None, digests)


def _is_changed(name: str, data: bytes) -> bool:
    ours = bundled("templates") / name
    return not ours.is_file() or ours.read_bytes() != data


def _mention(group: str, names: list[str]) -> bytes:
    """What a template must hold to read a group: `key.`, `pocket.`, `art/` or `logo.png`."""
    text = f"{group.partition('/')[2]}." if "/" in group else names[0][: len(group) + 1]
    return text.encode(errors="replace")
