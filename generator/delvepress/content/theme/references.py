"""Follows the names in a theme's prose. It reads the tree, so it works beside any other fault."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from delvepress.content.theme.faults import Fault
from delvepress.content.theme.grammar import MAX_DEPTH, MAX_LENGTH, Reference, parse, references
from delvepress.content.theme.schema import SLOTS, Prose
from delvepress.content.theme.walk import Keys, lines
from delvepress.content.yaml_loader import Mapping, Node
from delvepress.errors import suggest
from delvepress.model.record import as_id

_TREASURE = ("tables", "treasure")


class _Line(NamedTuple):
    trail: Keys
    text: str
    prose: Prose
    names: list[str]


def keys_at(node: Node | None, *trail: str | int) -> list[str]:
    """The keys of the mapping at the end of a trail, if there is one."""
    for step in trail:
        node = node.get(str(step)) if isinstance(node, Mapping) else None
    return list(node) if isinstance(node, Mapping) else []


class References:
    def __init__(self, tree: Mapping) -> None:
        self._tree = tree
        self._words = {"garden", *map(as_id, keys_at(tree, "words"))} - set(SLOTS)
        self._trails: dict[str, Keys] = {"treasure": _TREASURE}
        self._trails |= {as_id(key): ("named", key) for key in keys_at(tree, "named")}
        self._rows: dict[str, list[_Line]] = {name: [] for name in self._trails}
        self._lines: list[_Line] = []
        for trail, text, prose in lines(tree):
            with suppress(ValueError):  # validation reports bad grammar
                line = _Line(trail, text, prose, references(text))
                if line.names:
                    self._lines.append(line)
                if trail[0] == "named" or trail[:2] == _TREASURE:
                    self._rows[as_id(str(trail[1]))].append(line)
        self.used = {name for line in self._lines for name in line.names}

    def faults(self) -> Iterator[Fault]:
        yield from self._clashes()
        yield from self._unknown()
        yield from self._endless()
        yield from self._too_large()

    def _clashes(self) -> Iterator[Fault]:
        for name, trail in self._trails.items():
            if name in SLOTS or name == "garden":
                yield trail, f"<{name}> is filled in by the dungeon. Rename this table."
            elif name in self._words:
                fix = f"To vary it, rename this table and write 'words: {{{name}: <new-name>}}'."
                yield trail, f"<{name}> is one of the theme's words, which hides this table. {fix}"
        for key in keys_at(self._tree, "words"):
            if key in ("garden", "foe", "want", "where", "at"):
                yield ("words", key), f"<{key}> is filled in by the dungeon. Remove this word."

    def _unknown(self) -> Iterator[Fault]:
        needs = self._needs()
        for trail, _, prose, names in self._lines:
            # A door is printed in another frame, and a word cannot be made of other words.
            in_frame = trail[0] == "frames" and trail[2] != "doors"
            own = keys_at(self._tree, *trail[:2], "words") if in_frame else []
            is_word = trail[0] == "words" or (in_frame and trail[2] == "words")
            known = set() if is_word else {*self._words, *map(as_id, own), *prose.slots}
            for name in dict.fromkeys(names):
                if name in known:
                    continue
                if name in self._rows:
                    for slot in sorted(needs[name] - known):
                        yield trail, f"<{name}> uses <{slot}>, which has no meaning here."
                elif name in SLOTS or name in self._words:
                    slots = ", ".join(f"<{slot}>" for slot in prose.slots) or "none"
                    yield trail, f"<{name}> has no meaning here. Slots for this text: {slots}."
                else:
                    hint = suggest(name, [*self._rows, *sorted(known)])
                    yield trail, f"there is no table <{name}>. {hint} Write << for a plain <."

    def _needs(self) -> dict[str, set[str]]:
        """By table: the slots and words that it uses, itself or through other tables."""
        users: dict[str, set[str]] = defaultdict(set)
        for table, rows in self._rows.items():
            for name in {name for row in rows for name in row.names}:
                users[name].add(table)
        needs: dict[str, set[str]] = defaultdict(set)
        for slot in (*SLOTS, *self._words):
            queue = [slot]
            for name in queue:
                for table in users[name]:
                    if slot not in needs[table]:
                        needs[table].add(slot)
                        queue.append(table)
        return needs

    def _endless(self) -> Iterator[Fault]:
        """A table may name itself, so long as some row lets it finish."""
        stuck = {name: rows for name, rows in self._rows.items() if rows}
        for _ in range(MAX_DEPTH):
            stuck = {
                name: rows
                for name, rows in stuck.items()
                if all(any(named in stuck for named in row.names) for row in rows)
            }
        seen: set[str] = set()
        for start in stuck:
            chain: list[str] = []
            name: str | None = start
            while name and name not in seen:
                seen.add(name)
                chain.append(name)
                name = next((named for named in stuck[name][0].names if named in stuck), None)
            if name and name in chain:
                cycle = " → ".join([*chain[chain.index(name) :], name])
                fix = "Give one of them a row that names none."
                yield self._trails[name], f"tables name each other with no way out: {cycle}. {fix}"

    def _too_large(self) -> Iterator[Fault]:
        """The worst that can be rolled. Tables that lead to a loop are stopped as they roll."""
        within = {
            table: [name for row in rows for name in row.names if name in self._rows]
            for table, rows in self._rows.items()
        }
        order = TopologicalSorter(within)
        with suppress(CycleError):
            order.prepare()
        depths: dict[str, int] = {}
        longest: dict[str, int] = {}
        while ready := order.get_ready():
            for table in ready:
                depths[table] = 1 + max((depths[name] for name in within[table]), default=0)
                most = max((_length(row.text, longest) for row in self._rows[table]), default=0)
                # Counted as nothing once refused, so that only the cause is named.
                longest[table] = most if most <= MAX_LENGTH else 0
                if depths[table] == MAX_DEPTH + 1:
                    fault = f"tables name each other past the limit of {MAX_DEPTH} deep."
                    yield self._trails[table], fault
            order.done(*ready)
        for line in self._lines:
            if _length(line.text, longest) > MAX_LENGTH:
                yield line.trail, f"this can expand past the limit of {MAX_LENGTH:,} characters."


def _length(text: str, longest: dict[str, int]) -> int:
    return sum(
        longest.get(token.name, 0) if isinstance(token, Reference) else len(token)
        for token in (parse(text) if "<" in text else [text])
        if isinstance(token, Reference | str)
    )
