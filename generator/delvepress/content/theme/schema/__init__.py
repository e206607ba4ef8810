"""What a theme holds, as frozen records that its YAML is validated against."""

from delvepress.content.theme.schema.frames import Block, Frame, Room, Upheaval
from delvepress.content.theme.schema.labyrinths import Premise, of_kind
from delvepress.content.theme.schema.plots import (
    GONE,
    Errand,
    Gate,
    HomePlot,
    Lead,
    Lever,
    Piece,
    Plot,
    Secret,
    Step,
    Thing,
    Trouble,
)
from delvepress.content.theme.schema.prose import ROOM, SEATS, SLOTS, Prose, Several, several
from delvepress.content.theme.schema.theme import STANDS_IN, Dealing, Defaults, Shared, Theme

__all__ = [
    "GONE",
    "ROOM",
    "SEATS",
    "SLOTS",
    "STANDS_IN",
    "Block",
    "Dealing",
    "Defaults",
    "Errand",
    "Frame",
    "Gate",
    "HomePlot",
    "Lead",
    "Lever",
    "Piece",
    "Plot",
    "Premise",
    "Prose",
    "Room",
    "Secret",
    "Several",
    "Shared",
    "Step",
    "Theme",
    "Thing",
    "Trouble",
    "Upheaval",
    "of_kind",
    "several",
]
