"""What every wiki does alike. Each target says how it links, shows a map and lays out its files."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import yaml
from markupsafe import Markup

from delvepress.dice import digest
from delvepress.render.escaping import escape_markdown
from delvepress.render.page import Page, heading_of, image, is_portable
from delvepress.render.templates import Templates
from delvepress.render.wikis.edition import Article, Edition, Listing

File = tuple[str, bytes | Iterator[bytes]]
_REFERENCE = re.compile(r"(?<=\()[A-G]?\d(\.\d)*(?=\))")


@dataclass(frozen=True)
class Source:
    """One edition of a pack. Each call of `begin` goes over the dungeons afresh.

    It gives no article for a dungeon whose pages are up to date. A target must yield an article's
    files before it takes the next, which is how they are known to be that dungeon's.
    """

    templates: Templates
    begin: Callable[[], tuple[Edition, Iterator[Article]]]
    earlier: bytes = b""  # as it was last time, the one file that has every page, if there is one


class WikiPage(Page, ABC):
    map_folder = ""

    def __init__(self, templates: Templates, edition: Edition, article: Article) -> None:
        super().__init__(templates)
        self.edition, self.article, self.listing = edition, article, article.listing

    @abstractmethod
    def page_name(self, listing: Listing) -> str:
        """Returns what a link to a page holds."""

    def markdown(self) -> str:
        return self.render(
            self.article.template, **self.article.context, edition=self.edition, here=self.listing
        )

    @property
    def map_stem(self) -> str:
        return f"{'player-' if self.edition.players else ''}map-{self.listing.name.stem}"

    def map_files(self, below: str = "") -> Iterator[File]:
        if drawing := self.article.drawing:
            yield f"{below}{self.map_folder}{self.map_stem}.svg", drawing.svg().encode()
        if self.article.cover:
            yield f"{below}{self.map_folder}{self.cover_name}", self.article.cover

    @property
    def cover_name(self) -> str:
        """It has a digest, since two books may be imported into one wiki."""
        return f"cover-{digest(self.article.cover, size=4)}.jpg"

    def cover(self, description: str) -> Markup:
        return image(description, f"{self.map_folder}{self.cover_name}")

    def map(self, address: str, description: str) -> Markup:
        return image(description, f"{self.map_folder}{self.map_stem}.svg")

    def map_targets(self) -> dict[str, tuple[Listing, str]]:
        """Where each part of the map leads: to its entry or, from a hexagon, to its own page."""
        article = self.article
        if not article.drawing:
            return {}
        labels = [at.label for at in article.drawing.regions if at.label in article.labels]
        targets = {label: (self.listing, heading_of(label)) for label in labels}
        if self.listing.kind == "site":
            targets |= {at: (article.family[at], "") for at in labels if at in article.family}
        return targets

    def anchor(self, heading: str) -> str:
        return heading.lower() if is_portable(heading) else ""

    def _anchored(self, marks: str, label: str, text: str, repeat_label: bool) -> str:
        return f"{marks} {self._id(label)}{text}"

    def href(self, listing: Listing, heading: str = "") -> str:
        if not (anchor := self.anchor(heading)):
            return self.page_name(listing)
        if listing.name == self.listing.name:
            return f"#{anchor}"
        return f"{self.page_name(listing)}#{anchor}"

    def to_page(self, listing: Listing, text: str = "", heading: str = "") -> Markup:
        return Markup(f"[{escape_markdown(text or listing.title)}]({self.href(listing, heading)})")

    def link(self, text: str, heading: str) -> Markup:
        return self.to_page(self.listing, text, heading)

    def to_entry(self, label: str, text: str = "") -> Markup:
        holder = self.article.family[label.rpartition(".")[0]]
        return self.to_page(holder, text or label, heading_of(label))

    def to_site(self, address: str, text: str) -> Markup:
        return self.to_page(self.article.family[address], text)

    def to_rules(self, heading: str, text: str = "") -> Markup:
        rules = self.article.rules or self.edition.rules[0]
        if heading == self.say("key.heading.rules"):
            return self.to_page(rules, text or heading)
        return self.to_page(rules, text or heading, heading)

    def to_tag(self, tag: str) -> Markup:
        return self.to_page(self.edition.tags, tag, tag)

    def trail(self) -> list[Listing]:
        """Lists the pages above this one, from the index down."""
        address = self.listing.address
        above = [
            listing
            for outer, listing in self.article.family.items()
            if address and (not outer or address.startswith(f"{outer}."))
        ]
        return [self.edition.index, *above]

    def text(self, text: str) -> Markup:
        """Escapes prose, and links each reference such as "(4)"."""

        def linked(found: re.Match[str]) -> str:
            return self.to_entry(found[0]) if found[0] in self.article.labels else found[0]

        return Markup(_REFERENCE.sub(linked, super().text(text)))

    def fold(self, summary: str, body: Markup) -> Markup:
        label = f"<summary>{escape_markdown(summary)}</summary>"
        return Markup(f'<details markdown="1">\n{label}\n\n{body}\n\n</details>')


def front_matter(properties: Mapping[str, Any]) -> str:
    """Writes properties flat and quoted, so that no text is taken for a number, date or link."""
    lines = [f"{key}: {_quoted(value)}" for key, value in properties.items() if value]
    return f"---\n{''.join(lines)}---\n\n" if lines else ""


def _quoted(value: Any) -> str:
    return yaml.safe_dump(
        value, default_style='"', default_flow_style=True, allow_unicode=True, width=float("inf")
    )
