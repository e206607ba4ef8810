"""Changes every piece of prose in a site at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from delvepress.model.site import Find, Site

_LINES = ("premise", "hook", "rule", "tick", "solution", "showdown", "dilemma")
_LISTS = ("rumours", "wandering", "outcomes")


def with_prose_changed(site: Site, change: Callable[[str], str]) -> Site:
    """Applies a function to all of a site's prose, and to that of the sites nested in it."""

    def found(find: Find | None) -> Find | None:
        return find and replace(find, text=change(find.text))

    locations = tuple(
        replace(
            at,
            text=change(at.text),
            seen=change(at.seen),
            opens=change(at.opens),
            site=at.site and with_prose_changed(at.site, change),
        )
        for at in site.locations
    )
    paths = tuple(
        replace(path, text=change(path.text), key=found(path.key), clue=found(path.clue))
        for path in site.paths
    )
    cast = tuple(
        replace(
            member,
            look=change(member.look),
            wants=change(member.wants),
            manner=change(member.manner),
            threat=replace(member.threat, special=change(member.threat.special)),
        )
        for member in site.cast
    )
    clock = tuple(replace(step, text=change(step.text)) for step in site.clock)
    changed: dict[str, Any] = {name: change(getattr(site, name)) for name in _LINES}
    changed |= {name: tuple(map(change, getattr(site, name))) for name in _LISTS}
    return replace(site, locations=locations, paths=paths, cast=cast, clock=clock, **changed)
