"""All that a reader of the book knows, and the choices that the rules leave to them."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from delvepress.model.grid import GARDEN
from delvepress.model.rules import Enemy, Rules, Seeker, Size, Truth

Test = Literal["scout", "fight", "flee", "hazard", "spirit", "grace"]
NO_TRUTH = Truth(text="")


@dataclass(slots=True, kw_only=True)
class Sheet:
    """The character sheet and the pencil marks on the fog map. Nothing unread is ever here."""

    seeker: Seeker
    rules: Rules  # under the Truth where the Seeker stands
    truth: Truth = NO_TRUTH
    at: str = GARDEN
    hp: int
    discord: int
    threat: int
    candles: int
    charms: int = 0
    carried: list[str] = field(default_factory=list)
    sought: list[str]  # the relics not yet taken
    delivered: int = 0
    mapped: dict[str, Size] = field(default_factory=dict)
    truths: dict[str, Truth] = field(default_factory=dict)  # of every Segment ever entered
    bearings: dict[str, dict[str, int]] = field(default_factory=dict)  # by where they were read
    found: dict[str, str] = field(default_factory=dict)  # where each relic lay

    def terms(self, test: Test) -> tuple[int, int]:
        """What a test adds to the d10 here and now, and the target that it must exceed."""
        seeker, truth = self.seeker, self.truth
        match test:
            case "fight":
                return seeker.fight + truth.fight, self.threat
            case "flee":
                return seeker.pathfinding + truth.flee, self.rules.flee_target
            case "hazard":
                return seeker.pathfinding, self.threat
            case "spirit":
                return seeker.spirit + truth.spirit, self.threat
            case "scout":
                return seeker.pathfinding + truth.scout, self.rules.scout_target
            case "grace":
                return seeker.spirit + truth.grace, self.discord


def lowest_success(bonus: int, target: int) -> int:
    """The lowest die that passes a test. A 1 never does, and a 10 always does."""
    return min(max(target - bonus + 1, 2), 10)


class Player(Protocol):
    """Whoever makes the choices. A player reads the sheet, and only the game writes on it."""

    def step(self, sheet: Sheet) -> str:
        """The neighbouring Segment to enter next."""

    def scouts(self, sheet: Sheet) -> bool: ...

    def shrinks(self, sheet: Sheet, size: Size) -> bool:
        """Whether to shrink a Segment just Scouted, with its size known and its events unseen."""

    def flees(self, sheet: Sheet, enemy: Enemy, enemy_hp: int) -> bool: ...

    def surge_heals(self, sheet: Sheet) -> bool:
        """Whether a Surge heals. If not, it lowers Discord."""

    def buys_charm(self, sheet: Sheet) -> bool: ...

    def spends_charm(self, sheet: Sheet, test: Test, damage: int) -> bool:
        """Whether to spend a charm on a failed test that is about to cost this much HP."""
