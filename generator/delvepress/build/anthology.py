"""Makes the files of a pack's anthology: its zines bound as they are, or a book to sell."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from delvepress.content.dungeon_file import load_dungeon
from delvepress.dice import digest
from delvepress.outputs.formats.pdf import ZINE
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import renderer_for
from delvepress.render.book.design import Design
from delvepress.store.disk import file_hash
from delvepress.store.manifest import Summary

_Files = Iterator[tuple[str, bytes]]
_MOST_UNDIVIDED = 500  # first-edition dungeons: scripts for release 1 expect one anthology.pdf


@dataclass(frozen=True)
class Member:
    """A dungeon that has a zine."""

    folder: Path
    summary: Summary
    options: RenderOptions
    inputs: str  # of its zine


def anthology_inputs(
    title: str | None, members: Sequence[Member], options: RenderOptions, design: Design | None
) -> str:
    """A digest of all that the files depend on."""
    if not design:
        zines = (str(file_hash(member.folder / ZINE)) for member in members)
        return digest(title or "", options.paper, options.templates.digest, *zines)
    picture = design.picture.jpeg if design.picture else b""
    return digest(repr(design), picture, *(member.inputs for member in members))


def anthology_files(
    title: str | None, members: Sequence[Member], options: RenderOptions, design: Design | None
) -> _Files:
    """Yields one volume's files at a time. If there are several, each name has its number."""
    from delvepress.render.pdf.volumes import divide

    if not design and _is_never_divided(members):
        volumes = [range(len(members))]
    else:
        volumes = divide([member.folder / ZINE for member in members], book=bool(design))
    for number, places in enumerate(volumes, 1 if volumes[1:] else 0):
        own = members[places.start : places.stop]
        files = (
            _book(own, options, design, number) if design else _bound(title, own, options, number)
        )
        for name, data in files:
            yield _numbered(name, number, len(volumes)), data
        gc.collect()  # or two volumes would be held at once


def _is_never_divided(members: Sequence[Member]) -> bool:
    editions = (load_dungeon(member.folder).edition for member in members)
    return len(members) <= _MOST_UNDIVIDED and all(edition == 1 for edition in editions)


def _numbered(name: str, number: int, count: int) -> str:
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}-{number:0{len(str(count))}}")) if number else name


def _bound(
    title: str | None, members: Sequence[Member], options: RenderOptions, number: int
) -> _Files:
    from delvepress.render.pdf.press import Chapter

    renderer = renderer_for(options)
    say = renderer.templates.words.say
    name = say("book.title", title=title or say("pack.untitled"), volume=number)
    chapters = [
        Chapter(each.summary.title, each.summary.kind, each.summary.premise, each.folder / ZINE)
        for each in members
    ]
    yield "anthology.pdf", renderer.press.anthology(name, chapters, options.paper)


def _book(members: Sequence[Member], options: RenderOptions, design: Design, number: int) -> _Files:
    from delvepress.render.book.volume import Source, Volume

    sources = []
    for member in members:
        dungeon, press = load_dungeon(member.folder), renderer_for(member.options).press
        sources.append(Source(dungeon, press, member.options.style(dungeon)))
    return Volume(renderer_for(options).press, design, sources, number).files()
