"""How hard a labyrinth is: the share of seeded games that the simulated Seeker wins."""

from collections.abc import Iterator

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.labyrinth import Labyrinth, Rating
from delvepress.model.rules import Seeker
from delvepress.playtest.game import Book, Game
from delvepress.playtest.record import Beat, Outcome
from delvepress.playtest.sensible import Sensible
from delvepress.playtest.sheet import Player

# By the name that an edition gives in `rules.rating.simulated_seeker`.
PLAYERS: dict[str, Player] = {"sensible@1": Sensible()}


def rate(labyrinth: Labyrinth, games: int) -> Rating:
    """Rates it for the default Seeker, from the seed, the dice and the rules, never the prose."""
    wins = sum(outcome.won for outcome in play(labyrinth, games))
    return Rating(
        win_rate=wins / games, games=games, label=labyrinth.rules.rating.label(wins, games)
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
    """Plays games, each with its own dice, so more games only add to those of a shorter run."""
    if games < 1:
        raise InputError(f"A playtest needs at least 1 game, not {games}.")
    book, rules = Book(labyrinth), labyrinth.rules
    seeker = seeker or next(iter(rules.seekers.values()))
    player = player or PLAYERS[rules.rating.simulated_seeker]
    for number in range(games):
        die = Dice(labyrinth.seed, "playtest", number).stream()
        yield Game(book, seeker, player, die, log).play()
