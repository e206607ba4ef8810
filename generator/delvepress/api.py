from delvepress import seeds
from delvepress.content.theme_loader import load_theme
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.roll import labyrinth, site


def roll_site(seed, *, theme="solis", **options):
    return site.roll_site(seeds.normalise(seed), load_theme(theme), SiteOptions(**options))


def roll_labyrinth(seed, *, theme="solis", playtests=0, **options):
    return labyrinth.roll_labyrinth(
        seeds.normalise(seed), load_theme(theme), LabyrinthOptions(**options)
    )
