"""A site in a labyrinth as one player meets it. All of it follows from the site's structure."""

from dataclasses import dataclass

from delvepress.model.additions import Deed, SoloRules
from delvepress.model.ranks import UNKILLABLE
from delvepress.model.site import PathType, Site, distances


@dataclass(frozen=True, kw_only=True, eq=False)
class SoloSite:
    levers: tuple[int, ...]  # reaching any one allows the deed
    deep: int  # where the deed is done
    deed: Deed
    turns: int  # never too few to win in
    dangers: tuple[int, ...]
    paths: dict[int, dict[int, PathType]]  # from each location to its neighbours


def solo_site(site: Site, rules: SoloRules) -> SoloSite:
    """If an edit has left it no `deep` seat or no lever, the farthest location serves."""
    links = [(path.start, path.end) for path in site.paths]
    inward = distances(links)
    deep = site.seats.get("deep") or list(inward)[-1]
    deed = rules.deeds.get(site.shape, rules.deed)
    if deed.test == "fight" and any(member.threat.rank == UNKILLABLE for member in site.cast):
        deed = rules.deed
    levers = tuple(at.number for at in site.locations if "lever" in at.parts) or (deep,)
    moves = min(inward[lever] + distances(links, deep)[lever] for lever in levers)
    return SoloSite(
        levers=levers,
        turns=max(rules.turns, moves + 1),
        deep=deep,
        deed=deed,
        dangers=tuple(at.number for at in site.locations if at.type == "danger"),
        paths={
            at.number: {path.beyond(at.number): path.type for path in site.exits(at.number)}
            for at in site.locations
        },
    )
