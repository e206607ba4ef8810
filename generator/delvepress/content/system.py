"""A game system: the numbers that are printed for each rank. No roll depends on it."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from delvepress.content.validation import Filled, validate_yaml
from delvepress.content.yaml_loader import load_yaml
from delvepress.errors import InputError, suggest
from delvepress.model.ranks import Harm, Rank, Threat
from delvepress.model.record import Record, Text
from delvepress.resources import bundled

NO_SYSTEM = "none"
OWN_SYSTEM = "(file)"
_OWN_KEYS = ("creatures", "armour", "harm", "saves", "worth")


def _with_slot(slot: str) -> AfterValidator:
    def check(text: str) -> str:
        for found in re.findall(r"\{[^{}]*\}", text):
            if found != slot:
                raise ValueError(f"{found} has no meaning here. Write {slot}")
        return text

    return AfterValidator(check)


_Creature = Annotated[Filled, _with_slot("{armour}")]
_Harm = Annotated[Filled, _with_slot("{save}")]


@dataclass(frozen=True, kw_only=True)
class Saves(Record):
    dodge: Filled
    endure: Filled
    resist: Filled


@dataclass(frozen=True, kw_only=True)
class System(Record):
    name: Filled
    note: Text = ""  # printed once, to say what the numbers mean
    creatures: Annotated[tuple[_Creature, ...], Field(min_length=6, max_length=6)]
    armour: Annotated[tuple[Text, ...], Field(min_length=3, max_length=3)]
    harm: Annotated[tuple[_Harm, ...], Field(min_length=4, max_length=4)]
    saves: Saves
    worth: Annotated[tuple[Filled, ...], Field(min_length=4, max_length=4)]

    def describe(self, rank: Rank) -> str:
        """This system's words for a creature's threat, a Danger's harm or a treasure's worth."""
        if isinstance(rank, Threat):
            return self.creatures[rank.rank].replace("{armour}", self.armour[rank.armour])
        if isinstance(rank, Harm):
            return self.harm[rank.rank].replace("{save}", getattr(self.saves, rank.save))
        return self.worth[rank - 1]


@dataclass(frozen=True)
class ChosenSystem:
    name: str  # a bundled one's, or OWN_SYSTEM
    numbers: System


@cache
def bundled_systems() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("seeds", "systems").glob("*.yaml"))}


def bundled_name(name: str) -> str | None:
    """The bundled system that a user means, if any. Any other name is the path of a file."""
    name = name.strip().lower()
    return name if name in bundled_systems() else None


def is_system_file(path: Path) -> bool:
    """Whether a YAML file has any key that only a system has."""
    keys = load_yaml(path, [])
    return "dungeons" not in keys and any(key in keys for key in _OWN_KEYS)


def load_system(name: str = NO_SYSTEM) -> System:
    """Loads a bundled system by its name, or a user's from its file."""
    known = bundled_systems()
    if found := bundled_name(name):
        return _bundled_system(known[found])
    if not os.path.isfile(name):  # noqa: PTH113 - Path's can raise
        advice = suggest(Path(name).stem, known)
        raise InputError(f"There is no system or system file '{name}'. {advice}")
    return _read(Path(name))


def choose_system(name: str) -> ChosenSystem | None:
    """What an option names, or None for plain words."""
    if bundled_name(name) == NO_SYSTEM:
        return None
    return ChosenSystem(bundled_name(name) or OWN_SYSTEM, load_system(name))


def _read(path: Path) -> System:
    problems: list[str] = []
    return validate_yaml(System, load_yaml(path, problems), problems)


_bundled_system = cache(_read)
