"""Measures floor plans against their targets: the time to lay out and draw one, and its size."""

import sys
import time
from statistics import median

from yardstick import yardstick

from delvepress import roll_site
from delvepress.render.maps.site import site_map
from delvepress.render.templates import Templates

ROUNDS, EACH = 6, 40
VARIETIES = [{}, {}, {"method": "d6"}, {}, {"locations": 5}, {"locations": 3, "entrances": 2}]


def measure(seeds, words):
    """The CPU seconds and bytes of each GM's plan, from the site to its SVG."""
    for seed in seeds:
        site = roll_site(f"plan-{seed}", **VARIETIES[seed % len(VARIETIES)])
        start = time.process_time()
        svg = site_map(site, words, style="plan").svg()
        yield time.process_time() - start, len(svg.encode())


def main():
    words = Templates(None).words
    list(measure([-1], words))  # to warm up
    marks, times, sizes = [yardstick()], [], []
    for first in range(0, ROUNDS * EACH, EACH):
        measured = list(measure(range(first, first + EACH), words))
        marks.append(yardstick())
        times += [seconds / ((marks[-2] + marks[-1]) / 2) for seconds, _ in measured]
        sizes += [size / 1000 for _, size in measured]
    figures = [
        ("Median time (Y)", median(times), 0.2),
        ("Worst time (Y)", max(times), 2),
        ("Largest SVG (KB)", max(sizes), 150),
    ]
    print(f"{len(times)} plans; Y = {median(marks):.2f} s")
    for name, value, most in figures:
        print(f"{name:18} {value:7.3f}  at most {most:<4} {'' if value <= most else 'MISSED'}")
    return any(value > most for _, value, most in figures)


if __name__ == "__main__":
    sys.exit(main())
