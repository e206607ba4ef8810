"""Dungeons to export, ordinary and awkward, and a reader for the HTML that comes of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest

import delvepress
from delvepress.model.labyrinth import Labyrinth, Rating
from delvepress.model.texts import with_prose_changed
from delvepress.render.adventure import capital
from delvepress.render.templates import Templates

TEMPLATES = Templates()
SEED = "zqxsecretseed"
TITLE = "<b>*x*</b> & {{ 7*7 }}"
AWKWARD = (
    TITLE,
    'Talk: a "quoted" [[link]] | bar',
    "# not a heading #",
    "1. not a list",
    "- nor this",
    "> nor a quote",
    "---",
    "_under_ __NOTOC__ snake_case `code` \\ ~~gone~~ ~~~~",
    "&amp; &#42; <!-- c --> <script>alert(1)</script>",
    "%%hidden%% ==mark== #tag ^id $x$ {{< hugo >}} {: .class }",
    "![a](b) [c]: d http://x.example www.x.example",
    "''two'' '''three''' {| = x = |} !! ISBN 0306406152 '",
    "; term: meaning",
    "迷宮 ../x",
)


@cache
def site():
    return delvepress.roll_site(SEED, theme="solis@1", depth=2, entrances=2)


@cache
def labyrinth():
    rated = Rating(win_rate=0.58, games=200, label="fair")
    return replace(delvepress.roll_labyrinth(SEED, theme="solis@1", playtests=0), rating=rated)


@cache
def _small_site():
    return delvepress.roll_site(SEED, theme="solis@1", locations=3)


def small_site(title):
    return replace(_small_site(), title=title)


def saying(text):
    """A site in which every piece of prose is this one."""
    base = small_site(text)
    return replace(
        base,
        premise=text,
        teaser=text,
        rumours=(text,),
        locations=tuple(replace(at, name=text, text=text) for at in base.locations),
        paths=tuple(replace(path, text=text) for path in base.paths),
    )


@cache
def adventure():
    """A second-edition site, with others inside it."""
    return delvepress.roll_site(SEED, theme="solis@2", depth=1, locations=4, entrances=2)


@cache
def _small_adventure():
    return delvepress.roll_site(SEED, theme="solis@2", locations=3)


def adventure_saying(text):
    """A second-edition site in which every name and piece of prose is this one."""
    site = with_prose_changed(_small_adventure(), lambda old: old and text)
    member = replace(site.cast[0], name=text)
    return replace(
        site,
        title=text,
        teaser=text,
        cast=(member,),
        clock=tuple(replace(step, moves={text: 2}, leaves=()) for step in site.clock),
        locations=tuple(replace(at, name=text, parts=()) for at in site.locations),
    )


def adventure_prose(top) -> Iterator[str]:
    """Every piece of a second-edition site's prose but the hook, as the pages split it."""
    for site in top.sites():
        yield from (site.premise, site.tick, site.dilemma, *site.rumours, *site.wandering)
        yield from (*site.rule.splitlines(), *site.solution.splitlines(), *site.outcomes)
        yield from site.showdown.splitlines()
        yield from (step.text for step in site.clock)
        for member in site.cast:
            yield from (member.look, member.wants, member.manner, member.threat.special)
        for at in site.locations:
            yield from (at.seen, at.opens)
            for text in at.text.removeprefix(at.seen).split("\n\n"):
                for member in site.cast:
                    text = text.removeprefix(f"{capital(member.name)}. {member.look}")
                yield text.strip()
        for path in site.paths:
            yield from (path.text, path.find.text if path.find else "")


def with_candles(book, candles):
    return replace(book, rules=replace(book.rules, candles=candles))


def secrets(dungeon) -> Iterator[str]:
    """All the prose that only the GM may read."""
    if isinstance(dungeon, Labyrinth):
        yield from (dungeon.endings.win, dungeon.endings.lose)
        for relic in dungeon.relics:
            yield from (relic.scene, relic.homecoming)
        for segment in dungeon.segments:
            if segment.biome:
                yield from (segment.name, segment.text, segment.story)
                yield from (event.text for event in segment.events)
    for part in dungeon.sites():
        yield from (part.premise, *part.rumours, *part.wandering)
        yield from (step.text for step in part.clock)
        for location in part.locations:
            yield from (location.text, location.opens)
        for path in part.paths:
            yield from (path.text, path.find.text if path.find else "")


def save(files: dict[str, bytes], folder: Path) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def gfm(markdown: str) -> str:
    cmark = pytest.importorskip("cmarkgfm.cmark", reason="cmarkgfm has no wheel for Intel Macs")
    return cmark.github_flavored_markdown_to_html(markdown, options=cmark.Options.CMARK_OPT_UNSAFE)


class Html(HTMLParser):
    """What a reader sees, and what the page links to and loads."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self.tags, self.ids, self.links, self.loads, self.headings = set(), [], [], [], []
        self._heading = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.tags.add(tag)
        if "id" in found:
            self.ids.append(found["id"])
        if address := found.get("href") or found.get("src"):
            (self.links if tag in ("a", "area") else self.loads).append(address)
        if tag in ("h1", "h2", "h3", "h6"):
            self._heading = len(self.text)

    def handle_endtag(self, tag):
        if tag in ("h1", "h2", "h3", "h6"):
            self.headings.append(self.text[self._heading :])

    def handle_data(self, data):
        self.text += data

    def github_anchors(self) -> dict[str, str]:
        """Each heading, by the anchor that GitHub gives it."""
        anchors = {}
        for heading in self.headings:
            base = "".join(c for c in heading.lower() if c.isalnum() or c in " -_").replace(
                " ", "-"
            )
            anchor, repeats = base, 0
            while anchor in anchors:
                repeats += 1
                anchor = f"{base}-{repeats}"
            anchors[anchor] = heading
        return anchors
