"""What is drawn in a room agrees with its key."""

from dataclasses import replace
from itertools import combinations

import pytest
import shapely
from plan_sites import LOOP, PROPS, ROW, distinct_drawings, rooms_of, site_of

from delvepress.content.theme.loader import load_theme
from delvepress.model.site import LOCATION_TYPES


def drawn(room):
    """The props that a room shows."""
    terrain = room.terrain
    shown = {piece.prop for piece in (*room.pieces, *room.windows)}
    shown |= {prop for prop, shape in (terrain.patches | terrain.trails).items() if shape.length}
    features = {
        "pool": terrain.water.area or terrain.flooded,
        "stream": terrain.water.area or terrain.flooded,
        "stairs": terrain.flight.area,
        "pit": terrain.drop.area,
        "well": room.chamber.room.footprint.shape == "shaft",
        "bridge": terrain.bridge,
        "railing": room.railed,
        "columns": any(piece.prop is None for piece in room.pieces),
    }
    return shown | {prop for prop, there in features.items() if there}


@pytest.mark.parametrize("setting", ["masonry", "cave"])
def test_every_prop_is_drawn(setting):
    site = site_of(LOOP, "props", shape="chamber", setting=setting, kinds=("normal",))
    for start in range(0, len(PROPS), 18):
        dealt = [PROPS[start + n : start + 18 : 6] for n in range(6)]
        stocked = (replace(at, props=p) for at, p in zip(site.locations, dealt, strict=True))
        stocked = replace(site, locations=tuple(stocked))
        rooms = rooms_of(stocked)
        for at in stocked.locations:
            assert set(at.props) <= drawn(rooms[at.anchor])


@pytest.mark.parametrize("setting", ["masonry", "cave", "hedge"])
def test_a_lake_has_water_with_a_boat_on_it_and_dry_doorways(setting):
    site = site_of(ROW, 1, shape="lake", props=["boat"], setting=setting, kinds=("normal",))
    for room in rooms_of(site).values():
        water = room.terrain.water
        assert water.area > 0.3 * room.chamber.floor.area
        assert not water.intersects(shapely.MultiPoint(room.chamber.doors))
        [boat] = (piece for piece in room.pieces if piece.prop == "boat")
        assert water.buffer(2).contains(boat.footprint)


@pytest.mark.parametrize("setting", ["masonry", "cave"])
@pytest.mark.parametrize(
    ("shape", "props"),
    [
        ("chasm", []),
        ("shaft", ["bridge"]),
        ("lake", ["bridge"]),
        ("chamber", ["bridge"]),
        ("cross", ["bridge", "pit"]),
        ("cavern", ["bridge", "stream"]),
        ("closet", ["bridge", "pool"]),
    ],
)
def test_a_bridge_crosses_something_from_bank_to_bank(shape, props, setting):
    site = site_of(ROW, 2, shape=shape, props=props, setting=setting, kinds=("normal",))
    for room in rooms_of(site).values():
        gap = room.terrain.water.union(room.terrain.drop)
        assert shapely.LineString(room.terrain.bridge).intersection(gap).length > 4
        banks = room.chamber.floor.difference(gap)
        assert all(banks.contains(shapely.Point(end)) for end in room.terrain.bridge)


@pytest.mark.parametrize("index", [5, 400, 700, 1000])
def test_furniture_stands_on_the_floor_clear_of_doors_and_of_other_furniture(index):
    for room in rooms_of(site_of(distinct_drawings()[index], index)).values():
        footprints = [piece.footprint.buffer(-1.6) for piece in room.pieces]
        for footprint in footprints:
            assert footprint.is_empty or room.chamber.floor.contains(footprint)
            assert not footprint.intersects(shapely.MultiPoint(room.chamber.doors))
        assert not any(one.intersects(other) for one, other in combinations(footprints, 2))


def rooms_of_the_second_edition():
    """Each room of a place, with its setting."""
    frames = load_theme("solis@2").frames.values()
    return [
        (frame.setting, room)
        for frame in frames
        if frame.scale == "place"
        for kind in LOCATION_TYPES
        for room in getattr(frame, kind).rows
    ]


def test_every_room_of_the_second_edition_states_a_shape():
    rooms = rooms_of_the_second_edition()
    assert rooms and [room.name for _, room in rooms if not room.shape] == []


@pytest.mark.slow
def test_every_room_of_the_second_edition_shows_all_its_props():
    missing = {}
    for setting, room in rooms_of_the_second_edition():
        stated = {"shape": room.shape, "props": room.props, "setting": setting}
        for shown in rooms_of(site_of(ROW, room.name, kinds=("normal",), **stated)).values():
            if left_out := set(room.props) - drawn(shown):
                missing[room.name] = left_out
    assert missing == {}


def test_water_and_spikes_lie_at_the_bottom_of_a_chasm():
    site = site_of(
        ROW, 3, shape="chasm", props=["stream", "spikes"], setting="masonry", kinds=("normal",)
    )
    for room in rooms_of(site).values():
        assert room.terrain.flooded and room.terrain.water.is_empty
        [spikes] = room.pieces
        assert room.terrain.drop.buffer(2).contains(spikes.footprint)


@pytest.mark.parametrize(("shape", "many"), [("nave", True), ("chamber", False)])
def test_only_a_dormitory_has_many_beds(shape, many):
    site = site_of(ROW, 4, shape=shape, props=["bed"], setting="timber", kinds=("normal",))
    for room in rooms_of(site).values():
        assert (sum(piece.prop == "bed" for piece in room.pieces) > 1) == many


def stocked(shape, props):
    site = site_of(ROW, "stocked", shape=shape, props=props, setting="masonry", kinds=("normal",))
    return rooms_of(site).values()


def test_a_drain_runs_the_length_of_a_gallery_between_two_grates():
    for room in stocked("gallery", ("stream",)):
        left, top, right, bottom = room.terrain.water.bounds
        assert max(right - left, bottom - top) > 80
        assert len(room.terrain.grates.geoms) == 2
        assert not room.terrain.water.intersects(room.chamber.thresholds(3))


def test_a_cart_stands_on_its_rails_and_they_spare_the_columns():
    for room in stocked("nave", ("rails", "cart")):
        [cart] = (piece for piece in room.pieces if piece.prop == "cart")
        assert room.terrain.trails["rails"].distance(shapely.Point(cart.x, cart.y)) < 0.1
        assert sum(piece.prop is None for piece in room.pieces) >= 8


def test_a_small_burial_ground_has_more_than_one_grave():
    for room in stocked("apse", ("graves", "tree")):
        assert sum(piece.prop == "graves" for piece in room.pieces) > 1
