"""Measures `delvepress serve` against its targets, over HTTP. speed.py includes these rows.

A time is the CPU of the server and all its workers, so it bounds the wait on one idle core.
"""

import re
import sys
import tempfile
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import psutil

sys.path.append(str(Path(__file__).parents[1]))
from serving import serving

_open = build_opener(ProxyHandler({})).open
_batches = count()


class Browser:
    def __init__(self, server):
        self.address, self.process = server.address, psutil.Process(server.pid)

    def processes(self):
        return [self.process, *self.process.children()]

    def cpu(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def megabytes(self):
        return sum(process.memory_info().rss for process in self.processes()) / 1e6

    def gallery(self, cards, rounds=4):
        """Mean seconds until so many cards of a new gallery have arrived."""
        spent = 0
        for _ in range(rounds):
            start = self.cpu()
            with _open(f"{self.address}/?batch=bench-{next(_batches)}") as response:
                ends = (line for line in response if line.strip() == b"</li>")
                for _ in range(cards):
                    next(ends)
                spent += self.cpu() - start
                response.read()
        return spent / rounds

    def reroll(self, path, parts):
        """Mean seconds from sending each change to having the new page."""
        response = _open(self.address + path)
        page, start = response.read(), self.cpu()
        for part in parts:
            version = re.search(rb'name="version" value="(\w*)"', page)[1]
            form = urlencode({"do": "reroll", "part": part, "version": version})
            page = (response := _open(response.url, form.encode())).read()
        return (self.cpu() - start) / len(parts)


def figures(in_y):
    with tempfile.TemporaryDirectory() as out, serving(out) as server:
        browser, site, book = Browser(server), "/site?seed=bench", "/labyrinth?seed=bench"
        rooms, segments = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4], ["A1", "C2", "F5", "G7"]
        browser.gallery(12)
        browser.reroll(site, rooms)
        browser.reroll(book, segments)
        yield "`serve`: the first candidate (Y)", in_y(lambda: browser.gallery(1)), 0.5
        yield "`serve`: twelve candidates (Y)", in_y(lambda: browser.gallery(12)), 4
        yield "`serve`: a rerolled room (Y)", in_y(lambda: browser.reroll(site, rooms)), 0.5
        yield "`serve`: a rerolled Segment (Y)", in_y(lambda: browser.reroll(book, segments)), None
        before = browser.megabytes()
        browser.reroll(site, rooms * 50)
        yield "`serve`: memory after 500 changes, against before", browser.megabytes() / before, 1.1
