"""What `screen` returns. It is apart from that module, which imports the map libraries."""

from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class Section:
    """`part` is a label, a word such as `clock` or `rules`, `opening` for the first, or nothing."""

    id: str
    part: str
    heading: str  # plain text; an entry has none, since its label and name are in the dungeon
    html: Markup


@dataclass(frozen=True)
class View:
    title: str
    map: Markup  # an <svg>
    sections: tuple[Section, ...]
