"""Sites of every size, method, depth and scale, and ways to walk their maps."""

from functools import cache
from itertools import product

from delvepress import roll_site


@cache
def of_every_shape(theme):
    shapes = product(range(3, 7), ("321", "d6"), range(4), ("place", "region"), range(3))
    return [
        roll_site(
            f"top-{n}",
            locations=size,
            method=method,
            depth=depth,
            scale=scale,
            entrances=1 + n % size,
            theme=theme,
        )
        for n, (size, method, depth, scale, _) in enumerate(shapes)
    ]


@cache
def with_defaults(theme):
    return [roll_site(f"default-{n}", theme=theme) for n in range(300)]


def reach(site, passable):
    reached = {1}
    for _ in site.locations:
        for path in site.paths:
            if reached & {path.start, path.end} and passable(path, reached):
                reached |= {path.start, path.end}
    return reached


def near(site):
    return {1, *(path.beyond(1) for path in site.exits(1))}
