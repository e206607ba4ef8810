"""What many games of one labyrinth add up to, for each Seeker."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt
from statistics import fmean

from delvepress.model.labyrinth import Labyrinth
from delvepress.model.rules import Difficulty, RatingScale
from delvepress.playtest.rating import play
from delvepress.playtest.record import LOSSES, Loss, Outcome

_Z = 1.96  # for 95% confidence


@dataclass(frozen=True, kw_only=True)
class Segments:
    """How many unmapped Segments some games entered."""

    mean: float
    fewest: int
    most: int


@dataclass(frozen=True, kw_only=True)
class DiscordAt:
    """The mean Discord after the check of the nth Segment, over the games that got so far."""

    segment: int
    mean: float
    games: int


@dataclass(frozen=True, kw_only=True)
class SeekerReport:
    id: str
    name: str
    games: int
    wins: int
    win_rate: float
    margin: float
    label: Difficulty
    segments_won: Segments | None
    segments_lost: Segments | None
    losses: dict[Loss, int]  # commonest first
    discord: tuple[DiscordAt, ...]


def report(labyrinth: Labyrinth, games: int) -> tuple[SeekerReport, ...]:
    """Plays each Seeker, the default one first and in the very games that the rating counts."""
    rules = labyrinth.rules
    return tuple(
        summarise(name, seeker.name, list(play(labyrinth, games, seeker)), rules.rating)
        for name, seeker in rules.seekers.items()
    )


def summarise(id: str, name: str, outcomes: Sequence[Outcome], scale: RatingScale) -> SeekerReport:
    games, wins = len(outcomes), sum(outcome.won for outcome in outcomes)
    causes = Counter(outcome.loss for outcome in outcomes)
    return SeekerReport(
        id=id,
        name=name,
        games=games,
        wins=wins,
        win_rate=wins / games,
        margin=round(_margin(wins, games), 4),
        label=scale.label(wins, games),
        segments_won=_segments([outcome.segments for outcome in outcomes if outcome.won]),
        segments_lost=_segments([outcome.segments for outcome in outcomes if not outcome.won]),
        losses={c: causes[c] for c in sorted(LOSSES, key=lambda c: -causes[c]) if causes[c]},
        discord=_discord_over_time(outcomes),
    )


def _margin(wins: int, games: int) -> float:
    """Measures to the farther end of Wilson's interval, not zero even if all games are won."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return abs(centre - wins / games) + half


def _segments(counts: list[int]) -> Segments | None:
    if not counts:
        return None
    return Segments(mean=round(fmean(counts), 2), fewest=min(counts), most=max(counts))


def _discord_over_time(outcomes: Sequence[Outcome]) -> tuple[DiscordAt, ...]:
    columns = zip_longest(*(outcome.discords for outcome in outcomes))
    reached = ([value for value in column if value is not None] for column in columns)
    return tuple(
        DiscordAt(segment=number, mean=round(fmean(values), 2), games=len(values))
        for number, values in enumerate(reached, 1)
    )
