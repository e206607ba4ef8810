"""Measures speed and memory against their targets. Run it on a quiet machine; it needs Unix.

Every time is a ratio within this run. `--quick` leaves out the pack of 1,000, and `--serve` all
but the pages of `delvepress serve`.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import median

import serve

HERE = Path(__file__).parent
ROUNDS = 3


@dataclass
class Cost:
    cpu: float  # of the command and its workers
    wall: float
    megabytes: float  # of its largest process


def press(*arguments):
    began = time.perf_counter()
    command = [sys.executable, "-m", "delvepress", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    per_megabyte = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return Cost(
        used.ru_utime + used.ru_stime, time.perf_counter() - began, used.ru_maxrss / per_megabyte
    )


def fresh(*arguments):
    with tempfile.TemporaryDirectory() as out:
        return press(*arguments, "--out", out)


def yardstick():
    # In a process of its own, since a child starts with its parent's peak of memory.
    code = "from yardstick import yardstick; print(yardstick())"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=HERE))


def in_y(measure):
    """The median of a few rounds, each against a yardstick taken just before and after it."""
    marks, ratios = [yardstick()], []
    for _ in range(ROUNDS):
        seconds = measure()
        marks.append(yardstick())
        ratios.append(seconds / ((marks[-2] + marks[-1]) / 2))
    return median(ratios)


def each_further(kind, few, many, *options):
    def measure():
        cpu = [fresh(kind, "bench", "--count", n, "--jobs", 1, *options).cpu for n in (few, many)]
        return (cpu[1] - cpu[0]) / (many - few)

    return in_y(measure)


def figures(quick):
    """Each is a name, a value, and the most that it may be (or, if negative, the least)."""
    yield "Labyrinth, default formats, rated (Y)", each_further("labyrinth", 2, 7), 10
    yield "Site, default formats (Y)", each_further("site", 4, 34), 1.2
    yield "Site, --format json (Y)", each_further("site", 20, 1020, "--format", "json"), 0.02
    yield "--help (Y)", in_y(lambda: press("--help").cpu), 0.5
    hundred = ("site", "bench", "--count", 100)
    alone = fresh(*hundred, "--jobs", 1)
    with tempfile.TemporaryDirectory() as out:
        first, again = (press(*hundred, "--jobs", 2, "--out", out) for _ in range(2))
    yield "Two jobs against one, 100 sites (times as fast)", alone.wall / first.wall, -1.7
    yield "Rebuilding 100 unchanged sites (% of the first time)", 100 * again.wall / first.wall, 5
    yield "Largest process, 100 sites (MB)", max(alone.megabytes, first.megabytes), 300
    yield (
        "Largest process, 12 labyrinths (MB)",
        fresh("labyrinth", "bench", "--count", 12).megabytes,
        300,
    )
    if not quick:
        thousand = fresh("site", "bench", "--count", 1000, "--jobs", 2)
        yield "Largest process, 1,000 sites against 100", thousand.megabytes / first.megabytes, 1.2


def main():
    print(f"Y is {yardstick():.2f} s of CPU.\n\n| Measure | Result | Target |\n|---|---|---|")
    missed = False
    commands = () if "--serve" in sys.argv else figures("--quick" in sys.argv)
    for name, value, target in chain(commands, serve.figures(in_y)):
        if target is None:
            print(f"| {name} | {value:.3g} | |", flush=True)
            continue
        met = value <= target if target > 0 else value >= -target
        missed |= not met
        bound = f"at most {target}" if target > 0 else f"at least {-target}"
        print(f"| {name} | {value:.3g} | {bound}{'' if met else ': MISSED'} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
