"""The rules of the labyrinth. A `Game` holds the state, and `move` is its one transition.

Both editions play here. A first-edition book has none of the data that the later rules act on.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from delvepress.dice import Stream
from delvepress.model.additions import together
from delvepress.model.grid import COORDINATES, GARDEN, NEIGHBOURS
from delvepress.model.labyrinth import Biome, Event, Labyrinth, Relic, Segment
from delvepress.model.rules import RELICS, SIZES, Rules, Seeker, Size
from delvepress.model.solo import SoloSite, solo_site
from delvepress.playtest.events import combat, meet
from delvepress.playtest.record import Beat, Outcome
from delvepress.playtest.referee import GameOverError, Referee
from delvepress.playtest.sheet import NO_TRUTH, Player, Sheet
from delvepress.playtest.solo import visit_site


@dataclass(frozen=True, slots=True)
class IndexedSegment:
    segment: Segment
    biome: Biome
    rules: Rules  # under the Biome's Truth
    relic: Relic | None
    site: SoloSite | None


class Book:
    """A labyrinth indexed for play, once for all the games that are played on it."""

    def __init__(self, labyrinth: Labyrinth) -> None:
        self.rules = rules = labyrinth.rules
        self.garden = labyrinth.garden
        self.relics = {relic.id: relic for relic in labyrinth.relics}
        self.places = {relic.id: relic.coordinate for relic in labyrinth.relics}
        self.traits = {relic.id: relic.effect for relic in labyrinth.relics}
        self.errands = labyrinth.errands()
        # The first edition prints a Scout in every entry, even where there is nothing to shrink.
        self.scouts_everywhere = labyrinth.edition == 1
        local = {biome.id: rules.under(biome.truth) for biome in labyrinth.biomes}
        self.entries: dict[str, IndexedSegment] = {}
        for segment in labyrinth.segments:
            if segment.coordinate != GARDEN:
                biome = labyrinth.biome_of(segment)
                relic = labyrinth.relic_at(segment.coordinate)
                site = solo_site(segment.site, rules.solo) if segment.site and rules.solo else None
                entry = IndexedSegment(segment, biome, local[biome.id], relic, site)
                self.entries[segment.coordinate] = entry


class Game(Referee):
    def __init__(
        self, book: Book, seeker: Seeker, player: Player, die: Stream, log: list[Beat] | None = None
    ) -> None:
        rules = book.rules
        sheet = Sheet(
            seeker=seeker,
            rules=rules,
            hp=seeker.hp,
            discord=rules.discord.start,
            threat=rules.threat,
            candles=rules.candles,
            sought=list(book.relics),
            bearings={GARDEN: book.garden.bearings},
            traits=book.traits,
        )
        super().__init__(sheet, player, die, log)
        self.outcome: Outcome | None = None
        self._book = book
        self._discords: list[int] = []
        self._shifts = 0
        # Mapped Points of Interest cost no candle, so a player could pace between them for ever.
        self._last_turn = (rules.candles + RELICS + 1) * len(COORDINATES)
        self.note("start", segment=book.garden, seeker=seeker)
        self.note("bearings", segment=book.garden)

    def play(self) -> Outcome:
        while self.outcome is None:
            self.move(self.chose("step", self.player.step(self.sheet)))
        return self.outcome

    def move(self, to: str) -> None:
        """Plays one turn: a step, and everything up to the next step."""
        sheet = self.sheet
        if self.outcome or to not in NEIGHBOURS[sheet.at]:
            raise ValueError(f"the Seeker cannot move from {sheet.at} to {to}")
        self.turn += 1
        sheet.at = to
        try:
            if to == GARDEN:
                sheet.rules, sheet.truth = self._book.rules, NO_TRUTH
                self._come_home()
            else:
                entry = self._book.entries[to]
                sheet.rules, sheet.truth = entry.rules, entry.biome.truth
                if to in sheet.mapped:
                    self._backtrack(entry)
                else:
                    self._explore(entry)
                self._run_errands()
                self._offer_site(entry)
            if self.turn >= self._last_turn:
                self.end("astray")
        except GameOverError as end:
            self.outcome = Outcome(end.loss, tuple(self._discords), self._shifts)

    # The three kinds of turn

    def _explore(self, entry: IndexedSegment) -> None:
        sheet, segment = self.sheet, entry.segment
        # The printed dice serve once. A return rolls its own.
        printed = sheet.at not in sheet.truths
        self.note("explore" if printed else "return", segment=segment)
        if not sheet.candles:
            self.end("candles")
        sheet.candles -= 1
        self._check_discord((printed and segment.discord_die) or self.roll())
        sheet.truths[sheet.at] = sheet.truth
        self.note("arrival", segment=segment, biome=entry.biome, printed=printed)

        scouted = False
        if self._book.scouts_everywhere or not (printed and segment.size == "poi"):
            scouted = self.chose("scouts", self.player.scouts(sheet)) and self.test("scout", 0)
        rolled = (printed and segment.size) or sheet.rules.sizes[self.roll() - 1]
        self.note("size", size=rolled)
        size, has_bearings = self._shrink(rolled, scouted)

        count = sheet.rules.events.of(size)
        events: Sequence[Event] = segment.events
        if not printed:
            events = self._spawn(entry, count)
        elif size != rolled:
            events = events[:count]
        self._resolve_events(entry, events)
        self._finish_stay(entry, size, has_bearings)

    def _backtrack(self, entry: IndexedSegment) -> None:
        sheet = self.sheet
        stays_mapped = sheet.mapped[sheet.at] == "poi"
        if not stays_mapped:
            del sheet.mapped[sheet.at]
        self.note("backtrack", segment=entry.segment, stays_mapped=stays_mapped)
        if self.test("grace", sheet.rules.ambush_damage):
            return
        self.move_discord(self._track.failed_grace)
        self.fix_threat()
        self.note("ambush", biome=entry.biome, threat=sheet.threat)
        self.hurt(sheet.rules.ambush_damage, "ambush")
        if not combat(self, sheet.rules.prowler, "ambush"):
            self._flee_shift(rerolled=0)

    def _come_home(self) -> None:
        sheet, rules = self.sheet, self._book.rules
        self.note("garden", segment=self._book.garden)
        if not sheet.carried:
            return
        for relic in sheet.carried:
            sheet.delivered += 1
            self.note("deliver", relic=self._book.relics[relic])
            self.heal(rules.garden_heal)
        sheet.carried, sheet.effect = [], sheet.gains
        if not sheet.sought:
            self.end(None)
        calm = rules.garden_discord[min(sheet.delivered, 2) - 1]
        self.move_discord(min(calm - sheet.discord, 0))

    # A stay in an unmapped Segment

    def _check_discord(self, die: int) -> None:
        self.note("check", die=die, carried=self.sheet.effect.discord)
        try:
            self.move_discord(self._track.shifts[die - 1] + self.sheet.effect.discord)
        finally:
            # A Segment counts as entered even if its Discord check is fatal.
            self._discords.append(self.sheet.discord)
        self.fix_threat()
        self.note("threat", threat=self.sheet.threat)

    def _shrink(self, size: Size, scouted: bool) -> tuple[Size, bool]:
        """Returns the Segment's final size, and whether its Bearings may be read."""
        sheet, player = self.sheet, self.player
        if size == "poi":
            return size, True
        smaller = SIZES[SIZES.index(size) - 1]
        if sheet.sure_scouts and self.chose(
            "uses_sure_scout", player.uses_sure_scout(sheet, size, scouted)
        ):
            sheet.sure_scouts -= 1
            self.note("sure_scout", size=smaller)
            return smaller, True
        if scouted and self.chose("shrinks", player.shrinks(sheet, size)):
            self.note("shrink", size=smaller)
            return smaller, False
        return size, True

    def _spawn(self, entry: IndexedSegment, count: int) -> list[Event]:
        return [entry.biome.table[self.roll() - 1] for _ in range(count)]

    def _resolve_events(self, entry: IndexedSegment, events: Sequence[Event]) -> None:
        sheet = self.sheet
        sheet.waiting = events
        while sheet.waiting:
            sheet.event, sheet.waiting = sheet.waiting[0], sheet.waiting[1:]
            self.note("event", event=sheet.event, biome=entry.biome)
            if not meet(self, sheet.event, self._book.places):
                self._flee_shift(rerolled=len(sheet.waiting))
                sheet.waiting = self._spawn(entry, len(sheet.waiting))
        sheet.event = None

    def _flee_shift(self, rerolled: int) -> None:
        self._shifts += 1
        self.note("shift", rerolled=rerolled)
        self.move_discord(self._track.flee_shift)

    def _finish_stay(self, entry: IndexedSegment, size: Size, has_bearings: bool) -> None:
        sheet, relic = self.sheet, entry.relic
        if sheet.truth.rest_heal:
            self.note("rest", biome=entry.biome)
            self.heal(sheet.truth.rest_heal)
        if sheet.effect.heal:
            self.heal(sheet.effect.heal)
        if relic and relic.id in sheet.sought:
            sheet.sought.remove(relic.id)
            sheet.carried.append(relic.id)
            sheet.effect = together(sheet.effect, sheet.traits[relic.id])
            sheet.found[relic.id] = sheet.at
            self.note("relic", relic=relic)
            self.move_discord(self._track.relic)
        if has_bearings:
            sheet.bearings[sheet.at] = entry.segment.bearings
            self.note("bearings", segment=entry.segment)
        sheet.mapped[sheet.at] = size

    # What ends any turn outside the Garden

    def _run_errands(self) -> None:
        sheet = self.sheet
        for who, errand in self._book.errands.items():
            if errand.met == sheet.at and who not in sheet.errands and who not in sheet.done:
                sheet.errands[who] = errand
                self.note("errand", errand=errand)
            if errand.goal == sheet.at and who in sheet.errands:
                del sheet.errands[who]
                sheet.done.append(who)
                sheet.gains = together(sheet.gains, errand.gain)
                sheet.effect = together(sheet.effect, errand.gain)
                self.raise_hard_cap(errand.gain.hp)
                self.note("errand_done", errand=errand)

    def _offer_site(self, entry: IndexedSegment) -> None:
        sheet, site, rules = self.sheet, entry.site, entry.rules.solo
        if not (site and rules and sheet.candles) or sheet.at in sheet.tried:
            return
        if self.chose("enters", self.player.enters(sheet, site)):
            visit_site(self, site, rules)
