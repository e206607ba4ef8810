"""Chooses seeds: for a difficulty, and so that neighbours in a pack are unalike.

It passes over seeds and never bends dice, so each chosen seed makes the same book alone.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, tee
from math import gcd, lcm
from typing import Protocol

from delvepress import seeds
from delvepress.content.theme.schema import Theme
from delvepress.errors import InputError, warn
from delvepress.generate.request import Request
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.origin import LabyrinthOptions, SiteOptions, asked_in
from delvepress.model.rules import Difficulty
from delvepress.roll.traits import pool_sizes, traits

# These four decide which seeds are chosen, so changing one would change people's packs.
_RATING_GAMES = 200
_IN_A_ROW = 10
_MOST_SEEDS = 500
MOST_RATINGS = 60

_RATED_HERE = 2  # before workers are asked: many searches end sooner than a worker starts


class Rater(Protocol):
    """Rates several labyrinths at once."""

    @property
    def width(self) -> int:
        """How many."""

    def labels(self, requests: Sequence[Request], theme: Theme) -> Sequence[str | None]: ...


@dataclass
class Ratings:
    """Labels found by playing. A pack saves those that it used, to replan without playing."""

    saved: dict[str, str] = field(default_factory=dict)
    used: dict[str, str] = field(default_factory=dict)
    rater: Rater | None = None
    _played: int = 0

    def label(
        self, seed: str, later: Iterable[str], theme: Theme, options: LabyrinthOptions
    ) -> str:
        """`later` has the seeds that may be asked about next, for a rater to play meanwhile."""
        if not theme.rules.solo:  # then sites are no part of the game
            options = replace(options, sites=0)
        request = Request(seed, options, playtests=_RATING_GAMES)
        key = request.digest(theme)
        if key not in self.saved and self.rater and self._played >= _RATED_HERE:
            ahead = (replace(request, seed=other) for other in later)
            unrated = (other for other in ahead if other.digest(theme) not in self.saved)
            batch = [request, *islice(unrated, self.rater.width - 1)]
            for each, label in zip(batch, self.rater.labels(batch, theme), strict=True):
                if label:
                    self.saved[each.digest(theme)] = label
        if key not in self.saved:
            labyrinth = request.roll(theme)
            assert isinstance(labyrinth, Labyrinth) and labyrinth.rating
            self.saved[key] = labyrinth.rating.label
            self._played += 1
        self.used[key] = self.saved[key]
        return self.used[key]


def choose_seeds(
    seed: str,
    theme: Theme,
    options: LabyrinthOptions | SiteOptions,
    difficulty: Difficulty | None,
    ratings: Ratings,
) -> Iterator[str]:
    """Yields seeds without end. With no difficulty, the first is `seed` itself."""
    asked = asked_in(options)
    recent = {
        trait: deque[str](maxlen=_apart(size, trait in asked))
        for trait, size in pool_sizes(theme, options).items()
    }
    tried = played = chosen = 0
    warned = False

    def promising(start: int) -> Iterator[str]:
        """The coming candidates that repeat nothing, as things stand."""
        for other in islice(seeds.candidates(seed), start, start + _MOST_SEEDS):
            if not any(value in recent[trait] for trait, value in traits(other, theme, options)):
                yield other

    for number, candidate in enumerate(seeds.candidates(seed), 1):
        tried += 1
        found, kept = tee(traits(candidate, theme, options))
        repeated = next((trait for trait, value in found if value in recent[trait]), None)
        if repeated and tried < _MOST_SEEDS:
            continue
        if difficulty:
            assert isinstance(options, LabyrinthOptions)
            if ratings.label(candidate, promising(number), theme, options) != difficulty:
                if (played := played + 1) == MOST_RATINGS:
                    break
                continue
        if repeated and not warned and not asked:
            warn(f"The theme is too small to avoid a repeated {repeated} at the seed {candidate}.")
            warned = True
        for trait, value in kept:
            recent[trait].append(value)
        tried = played = 0
        chosen += 1
        _change_partners(recent, asked, chosen)
        yield candidate
    raise UnreachableError(
        f"None of {MOST_RATINGS} labyrinths from the theme {theme.name} was rated {difficulty}. "
        "Try another seed or difficulty, or change the theme's rules."
    )


def _apart(size: int, asked: bool) -> int:
    """How many other values come between two uses of one. Those asked for take turns."""
    if asked:
        return size - 1
    return max(0, min(_IN_A_ROW, size // 2) - 1)


def _change_partners(
    recent: dict[str, deque[str]], asked: dict[str, tuple[str, ...]], chosen: int
) -> None:
    """Passes over one trouble's turn when the pairings would repeat before all have come up."""
    frames, troubles = asked.get("frame", ()), asked.get("trouble", ())
    if frames and troubles and gcd(len(frames), len(troubles)) > 1:
        due = [name for name in troubles if name not in recent["trouble"]]
        if len(due) == 1 and chosen % lcm(len(frames), len(troubles)) == 0:
            recent["trouble"] += due


class UnreachableError(InputError):
    """The theme's rules make a difficulty too rare to find."""
