"""A game system: the numbers that are printed for each rank. No roll depends on it."""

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


def bundled_systems() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("seeds", "systems").glob("*.yaml"))}


def load_system(name: str = NO_SYSTEM) -> System:
    """Loads a bundled system by its name, or a user's from its file."""
    known = bundled_systems()
    if path := known.get(name.strip().lower()):
        return _bundled_system(path)
    if not Path(name).suffix and not Path(name).is_file():
        raise InputError(f"There is no system or system file '{name}'. {suggest(name, known)}")
    return _read(Path(name))


def _read(path: Path) -> System:
    problems: list[str] = []
    return validate_yaml(System, load_yaml(path, problems), problems)


_bundled_system = cache(_read)
