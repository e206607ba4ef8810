"""The full map's legend: Biomes, events, sizes, relics and the other marks."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from delvepress.model.labyrinth import Labyrinth
from delvepress.model.rules import EventKind, Size
from delvepress.model.scenery import Motif
from delvepress.render.maps.canvas import Group
from delvepress.render.maps.labyrinth import marks
from delvepress.render.maps.labyrinth.chambers import RADII
from delvepress.render.maps.labyrinth.diagram import SIDES, draw_square
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.motifs.centres import CENTRES
from delvepress.render.maps.motifs.emblem import sketch_emblem
from delvepress.render.maps.pen import Pen, Point
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.sketch import Sketch
from delvepress.render.words import Words

_TERM, _HEADING = Font(10), Font(10, "caps")
_TOP = 488
_LEFT, _RIGHT = 1, WIDTH - 1
_COLUMN = (_RIGHT - _LEFT) / 5
_EMBLEM = 0.84  # of its size on the map
_SAMPLES = 58  # where each row's samples begin

Sample = Callable[[Group, Point], None]


def draw_legend(
    group: Group, labyrinth: Labyrinth, words: Words, *, inked: bool, on_page: bool
) -> None:
    term, heading = _TERM, _HEADING
    if not on_page:
        term, heading = term.portable(), heading.portable()
    group = group.group("legend")
    rules = Pen().line([(_LEFT, _TOP + 79), (_RIGHT, _TOP + 79)])
    group.path(rules.line([(_LEFT, _TOP + 2.2), (_RIGHT, _TOP + 2.2)]), stroke=0.4)
    group.path(Pen().line([(_LEFT, _TOP), (_RIGHT, _TOP)]), stroke=1.2)
    number = marks.number_font(on_page)
    _draw_biomes(group, labyrinth, term, number, inked)
    for row, (name, items) in enumerate(_rows(labyrinth, words, number, inked).items()):
        y = _TOP + 90 + row * 18.4
        title = heading.shorten(words.say(f"labyrinth_map.legend.{name}"), _SAMPLES - 4)
        group.text(title, _LEFT, y + 3, heading, anchor="start")
        pitch = (_RIGHT - _SAMPLES) / max(3, len(items))
        for n, (sample, text) in enumerate(items):
            x = _SAMPLES + n * pitch
            sample(group, (x + 8, y))
            group.text(term.shorten(text, pitch - 23), x + 19, y + 3, term, anchor="start")


def _rows(
    labyrinth: Labyrinth, words: Words, number: Font, inked: bool
) -> dict[str, list[tuple[Sample, str]]]:
    def event(kind: EventKind) -> Sample:
        return lambda group, at: marks.draw_events(group, [kind], at)

    def entry(group: Group, at: Point) -> None:
        marks.draw_badges(group, [at])
        marks.write_entry(group, labyrinth.garden.entry, at, number)

    def garden(group: Group, at: Point) -> None:
        CENTRES[labyrinth.art].draw_sign(group, at, 7.5)

    say = words.say
    return {
        "events": [(event(kind), say(f"game.event.{kind}")) for kind in marks.KINDS],
        "sizes": [(partial(_draw_size, size, inked), say(f"game.size.{size}")) for size in RADII],
        "marks": [
            (entry, say("labyrinth_map.legend.entry")),
            (partial(marks.draw_site, reach=6.5), say("game.kind.site")),
            (garden, labyrinth.garden.name),
        ],
        "relics": [
            (partial(marks.draw_relic, reach=7.5), say("labyrinth_map.legend.relic", relic=relic))
            for relic in labyrinth.relics
        ],
    }


def _draw_size(size: Size, inked: bool, group: Group, at: Point) -> None:
    if inked:
        group.path(Pen().circle(*at, RADII[size] * 0.26), stroke=1.3)
    else:
        draw_square(group, at, SIDES[size] / 2)


def _place(n: int) -> Point:
    return _LEFT + 16 + n % 5 * _COLUMN, _TOP + 23 + n // 5 * 35.5


def _draw_biomes(group: Group, labyrinth: Labyrinth, term: Font, number: Font, inked: bool) -> None:
    biomes = labyrinth.biomes
    if inked:
        group.group(scale=_EMBLEM).add(_emblems(tuple(biome.motif for biome in biomes)))
    motifs_repeat = len({biome.motif for biome in biomes}) < len(biomes)
    for n, biome in enumerate(biomes):
        x, y = _place(n)
        if not inked:
            marks.draw_die(group, biome.die, (x + 3, y), 18, number)
        elif motifs_repeat:
            marks.draw_die(group, biome.die, (x - 9, y + 10), 12.5, number)
        _write_lines(group, term.wrap(biome.name, _COLUMN - 39, 3), x + 19, y, term)


def _write_lines(group: Group, lines: Sequence[str], x: float, y: float, font: Font) -> None:
    for n, line in enumerate(lines):
        drop = (n - (len(lines) - 1) / 2) * font.size * 1.08 + font.size * 0.28
        group.text(line, x, y + drop, font, anchor="start")


@lru_cache(maxsize=4)
def _emblems(motifs: tuple[Motif, ...]) -> Group:
    group, sketch = Group(), Sketch()
    walls = Pen()
    for n, motif in enumerate(motifs):
        x, y = _place(n)
        walls.shape(sketch_emblem(sketch, motif, (x / _EMBLEM, y / _EMBLEM)))
    sketch.paint(group)
    group.path(walls, stroke=1.5)
    return group
