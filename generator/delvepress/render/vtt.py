"""A site's floor plan for virtual tabletops: Universal VTT, as Dungeondraft writes it."""

import base64
import json
from dataclasses import replace
from typing import Any

import numpy as np
import resvg_py
import shapely

from delvepress.model.player import player_site
from delvepress.model.site import Site
from delvepress.render.maps.canvas import Canvas
from delvepress.render.maps.pen import Point, Shape
from delvepress.render.maps.plan.draw.art import Art, art_of
from delvepress.render.maps.plan.draw.doors import draw_doors
from delvepress.render.maps.plan.draw.furniture.pieces import Piece
from delvepress.render.maps.plan.draw.furniture.variants import COLUMN, PILLAR, POST
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.outline import trace
from delvepress.render.maps.plan.draw.ways import Door
from delvepress.render.maps.plan.layout import Plan, gm_layout, player_layout
from delvepress.render.maps.site.chart import gm_chart

PIXELS_PER_CELL = 140
_TRAPS = ("spikes", "pit")  # a drop that anyone would see is the room's shape
_OVERLAP = 0.4  # of a door into its walls, so that no light leaks past


class Tabletop:
    """A site's walls and pictures. Raises `NoPlanError` if it can have no floor plan."""

    def __init__(self, site: Site) -> None:
        known = player_layout(player_site(site))
        self.plan, self._known = _opened(gm_layout(site), known), _opened(known, known)
        self._chart = gm_chart(site)
        self._without_traps = tuple(
            replace(spot, props=tuple(prop for prop in spot.props if prop not in _TRAPS))
            for spot in self._chart.spots
        )

    @property
    def seen(self) -> Art:
        """The players' plan, with the furniture that anyone in a room would see."""
        return art_of(self._known, replace(self._chart, spots=self._without_traps))

    @property
    def revealed(self) -> Art | None:
        """The GM's plan, if it has anything more to show."""
        if self.plan == self._known and self._without_traps == self._chart.spots:
            return None
        return art_of(self.plan, self._chart)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. They leave room for any secret, and so betray none."""
        return self.plan.frame.width, self.plan.frame.height

    def svg(self, art: Art) -> str:
        frame = self.plan.frame
        canvas = Canvas(frame.width * CELL, frame.height * CELL, title="", description="")
        group = canvas.group(shift=(-frame.left * CELL, -frame.top * CELL))
        group.add(art.picture)
        draw_doors(group, [door for way in art.outline.ways for door in way.doors], symbols=False)
        return canvas.drawing().svg()

    def png(self, art: Art) -> bytes:
        zoom = PIXELS_PER_CELL / CELL
        return bytes(resvg_py.svg_to_bytes(self.svg(art), zoom=zoom, skip_system_fonts=True))

    def scene(self) -> dict[str, Any]:
        """The Universal VTT object, less its picture. Its walls hold the whole site."""
        # A later entrance is walled up, as a secret door is, until it is revealed.
        known = {passage.ends for passage in self._known.passages}
        passages = [
            passage._replace(type="hidden")
            if len(passage.ends) == 1 and passage.ends not in known
            else passage
            for passage in self.plan.passages
        ]
        outline = trace(replace(self.plan, passages=tuple(passages)))
        doors = [door for way in outline.ways for door in way.doors]
        pieces = [piece for room in self.seen.rooms.values() for piece in room.pieces]
        columns, rows = self.size
        return {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": columns, "y": rows},
                "pixels_per_grid": PIXELS_PER_CELL,
            },
            "line_of_sight": [self._line(wall) for wall in outline.wall_pieces()],
            "objects_line_of_sight": [self._line(_edge(p)) for p in pieces if p.furniture.tall],
            "portals": [self._portal(d) for d in doors if d.kind in ("door", "barred", "mouth")],
            "lights": [],
            "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        }

    def _point(self, point: Point) -> dict[str, float]:
        frame = self.plan.frame
        x, y = point[0] / CELL - frame.left, point[1] / CELL - frame.top
        return {"x": round(x, 3), "y": round(y, 3)}

    def _line(self, line: Shape) -> list[dict[str, float]]:
        return [self._point(point) for point in shapely.get_coordinates(line).tolist()]

    def _portal(self, door: Door) -> dict[str, Any]:
        """Closed, since most importers take an open door for a window."""
        ends = door.centre + (np.array(door.ends) - door.centre) * (1 + 2 * _OVERLAP / door.span)
        return {
            "position": self._point(door.centre),
            "bounds": [self._point(end) for end in ends.tolist()],
            "rotation": round(door.angle, 4),
            "closed": True,
            "freestanding": False,
        }


def _opened(plan: Plan, known: Plan) -> Plan:
    """The plan with plain doors on the Hidden paths that players have found."""
    found = {passage.ends for passage in known.passages if passage.type == "hidden"}
    passages = (p._replace(type="normal") if p.ends in found else p for p in plan.passages)
    return replace(plan, passages=tuple(passages))


def _edge(piece: Piece) -> Shape:
    """No side is under 0.3 cells long, since Foundry's importer drops those."""
    centre = shapely.Point(piece.x, piece.y)
    if piece.furniture in (COLUMN, PILLAR, POST):
        return centre.buffer(3, quad_segs=1).exterior
    if piece.prop in ("statue", "tent", "tower"):
        radius = 0.44 * piece.furniture.width * piece.scale
        return centre.buffer(radius, quad_segs=2 if radius > 4 else 1).exterior
    return piece.footprint.exterior


def as_json(scene: dict[str, Any], picture: bytes | None = None) -> bytes:
    image = {"image": base64.b64encode(picture).decode()} if picture else {}
    return json.dumps(scene | image, separators=(",", ":")).encode() + b"\n"
