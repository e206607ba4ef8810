"""A site or a player view in, a `Plan` of rooms and passages on a 5-foot grid out.

The players' plan is laid out from their view alone, and the GM's adds the secrets to it. All costs
are integers and all chance is the site's own dice, so every machine gives the same plan.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from delvepress.model.hexagon import Anchor, crosses, runs_through_centre
from delvepress.model.player import PlayerSite, player_site
from delvepress.model.scenery import RoomShape
from delvepress.model.site import MAIN_ENTRANCE, PathType, Site, distances
from delvepress.render.maps.plan.layout.hidden import add_revealed, add_secrets
from delvepress.render.maps.plan.layout.public import Groundwork, lay_out_known
from delvepress.render.maps.plan.layout.records import Known, Line, Plan, line_between
from delvepress.render.maps.style import NoPlanError

__all__ = ["Plan", "gm_layout", "player_layout"]


_Shapes = tuple[tuple[Anchor, RoomShape | None], ...]
_Paths = tuple[tuple[Line, PathType], ...]


class _Secrets(NamedTuple):
    """Rooms, paths and entrances that players do not know when a site is rolled."""

    shapes: _Shapes
    paths: _Paths
    entrances: tuple[Anchor, ...]


def player_layout(view: PlayerSite) -> Plan:
    known = _known(view)
    return _with_revealed(known, _secrets(view, known)).plan


def gm_layout(site: Site) -> Plan:
    known = _known(view := player_site(site))
    return _with_all(known, _secrets(view, known), _secrets(site, known))


@lru_cache(maxsize=16)
def _with_revealed(known: Known, revealed: _Secrets) -> Groundwork:
    """What has been revealed is dug as a secret is, so that no room moves when it is."""
    if not any(revealed):
        return lay_out_known(known)
    return add_revealed(lay_out_known(known), *_unpacked(revealed))


@lru_cache(maxsize=16)
def _with_all(known: Known, revealed: _Secrets, secrets: _Secrets) -> Plan:
    shown = {*revealed.shapes, *revealed.paths, *revealed.entrances}
    left = _Secrets(
        tuple(room for room in secrets.shapes if room not in shown),
        tuple(path for path in secrets.paths if path not in shown),
        tuple(anchor for anchor in secrets.entrances if anchor not in shown),
    )
    with suppress(NoPlanError):
        return add_secrets(_with_revealed(known, revealed), *_unpacked(left))
    # A revealed passage is in the way of another. Dug together, revealed rooms keep their plots.
    with suppress(NoPlanError):
        return add_secrets(lay_out_known(known), *_unpacked(secrets), afresh=False)
    return add_secrets(lay_out_known(known), *_unpacked(secrets))


def _unpacked(
    secrets: _Secrets,
) -> tuple[dict[Anchor, RoomShape | None], dict[Line, PathType], list[Anchor]]:
    return dict(secrets.shapes), dict(secrets.paths), list(secrets.entrances)


def _secrets(site: Site | PlayerSite, known: Known) -> _Secrets:
    seen = dict(known.shapes)
    return _Secrets(
        tuple(sorted((at.anchor, at.shape) for at in site.locations if at.anchor not in seen)),
        tuple(path for path in _paths(site) if path not in known.paths),
        tuple(at.anchor for at in site.locations if at.entrance and at.anchor != known.entrance),
    )


def _known(view: PlayerSite) -> Known:
    """What players knew before anything was revealed."""
    lines = [line for line, _ in _paths(view)]
    has_centre = any(at.anchor == "centre" for at in view.locations)
    if any(crosses(*pair) for pair in combinations(lines, 2)):
        raise NoPlanError
    if has_centre and any(runs_through_centre(*line) for line in lines):
        raise NoPlanError
    paths = [path for path in view.paths if path.type != "hidden"]
    seen = distances((path.start, path.end) for path in paths)
    return Known(
        art_key=f"{view.art_key}/{view.address}",
        setting=view.setting,
        shapes=tuple(sorted((at.anchor, at.shape) for at in view.locations if at.number in seen)),
        paths=_paths(replace(view, paths=tuple(path for path in paths if path.start in seen))),
        entrance=next(at.anchor for at in view.locations if at.number == MAIN_ENTRANCE),
    )


def _paths(site: Site | PlayerSite) -> _Paths:
    anchors = {at.number: at.anchor for at in site.locations}
    return tuple(
        sorted((line_between(anchors[p.start], anchors[p.end]), p.type) for p in site.paths)
    )
