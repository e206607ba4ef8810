"""Prints how often the panel wins, and how often when one kind of choice has a fixed answer.

python tests/benchmarks/choices.py [BOOKS [GAMES [THEME]]]
"""

import statistics
import sys
import time
from collections import Counter

import delvepress
from delvepress.playtest.navigator import Navigator
from delvepress.playtest.panel import Panellist
from delvepress.playtest.rating import deal, panel, rate

# Each kind of choice, the method that makes it, and what yes and no mean.
CHOICES = {
    "Buying a Charm": ("buys_charm", "always", "never"),
    "Spending a Charm": ("spends_charm", "always", "never"),
    "A Spirit": ("agrees", "agree", "refuse"),
    "A relic": ("goes_home", "take it home", "carry it on"),
    "An errand": ("runs", "go at once", "never turn aside"),
    "A site": ("enters", "always", "never"),
    "Shrinking": ("shrinks", "always", "never"),
    "Fleeing": ("flees", "always", "never"),
    "Surge": ("surge_heals", "heal", "lower Discord"),
}


def fixed(method, answer):
    """A kind of Panellist that always gives one answer to one question."""
    owner = Navigator if hasattr(Navigator, method) else Panellist

    def answered(self, *question):
        if method == "enters":  # weighing a site is also how it chooses its route
            Panellist.enters(self, *question)
        return answer

    changed = type("Fixed", (owner,), {method: answered})
    if owner is Panellist:
        return changed
    return type("Fixed", (Panellist,), {"navigator_type": changed})


def shelf(books, theme="solis@2"):
    return [delvepress.roll_labyrinth(f"shelf-{n}", theme=theme, playtests=0) for n in range(books)]


def outcomes(books, games, kind=Panellist, seeker=None):
    played = []
    for book in books:
        who = seeker or next(iter(book.rules.seekers.values()))
        played += [game.play() for game in deal(book, games, who, panel(book, who, kind))]
    return played


def percent_won(played):
    return 100 * statistics.fmean(outcome.won for outcome in played)


def main(count=500, games=8, theme="solis@2"):
    books = shelf(count, theme)
    played = outcomes(books, games)
    print(f"{count} labyrinths, {games} games each. Sensible play wins {percent_won(played):.1f}%")
    print("\n| Choice | Fixed answer | Wins | Fixed answer | Wins |\n|---|---|---|---|---|")
    for name, (method, yes, no) in CHOICES.items():
        won = [percent_won(outcomes(books, games, fixed(method, it))) for it in (True, False)]
        print(f"| {name} | {yes} | {won[0]:.1f}% | {no} | {won[1]:.1f}% |")
    print()
    for seeker in list(books[0].rules.seekers.values())[1:]:
        print(f"The {seeker.name}: {percent_won(outcomes(books, games, seeker=seeker)):.0f}%")
    print(f"Shifts in a game: {statistics.fmean(outcome.shifts for outcome in played):.1f}")
    print(f"Segments in a win: {statistics.fmean(it.segments for it in played if it.won):.1f}")
    print("Losses:", dict(Counter(it.loss for it in played if it.loss).most_common()))
    start = time.process_time()
    ratings = [rate(book, 200) for book in books[:100]]
    each = (time.process_time() - start) / (len(ratings) * 200)
    rates = [rating.win_rate for rating in ratings]
    labels = dict(Counter(rating.label for rating in ratings).most_common())
    width = statistics.fmean(rating.high - rating.low for rating in ratings)
    print(f"{len(ratings)} ratings run from {min(rates):.0%} to {max(rates):.0%}: {labels}")
    print(f"A range is {100 * width:.0f} points wide; a game costs {each * 1000:.2f} ms of CPU")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])
