"""What Markdown templates know as `page`: links, pictures and whatever else differs by reader."""

import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from delvepress.model import grid
from delvepress.model.labyrinth import Biome
from delvepress.render import rulebook
from delvepress.render.adventure import TEMPLATE_FUNCTIONS
from delvepress.render.escaping import escape_markdown, one_line
from delvepress.render.gamebook import Gamebook
from delvepress.render.templates import Templates

# Readers disagree about the anchor of any other heading.
_PORTABLE_HEADING = re.compile(r"[A-Za-z0-9]+(-[A-Za-z0-9]+)*")
_LABEL = re.compile(r"[a-g]?\d+(-\d)*$")


def map_name(address: str) -> str:
    """The stem of a map's file: map, map-4-2 or map-c2."""
    return f"map-{heading_of(address).lower()}" if address else "map"


def heading_of(label: str) -> str:
    """The heading of an entry: D4, 4-1 or C2-1."""
    return label.replace(".", "-")


class Page:
    """A whole dungeon in one portable file. A wiki's pages override what they do differently."""

    def __init__(self, templates: Templates, map_suffix: str | None = None) -> None:
        self.templates = templates
        self.say = templates.words.say
        self._map_suffix = map_suffix

    def render(self, template: str, **context: Any) -> str:
        shared = rulebook.for_templates(self.templates.words)
        context = {
            **shared,
            "page": self,
            "grid": grid,
            "gamebook": Gamebook(self.templates.words),
            "heading_of": heading_of,
            **TEMPLATE_FUNCTIONS,
            **context,
        }
        text = self.templates.render(template, context, escape_markdown)
        return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)).strip() + "\n"

    def title(self, title: str, kind: str) -> str:
        """Returns the first heading, which must not take the anchor of a later one."""
        slug = re.sub(r"[^a-z0-9]+", "-", re.sub(r"[^\w\s-]", "", title.lower())).strip("-")
        linked = self.templates.words.under("key.heading")
        taken = ["", *(self.say(key, address="", die="").lower() for key in linked)]
        if slug and _LABEL.sub("", slug) in taken:
            return self.say("key.title_and_kind", title=one_line(title), kind=kind)
        return one_line(title) or self.say(f"game.kind.{kind}")

    def heading(self, level: int, label: str, name: str, repeat_label: bool = True) -> Markup:
        """Writes "## 4 · The Bell Room", which a link to the label alone still reaches.

        Without `repeat_label`, key.md has no small heading of the label, which only Obsidian needs.
        """
        marks, name = "#" * level, one_line(name)
        # MkDocs would give "4 · 1" the anchor of location 4-1.
        if not name or re.fullmatch(r"[^A-Za-z]*[0-9][^A-Za-z]*", name):
            return Markup(f"{marks} {escape_markdown(label)}\n\n{self.bold(name)}")
        return Markup(
            self._anchored(marks, label, escape_markdown(f"{label} · {name}"), repeat_label)
        )

    def _anchored(self, marks: str, label: str, text: str, repeat_label: bool) -> str:
        """Adds an id and, for Obsidian, a small heading of the label alone."""
        heading = f"{self._id(label)}\n\n{marks} {text}"
        return f"{heading}\n\n###### {escape_markdown(label)}" if repeat_label else heading

    def _id(self, label: str) -> str:
        return f'<a id="{label.lower()}"></a>' if is_portable(label) else ""

    def link(self, text: str, heading: str) -> Markup:
        """Links to a heading on this page."""
        if not is_portable(heading):
            return Markup(escape_markdown(text))
        return Markup(f"[{escape_markdown(text)}](#{heading.lower()})")

    def to_entry(self, label: str, text: str = "") -> Markup:
        """Links to a Segment or location."""
        return self.link(text or label, heading_of(label))

    def to_site(self, address: str, text: str) -> Markup:
        return self.link(text, self.say("key.heading.site", address=heading_of(address)))

    def to_rules(self, heading: str, text: str = "") -> Markup:
        return self.link(text or heading, heading)

    def to_biome(self, biome: Biome) -> Markup:
        return self.to_rules(self.say("key.heading.biome", die=biome.die), biome.name)

    def map(self, address: str, description: str) -> Markup:
        if self._map_suffix is None:
            return Markup()
        return image(description, map_name(address) + self._map_suffix)

    def text(self, text: str) -> Markup:
        """Escapes prose that has to stay on one line, as in a list."""
        return Markup(escape_markdown(text))

    def prose(self, text: str) -> Markup:
        """Escapes prose that stands alone, and keeps its paragraphs."""
        return Markup("\n\n".join(map(self.text, re.split(r"\n\s*\n", text))))

    def bold(self, text: str) -> Markup:
        escaped = escape_markdown(text)
        return Markup(f"**{escaped}**" if escaped else "")

    def cued(self, before: str, cue: str, after: str) -> Markup:
        """Writes a line of prose with some of its words in bold, where Markdown allows that."""
        if not (cue[:1].isalnum() and cue[-1:].isalnum()):
            return self.text(before + cue + after)
        lead, gap = " " * before.endswith(" "), " " * after.startswith(" ")
        return Markup(f"{self.text(before)}{lead}{self.bold(cue)}{gap}{self.text(after)}")

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> Markup:
        """Writes a table with its columns lined up, for those who read the source."""
        cells = [[escape_markdown(cell) for cell in row] for row in (head, *rows)]
        widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        return Markup("\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells))

    def code(self, text: str) -> Markup:
        return Markup("\n".join(f"    {line}" for line in text.splitlines()))

    def fold(self, summary: str, body: Markup) -> Markup:
        """Writes a passage to be read later, which a wiki shows closed."""
        return Markup(f"{self.bold(summary)}\n\n{body}")


def is_portable(heading: str) -> bool:
    return bool(_PORTABLE_HEADING.fullmatch(heading))


def image(description: str, path: str) -> Markup:
    return Markup(f"![{escape_markdown(one_line(description))}]({path})")
