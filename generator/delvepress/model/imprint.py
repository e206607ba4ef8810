"""Who publishes a pack, and on what terms. Every output that has credits prints it."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Imprint:
    title: str = ""  # of the book
    author: str = ""
    publisher: str = ""
    rights: str = ""
    blurb: str = ""
    seeds: bool = True  # whether to print the command that makes a dungeon again
    notice: bool = True  # whether to say that the bundled tables are model-written


NO_IMPRINT = Imprint()  # of a dungeon that is in no book
