"""Tells the players of a Hidden path, or of a later entrance."""

from dataclasses import replace

from delvepress.errors import InputError
from delvepress.model.grid import COORDINATES
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import player_site
from delvepress.model.saved import in_format_2
from delvepress.model.site import MAIN_ENTRANCE, Site, SitePath, with_location, with_site
from delvepress.roll.steps.parse import Step
from delvepress.roll.steps.places import D, Place, find_place, with_top


def reveal(dungeon: D, step: Step) -> D:
    if isinstance(dungeon, Labyrinth) and step.place in COORDINATES:
        raise InputError(f"Only a site has secrets to reveal. Name a path, as in {step.place}.3-5.")
    dungeon = in_format_2(dungeon)
    place = find_place(dungeon, step.place)
    if step.other_end:
        site = _with_path_found(place, find_place(dungeon, step.other_end))
    else:
        site = _with_entrance_known(place)
    return with_top(dungeon, with_site(place.top, site))


def _with_path_found(one: Place, other: Place) -> Site:
    site, name = one.site, f"{one.label}-{other.label}"
    ends = {one.location.number, other.location.number}
    path = next((path for path in site.paths if {path.start, path.end} == ends), None)
    if other.site is not site or not path:
        raise InputError(f"No path joins {one.label} and {other.label}. {_secrets(site)}")
    if path.found:
        raise InputError(f"The path {name} has been revealed already. {_secrets(site)}")
    if path.type != "hidden":
        raise InputError(f"The path {name} is not Hidden. {_secrets(site)}")
    if ends.isdisjoint(at.number for at in player_site(site).locations):
        raise InputError(f"The players know neither end of {name}. First reveal a way to one.")
    paths = (replace(old, found=True) if old is path else old for old in site.paths)
    return replace(site, paths=tuple(paths))


def _with_entrance_known(place: Place) -> Site:
    site, at = place.site, place.location
    if not at.entrance:
        raise InputError(f"{place.label} is not an entrance. {_secrets(site)}")
    if at.known or at.number == MAIN_ENTRANCE:
        raise InputError(f"The players know the entrance at {place.label}. {_secrets(site)}")
    return with_location(site, place.label, replace(at, known=True))


def _secrets(site: Site) -> str:
    """A sentence that lists what is left to reveal in a site."""

    def name(path: SitePath) -> str:
        return f"the path {site.label(path.start)}-{site.label(path.end)}"

    left = [name(path) for path in site.paths if path.state == "hidden"]
    later = [at.number for at in site.locations if at.entrance and not at.known]
    left += [f"the entrance {site.label(n)}" for n in later if n != MAIN_ENTRANCE]
    return f"Still secret here: {', '.join(left) or 'nothing'}."
