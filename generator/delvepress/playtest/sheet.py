"""All that a reader of the book knows, and the choices that the rules leave to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from delvepress.model.additions import NO_EFFECT, Effect, Stat
from delvepress.model.grid import GARDEN
from delvepress.model.labyrinth import Errand, Event
from delvepress.model.rules import Enemy, Rules, Seeker, Size, Truth
from delvepress.model.site import MAIN_ENTRANCE
from delvepress.model.solo import SoloSite

Test = Literal["scout", "fight", "flee", "hazard", "spirit", "grace"]
Axis = Literal["row", "column"]
# The test that sets each stat against Threat.
TEST_OF: dict[Stat, Test] = {"fight": "fight", "pathfinding": "hazard", "spirit": "spirit"}
NO_TRUTH = Truth(text="")
PLAIN_CHARM = ""  # the kind of every Charm, where the rules have no kinds


@dataclass(slots=True, kw_only=True)
class Visit:
    """How far the Seeker has got in a site."""

    site: SoloSite
    turns: int  # left on its clock
    at: int = MAIN_ENTRANCE
    entered: list[int] = field(default_factory=list)
    opened: list[tuple[int, int]] = field(default_factory=list)  # paths, lower number first

    @property
    def has_lever(self) -> bool:
        return any(number in self.entered for number in self.site.levers)


@dataclass(slots=True, kw_only=True)
class Sheet:
    """The character sheet and the pencil marks on the fog map. Nothing unread is ever here."""

    seeker: Seeker  # its `hp` is the Hard Cap, with any gains
    rules: Rules  # under the Truth where the Seeker stands
    truth: Truth = NO_TRUTH
    at: str = GARDEN
    hp: int
    discord: int
    threat: int
    candles: int
    charms: list[str] = field(default_factory=list)  # their kinds, oldest first
    carried: list[str] = field(default_factory=list)
    sought: list[str]  # the relics not yet taken
    delivered: int = 0
    mapped: dict[str, Size] = field(default_factory=dict)
    truths: dict[str, Truth] = field(default_factory=dict)  # of every Segment ever entered
    bearings: dict[str, dict[str, int]] = field(default_factory=dict)  # by where they were read
    found: dict[str, str] = field(default_factory=dict)  # where each relic lay
    event: Event | None = None  # the one being met
    waiting: Sequence[Event] = ()  # those still to come in this Segment
    enemy_hp: int = 0
    # The second edition's.
    traits: dict[str, Effect] = field(default_factory=dict)  # each relic's power with its burden
    gains: Effect = NO_EFFECT  # of the errands done
    effect: Effect = NO_EFFECT  # those, and the traits of what is carried
    sure_scouts: int = 0
    hints: dict[tuple[str, Axis], str] = field(default_factory=dict)  # "3" or "F", for a relic
    errands: dict[str, Errand] = field(default_factory=dict)  # asked and not done, by who asked
    done: list[str] = field(default_factory=list)  # whose errands are done
    tried: list[str] = field(default_factory=list)  # the Segments whose sites have been entered
    visit: Visit | None = None

    def terms(self, test: Test) -> tuple[int, int]:
        """What a test adds to the d10 here and now, and the target that it must exceed."""
        seeker, truth, effect = self.seeker, self.truth, self.effect
        helped = 0
        if self.event and self.event.charm in self.charms and self.rules.charms:
            helped = self.rules.charms.bonus
        if test == "fight":
            return seeker.fight + effect.fight + truth.fight + helped, self.threat
        if test == "spirit":
            return seeker.spirit + effect.spirit + truth.spirit + helped, self.threat
        if test == "grace":
            return seeker.spirit + effect.spirit + effect.grace + truth.grace, self.discord
        pathfinding = seeker.pathfinding + effect.pathfinding
        if test == "hazard":
            return pathfinding + helped, self.threat
        if test == "flee":
            return pathfinding + effect.flee + truth.flee + helped, self.rules.flee_target
        return pathfinding + effect.scout + truth.scout, self.rules.scout_target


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

    # Only the second edition's rules ask the rest.

    def gives_up(self, sheet: Sheet) -> str:
        """The kind of Charm to spend, pay or drop. It is asked only if several kinds are held."""

    def agrees(self, sheet: Sheet, spirit: Event) -> bool:
        """Whether to take a Spirit's bargain. It is asked only if the price can be paid."""

    def asks(self, sheet: Sheet) -> tuple[str, Axis]:
        """The relic to have a hint of, and which."""

    def uses_sure_scout(self, sheet: Sheet, size: Size, scouted: bool) -> bool:
        """Whether to spend one, to shrink a Segment and keep its Bearings."""

    def enters(self, sheet: Sheet, site: SoloSite) -> bool: ...

    def site_step(self, sheet: Sheet, visit: Visit) -> int | Literal["deed", "leave"]:
        """What to do with a turn in a site. A number is the location to go to."""

    def picks(self, sheet: Sheet) -> str:
        """The kind of Charm to take as a site's prize."""
