"""Path-addressed dice: a roll depends on the seed and its own path, never on earlier rolls."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate, count
from typing import TypeVar

T = TypeVar("T")


@lru_cache(maxsize=1 << 15, typed=True)
def _prefixed(part: str | int) -> bytes:
    # Without the length, ("ab", "c") and ("a", "bc") would be one path.
    data = str(part).encode()
    return len(data).to_bytes(4, "big") + data


class Dice:
    """The dice at one path, such as `Dice(seed).at("segment", "C2", "event", 3)`."""

    def __init__(self, seed: str, *path: str | int) -> None:
        self._address = b"".join(map(_prefixed, (seed, *path)))

    def at(self, *path: str | int) -> "Dice":
        dice = object.__new__(Dice)
        dice._address = self._address + b"".join(map(_prefixed, path))
        return dice

    def score(self, name: str | int = "") -> int:
        """A 128-bit number, wide enough that taking a remainder leaves no bias to measure."""
        return int.from_bytes(blake2b(self._address + _prefixed(name), digest_size=16).digest())

    def best(self, names: Sequence[str]) -> str:
        """The name with the highest score. Most of a roll's time is spent here."""
        start = blake2b(self._address, digest_size=16)
        scores = []
        for name in names:
            hashed = start.copy()
            hashed.update(_prefixed(name))
            scores.append(hashed.digest())
        return names[scores.index(max(scores))]

    def roll(self, sides: int) -> int:
        return self.score() % sides + 1

    def pick(self, choices: Sequence[T], weights: Sequence[int] | None = None) -> T:
        if weights is None:
            return choices[self.roll(len(choices)) - 1]
        face = self.roll(sum(weights))
        return next(c for c, top in zip(choices, accumulate(weights), strict=True) if face <= top)

    def shuffle(self, items: Iterable[T]) -> list[T]:
        """Orders items by their names, so that adding one leaves the order of the rest."""
        return sorted(items, key=lambda item: self.score(str(item)))

    def key(self) -> str:
        """A one-way stand-in for the seed, for those who must not learn it."""
        return f"{self.score():032x}"

    def stream(self) -> "Stream":
        return Stream(self._address)


class Stream:
    """Many cheap rolls in order from one path: for map art and simulated play, never content."""

    def __init__(self, address: bytes) -> None:
        self._numbers: Iterator[int] = (
            number
            for block in count()
            for number in struct.unpack(">16I", blake2b(address + _prefixed(block)).digest())
        )

    def roll(self, sides: int) -> int:
        return next(self._numbers) % sides + 1

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * next(self._numbers) / 2**32

    def chance(self, odds: float) -> bool:
        return self.between(0, 1) < odds

    def pick(self, choices: Sequence[T]) -> T:
        return choices[next(self._numbers) % len(choices)]


def digest(*parts: str | bytes, size: int = 16) -> str:
    """A short name for some content."""
    hashed = blake2b(digest_size=size)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(len(data).to_bytes(8, "big"))
        hashed.update(data)
    return hashed.hexdigest()
