"""What an export remembers of each dungeon, so that the next can leave its pages as they are."""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from delvepress.model.labyrinth import Dungeon
from delvepress.model.saved import adapter
from delvepress.render.wikis.edition import Place


@dataclass(frozen=True)
class Member:
    """A dungeon in a wiki, which is read only if its pages must be made."""

    name: str
    inputs: str  # a digest of the dungeon, the templates and the options
    load: Callable[[], Dungeon | None]  # None if it cannot be read


@dataclass(frozen=True, kw_only=True)
class Exported:
    """One dungeon in one edition."""

    inputs: str
    place: Place
    files: list[str] = field(default_factory=list)


@dataclass
class Memory:
    """The last export, and this one. Dungeons go by edition and name, as in `gm/site-x`."""

    saved: Mapping[str, Any] = field(default_factory=dict)  # as `to_save` gave it
    intact: Container[str] = ()  # the files that are still as it wrote them
    read: Callable[[str], bytes] = lambda path: b""  # one of those
    now: dict[str, Exported] = field(default_factory=dict)

    def earlier(self, key: str) -> Exported | None:
        with suppress(KeyError, ValueError):  # another version may have saved another shape
            found: Exported = adapter(Exported).validate_python(self.saved[key])
            return found
        return None

    def to_save(self) -> dict[str, Any]:
        return {key: asdict(exported) for key, exported in self.now.items()}
