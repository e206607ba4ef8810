"""What must hold of every site's plan."""

import shapely
from plan_reading import flood, in_cells, lines_of, polyline, regions

from delvepress.model.player import player_site
from delvepress.model.site import PATH_TYPES
from delvepress.render.maps.plan.draw.outline import trace
from delvepress.render.maps.plan.layout import gm_layout, player_layout
from delvepress.render.vtt import Tabletop


def check_plan(site):
    plan, known = gm_layout(site), player_layout(player_site(site))
    assert set(known.rooms) <= set(plan.rooms) and set(known.passages) <= set(plan.passages)
    assert {(room.anchor, room.footprint.shape) for room in plan.rooms} >= {
        (at.anchor, at.shape) for at in site.locations if at.shape
    }
    check_outlines(plan, site)
    check_outlines(known, player_site(site))
    check_export(plan, site)


def check_outlines(plan, site, walls=None):
    """The walls as drawn, shut at the entrances, join just the rooms that the site joins."""
    outline = trace(plan)
    rooms = {at: in_cells(floor, plan.frame) for at, floor in outline.rooms.items()}
    walls = list(in_cells(shapely.get_parts(walls or outline.walls), plan.frame))
    doors = [door for way in outline.ways for door in way.doors]
    walls += [in_cells(shapely.LineString(d.ends), plan.frame) for d in doors if d.kind == "mouth"]
    assert flood(walls, rooms) == lines_of(site, ("normal", "blocked"))


def check_export(plan, site):
    scene = Tabletop(site).scene()
    outline = trace(plan)
    rooms = {at: in_cells(floor, plan.frame) for at, floor in outline.rooms.items()}
    walls = [polyline(wall) for wall in scene["line_of_sight"]]
    size = scene["resolution"]["map_size"]
    assert shapely.box(0, 0, size["x"], size["y"]).contains(shapely.union_all(walls))

    def portals(kind):
        doors = [door for way in outline.ways for door in way.doors if door.kind == kind]
        at = in_cells(shapely.MultiPoint([door.centre for door in doors]), plan.frame)
        lines = (polyline(portal["bounds"]) for portal in scene["portals"])
        return [line for line in lines if line.dwithin(at, 0.01)]

    mouths = portals("mouth")
    assert flood(walls + mouths, rooms) == lines_of(site, ("normal", "blocked"))
    assert flood(walls + mouths + portals("barred"), rooms) == lines_of(site, ("normal",))

    # The GM opens a secret door by deleting one line.
    hidden = [way.floor for way in outline.ways if way.passage.type == "hidden"]
    ways = in_cells(shapely.union_all(hidden), plan.frame)
    kept = [wall for wall in walls if not wall.intersects(ways)]
    assert len(walls) - len(kept) >= 2 * len(hidden)
    assert flood(kept + mouths, rooms) == lines_of(site, PATH_TYPES)

    # Every door shuts off a space of its own.
    shut = [polyline(portal["bounds"]) for portal in scene["portals"]]
    for space in regions(walls + shut):
        assert not any(space.contains(door.centroid) for door in shut)
