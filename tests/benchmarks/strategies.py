"""Prints how often each way of playing wins, over many labyrinths.

python tests/benchmarks/strategies.py [BOOKS [GAMES]]
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import delvepress
from delvepress.model.labyrinth import Labyrinth
from delvepress.playtest.rating import play, rate
from delvepress.playtest.sensible import Sensible


class NeverScouts(Sensible):
    def scouts(self, sheet):
        return False


class AlwaysShrinks(Sensible):
    def shrinks(self, sheet, size):
        return True


class NeverFlees(Sensible):
    def flees(self, sheet, enemy, enemy_hp):
        return False


class AlwaysFlees(Sensible):
    def flees(self, sheet, enemy, enemy_hp):
        return True


class AlwaysHeals(Sensible):
    def surge_heals(self, sheet):
        return True


class AlwaysCalms(Sensible):
    def surge_heals(self, sheet):
        return False


class NoCharms(Sensible):
    def buys_charm(self, sheet):
        return False


class Artless(NeverScouts, NeverFlees, NoCharms, AlwaysHeals):
    pass


class IgnoresBearings(Sensible):
    def lead(self, sheet):
        return super().lead(replace(sheet, bearings={}))


STRATEGIES = {
    "Sensibly": Sensible(),
    "Never Scouts": NeverScouts(),
    "Always shrinks": AlwaysShrinks(),
    "Never Flees": NeverFlees(),
    "Always Flees": AlwaysFlees(),
    "Surge always heals": AlwaysHeals(),
    "Surge always lowers Discord": AlwaysCalms(),
    "Never buys a Charm": NoCharms(),
    "No Scout, Flee or Charms; always heals": Artless(),
    "Ignores Bearings": IgnoresBearings(),
}


def shelf(books: int) -> list[Labyrinth]:
    return [
        delvepress.roll_labyrinth(f"shelf-{n}", theme="solis@1", sites=0, playtests=0)
        for n in range(books)
    ]


def percent_won(books: Sequence[Labyrinth], games: int, seeker=None, player=None) -> float:
    wins = sum(outcome.won for book in books for outcome in play(book, games, seeker, player))
    return 100 * wins / (len(books) * games)


def main(count: int = 500, games: int = 6) -> None:
    books = shelf(count)
    default, *others = books[0].rules.seekers.values()
    print(
        f"{count} labyrinths, {games} games each\n\n| The {default.name} plays | Wins |\n|---|---|"
    )
    for name, player in STRATEGIES.items():
        print(f"| {name} | {percent_won(books, games, player=player):.0f}% |")
    print()
    for seeker in others:
        print(f"The {seeker.name}, sensibly: {percent_won(books, games, seeker):.0f}%")

    outcomes = [outcome for book in books for outcome in play(book, games)]
    lengths = [outcome.segments for outcome in outcomes if outcome.won]
    low, *_, high = statistics.quantiles(lengths, n=20)
    print(f"A win takes {statistics.mean(lengths):.1f} Segments; 90% take {low:.0f} to {high:.0f}")
    print("Losses:", dict(Counter(o.loss for o in outcomes if o.loss).most_common()))

    start = time.process_time()
    ratings = [rate(book, 200) for book in books[:100]]
    each = (time.process_time() - start) / (len(ratings) * 200)
    rates = [rating.win_rate for rating in ratings]
    labels = dict(Counter(rating.label for rating in ratings).most_common())
    print(f"{len(ratings)} ratings run from {min(rates):.0%} to {max(rates):.0%}: {labels}")
    print(f"{each * 1000:.2f} ms of CPU a game")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
