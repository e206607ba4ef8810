"""A site or a player view in, a `Plan` of rooms and passages on a 5-foot grid out.

The players' plan is laid out from their view alone, and the GM's adds the secrets to it. All costs
are integers and all chance is the site's own dice, so every machine gives the same plan.
"""

from functools import lru_cache
from itertools import combinations

from delvepress.model.hexagon import Anchor, crosses, runs_through_centre
from delvepress.model.player import PlayerSite, player_site
from delvepress.model.scenery import RoomShape
from delvepress.model.site import PathType, Site
from delvepress.render.maps.plan.layout.hidden import add_secrets
from delvepress.render.maps.plan.layout.public import lay_out_known
from delvepress.render.maps.plan.layout.records import Known, Line, Plan, line_between
from delvepress.render.maps.style import NoPlanError

__all__ = ["Plan", "gm_layout", "player_layout"]


def player_layout(view: PlayerSite) -> Plan:
    return lay_out_known(_known(view)).plan


def gm_layout(site: Site) -> Plan:
    known = _known(player_site(site))
    seen = dict(known.shapes)
    return _with_secrets(
        known,
        tuple(sorted((at.anchor, at.shape) for at in site.locations if at.anchor not in seen)),
        tuple(path for path in _paths(site) if path not in known.paths),
        tuple(at.anchor for at in site.locations if at.entrance and at.anchor != known.entrance),
    )


@lru_cache(maxsize=16)
def _with_secrets(
    known: Known,
    shapes: tuple[tuple[Anchor, RoomShape | None], ...],
    paths: tuple[tuple[Line, PathType], ...],
    later: tuple[Anchor, ...],
) -> Plan:
    return add_secrets(lay_out_known(known), dict(shapes), dict(paths), list(later))


def _known(view: PlayerSite) -> Known:
    paths = _paths(view)
    lines = [line for line, _ in paths]
    has_centre = any(at.anchor == "centre" for at in view.locations)
    if any(crosses(*pair) for pair in combinations(lines, 2)):
        raise NoPlanError
    if has_centre and any(runs_through_centre(*line) for line in lines):
        raise NoPlanError
    return Known(
        art_key=f"{view.art_key}/{view.address}",
        setting=view.setting,
        shapes=tuple(sorted((at.anchor, at.shape) for at in view.locations)),
        paths=paths,
        entrance=next(at.anchor for at in view.locations if at.entrance),
    )


def _paths(site: Site | PlayerSite) -> tuple[tuple[Line, PathType], ...]:
    anchors = {at.number: at.anchor for at in site.locations}
    return tuple(
        sorted((line_between(anchors[p.start], anchors[p.end]), p.type) for p in site.paths)
    )
