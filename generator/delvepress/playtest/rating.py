"""How hard a labyrinth is: the share of seeded games that simulated Seekers win."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from delvepress.dice import Dice
from delvepress.errors import InputError, as_typed, warn
from delvepress.model.labyrinth import Labyrinth, Rating
from delvepress.model.rules import Seeker
from delvepress.playtest.forecast import Forecast
from delvepress.playtest.game import Book, Game
from delvepress.playtest.panel import TEMPERS, Panellist
from delvepress.playtest.record import Beat, Outcome
from delvepress.playtest.sensible import Sensible
from delvepress.playtest.sheet import Player

Players = Callable[[int], Player]  # gives the player of each game, by its number


def rate(labyrinth: Labyrinth, games: int) -> Rating:
    """Rates it for the default Seeker, from the seed, the dice and the rules, never the prose."""
    if labyrinth.rules.rating.simulated_seeker == "sensible@1":
        return _rating(labyrinth, list(play(labyrinth, games)))
    return rate_by_panel(labyrinth, games)


def rate_by_panel(labyrinth: Labyrinth, games: int) -> Rating:
    """The members take turns. The range runs from the worst one's win rate to the best one's."""
    seeker = _default_seeker(labyrinth)
    outcomes = [game.play() for game in deal(labyrinth, games, seeker, panel(labyrinth, seeker))]
    shares = (outcomes[first :: len(TEMPERS)] for first in range(len(TEMPERS)))
    rates = [_rating(labyrinth, share).win_rate for share in shares if share]
    return replace(_rating(labyrinth, outcomes), low=min(rates), high=max(rates))


def warn_if_hopeless(labyrinth: Labyrinth) -> None:
    """A first-edition rating is of one route, so the panel has to agree with it."""
    rating = labyrinth.rating
    if rating and rating.hopeless and rating.low is None:
        rating = rate_by_panel(labyrinth, rating.games)
    if rating and rating.hopeless:
        warn(
            f"“{labyrinth.title}” is almost never won: {rating.win_rate:.0%} of {rating.games} "
            f"simulated games. Try another seed, or {as_typed('difficulty', 'fair')}."
        )


def first_game(labyrinth: Labyrinth) -> list[Beat]:
    """All that happens in the first of the games that a rating counts."""
    log: list[Beat] = []
    next(play(labyrinth, 1, log=log))
    return log


def play(
    labyrinth: Labyrinth,
    games: int,
    seeker: Seeker | None = None,
    player: Player | None = None,
    log: list[Beat] | None = None,
) -> Iterator[Outcome]:
    """Plays games, by default with the simulated Seekers that the book's rules name."""
    seeker = seeker or _default_seeker(labyrinth)
    if not player and labyrinth.rules.rating.simulated_seeker == "sensible@1":
        player = Sensible()
    players = _alone(player) if player else panel(labyrinth, seeker)
    return (game.play() for game in deal(labyrinth, games, seeker, players, log))


def panel(labyrinth: Labyrinth, seeker: Seeker, kind: type[Panellist] = Panellist) -> Players:
    forecast = Forecast(labyrinth.rules, seeker)

    def member(number: int) -> Player:
        whims = Dice(labyrinth.seed, "panel", number).stream()
        return kind(TEMPERS[number % len(TEMPERS)], forecast, whims)

    return member


def deal(
    labyrinth: Labyrinth,
    games: int,
    seeker: Seeker,
    players: Players,
    log: list[Beat] | None = None,
) -> Iterator[Game]:
    """Sets up games, each with its own dice, so more games only add to those of a shorter run."""
    if games < 1:
        raise InputError(f"A playtest needs at least 1 game, not {games}.")
    book = Book(labyrinth)
    for number in range(games):
        die = Dice(labyrinth.seed, "playtest", number).stream()
        yield Game(book, seeker, players(number), die, log)


def _alone(player: Player) -> Players:
    return lambda number: player


def _default_seeker(labyrinth: Labyrinth) -> Seeker:
    return next(iter(labyrinth.rules.seekers.values()))


def _rating(labyrinth: Labyrinth, outcomes: Sequence[Outcome]) -> Rating:
    wins, games = sum(outcome.won for outcome in outcomes), len(outcomes)
    label = labyrinth.rules.rating.label(wins, games)
    return Rating(win_rate=wins / games, games=games, label=label)
