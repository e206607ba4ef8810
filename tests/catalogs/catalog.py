"""What an edition promises, as text: catalogs to read, and digests to compare.

Fields are named one by one, so that a key added to the saved format later breaks nothing here.
Looks and ratings are outside the promise.
"""

from hashlib import sha256
from itertools import islice, product
from pathlib import Path

from delvepress import Labyrinth, reroll, roll_labyrinth, roll_site
from delvepress.build.plan import plan
from delvepress.build.recipe import Settings
from delvepress.build.recipe_loader import load_recipe
from delvepress.content.theme.files import editions
from delvepress.generate.search import Ratings

HERE = Path(__file__).parent
UNRELEASED = ["solis@2", "umbra@1"]  # free to change, so they have no catalogs yet


def describe(dungeon):
    lines = list(_labyrinth(dungeon)) if isinstance(dungeon, Labyrinth) else []
    for site in dungeon.sites():
        lines += _site(site)
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _labyrinth(book):
    yield f"# {book.title} ({book.world}, {book.premise_id})\n{book.premise}\n"
    for relic in book.relics:
        yield f"{relic.name} at {relic.coordinate}: {relic.text}"
        yield f"  {relic.scene}\n  {relic.homecoming}"
    yield from (f"{character.name}: {character.text}" for character in book.characters)
    yield f"Win: {book.endings.win}\nLose: {book.endings.lose}"
    for s in book.entries():
        dice = f"{s.discord_die} {s.biome_die} {s.size_die}"
        yield f"\n## {s.entry} {s.coordinate} {s.name} ({dice}: {s.biome}, {s.size})"
        yield f"{s.text} {s.story}"
        yield from (f"  {event.die} {event.kind}: {event.text}" for event in s.events)
        yield f"  Bearings {s.bearings_text}: {s.bearings}"
    for biome in book.biomes:
        yield f"\n## {biome.die} {biome.name}: {biome.truth.text}. {biome.blurb}"
        yield from (f"  {row.die} {row.kind}: {row.text}" for row in biome.table)


def _site(site):
    yield f"\n# {site.address} {site.title} ({site.frame}, {site.trouble}, {site.setting})"
    yield site.premise
    for at in site.locations:
        marks = [at.anchor, at.type, *(["entrance"] if at.entrance else []), *at.parts, *at.props]
        yield f"{site.label(at.number)} {at.name} ({' '.join(marks)})\n  {at.text} {at.opens}"
    for path in site.paths:
        find = f"[at {path.find.at}: {path.find.text}]" if path.find else ""
        yield f"{path.start}-{path.end} {path.type}: {path.text} {find}"
    yield from (f"Turn {step.turn}: {step.text}" for step in site.clock)
    yield from (f"Rumour: {rumour}" for rumour in site.rumours)
    yield from (f"Wandering: {met}" for met in site.wandering)


def _short(data):
    return sha256(data).hexdigest()[:16]


def _digests(edition):
    def line(dungeon, *how):
        return f"{_short(describe(dungeon).encode())} {' '.join(map(str, how))}\n"

    shapes = product(range(3, 7), ("321", "d6"), range(4), ("place", "region"), (1, 3), (0, 1))
    for n, (locations, method, depth, scale, entrances, odd) in enumerate(shapes):
        options = {"locations": locations, "method": method, "depth": depth, "scale": scale}
        options |= {"entrances": entrances, "blank": bool(odd and n % 3 == 0)}
        site = roll_site(f"seed-{n}", theme=edition, **options)
        yield line(site, "site", site.seed, *options.values())
        if n % 8 == 0:
            parts = ["2", "2", "title", list(site.sites())[-1].label(3)]
            yield line(reroll(site, *parts), "site", site.seed, "rerolled", *parts)
    for seed in ("007", "7", "Amber Heron", "Straße", "迷宮"):
        yield line(roll_site(seed, theme=edition), "site", seed)
    for n in range(40):
        book = roll_labyrinth(f"seed-{n}", sites=n % 5, playtests=0, theme=edition)
        yield line(book, "labyrinth", book.seed, n % 5)
        if n % 4 == 0:
            parts = ["C2", "D4", "C2", "title", *(s.label(1) for s in islice(book.sites(), 1))]
            yield line(reroll(book, *parts, theme=edition), book.seed, "rerolled", *parts)


def _chosen_seeds(edition):
    jobs = plan(load_recipe(HERE / "pack.yaml", Settings(theme=edition)), Ratings())
    return "".join(f"{job.folder}\n" for job in jobs)


def _folder(edition):
    folder = editions()[edition]
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    return "".join(f"{_short(files[name].read_bytes())} {name}\n" for name in sorted(files))


CATALOGS = {
    "folder.txt": _folder,
    "digests.txt": lambda edition: "".join(_digests(edition)),
    "chosen-seeds.txt": _chosen_seeds,
    "labyrinth.txt": lambda e: describe(roll_labyrinth("amber-heron", playtests=0, theme=e)),
    "site.txt": lambda e: describe(roll_site("amber-heron", theme=e)),
    "nested-region.txt": lambda e: describe(roll_site("tin-owl", scale="region", depth=2, theme=e)),
    "d6-site.txt": lambda e: describe(roll_site("007", method="d6", entrances=2, theme=e)),
}


def catalog_path(edition, name):
    return HERE / edition.replace("@", "-") / name
