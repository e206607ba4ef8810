"""The rules of the labyrinth. A `Game` holds the state, and `move` is its one transition."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from delvepress.dice import Stream
from delvepress.model.grid import COORDINATES, GARDEN, NEIGHBOURS
from delvepress.model.labyrinth import Biome, Event, Labyrinth, Relic, Segment
from delvepress.model.rules import RELICS, SIZES, Enemy, EventKind, Rules, Seeker, Size
from delvepress.playtest.record import Beat, Loss, Outcome
from delvepress.playtest.sheet import NO_TRUTH, Player, Sheet, Test, lowest_success


@dataclass(frozen=True, slots=True)
class IndexedSegment:
    segment: Segment
    biome: Biome
    rules: Rules  # under the Biome's Truth
    relic: Relic | None


class Book:
    """A labyrinth indexed for play, once for all the games that are played on it."""

    def __init__(self, labyrinth: Labyrinth) -> None:
        self.rules = rules = labyrinth.rules
        self.garden = labyrinth.garden
        self.relics = {relic.id: relic for relic in labyrinth.relics}
        self.modifiers = [rules.discord.modifier(n) for n in range(rules.discord.highest + 1)]
        local = {biome.id: rules.under(biome.truth) for biome in labyrinth.biomes}
        self.entries: dict[str, IndexedSegment] = {}
        for segment in labyrinth.segments:
            if segment.coordinate != GARDEN:
                biome = labyrinth.biome_of(segment)
                relic = labyrinth.relic_at(segment.coordinate)
                entry = IndexedSegment(segment, biome, local[biome.id], relic)
                self.entries[segment.coordinate] = entry


class _GameOverError(Exception):
    """Unwinds the turn, since a game can end in the middle of any rule."""

    def __init__(self, loss: Loss | None) -> None:
        self.loss = loss


class Game:
    def __init__(
        self, book: Book, seeker: Seeker, player: Player, die: Stream, log: list[Beat] | None = None
    ) -> None:
        rules = book.rules
        self.sheet = Sheet(
            seeker=seeker,
            rules=rules,
            hp=seeker.hp,
            discord=rules.discord.start,
            threat=rules.threat,
            candles=rules.candles,
            sought=list(book.relics),
            bearings={GARDEN: book.garden.bearings},
        )
        self.outcome: Outcome | None = None
        self._book, self._player, self._roll, self._log = book, player, die.roll, log
        self._track = rules.discord
        self._turn = 0
        self._discords: list[int] = []
        # Mapped Points of Interest cost no candle, so a player could pace between them for ever.
        self._last_turn = (rules.candles + RELICS + 1) * len(COORDINATES)
        self._note("start", segment=book.garden, seeker=seeker)
        self._note("bearings", segment=book.garden)

    def play(self) -> Outcome:
        while self.outcome is None:
            self.move(self._player.step(self.sheet))
        return self.outcome

    def move(self, to: str) -> None:
        """Plays one turn: a step, and everything up to the next step."""
        sheet = self.sheet
        if self.outcome or to not in NEIGHBOURS[sheet.at]:
            raise ValueError(f"the Seeker cannot move from {sheet.at} to {to}")
        self._turn += 1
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
            if self._turn >= self._last_turn:
                self._end("astray")
        except _GameOverError as end:
            self.outcome = Outcome(end.loss, tuple(self._discords))

    # The three kinds of turn

    def _explore(self, entry: IndexedSegment) -> None:
        sheet, segment = self.sheet, entry.segment
        # The printed dice serve once. A return rolls its own.
        printed = sheet.at not in sheet.truths
        self._note("explore" if printed else "return", segment=segment)
        if not sheet.candles:
            self._end("candles")
        sheet.candles -= 1
        self._check_discord((printed and segment.discord_die) or self._roll(10))
        sheet.truths[sheet.at] = sheet.truth
        self._note("arrival", segment=segment, biome=entry.biome, printed=printed)

        scouted = self._player.scouts(sheet) and self._test("scout", 0)
        size = (printed and segment.size) or sheet.rules.sizes[self._roll(10) - 1]
        self._note("size", size=size)
        shrunk = scouted and size != "poi" and self._player.shrinks(sheet, size)
        if shrunk:
            size = SIZES[SIZES.index(size) - 1]
            self._note("shrink", size=size)

        count = sheet.rules.events.of(size)
        events: Sequence[Event] = segment.events
        if not printed:
            events = self._spawn(entry, count)
        elif shrunk:
            events = events[:count]
        self._resolve_events(entry, events)
        self._finish_stay(entry, size, shrunk)

    def _backtrack(self, entry: IndexedSegment) -> None:
        sheet = self.sheet
        stays_mapped = sheet.mapped[sheet.at] == "poi"
        if not stays_mapped:
            del sheet.mapped[sheet.at]
        self._note("backtrack", segment=entry.segment, stays_mapped=stays_mapped)
        if self._test("grace", sheet.rules.ambush_damage):
            return
        self._move_discord(self._track.failed_grace)
        self._fix_threat()
        self._note("ambush", biome=entry.biome, threat=sheet.threat)
        self._hurt(sheet.rules.ambush_damage, "ambush")
        if not self._combat(sheet.rules.prowler, "ambush"):
            self._flee_shift(rerolled=0)

    def _come_home(self) -> None:
        sheet, rules = self.sheet, self._book.rules
        self._note("garden", segment=self._book.garden)
        if not sheet.carried:
            return
        for relic in sheet.carried:
            sheet.delivered += 1
            self._note("deliver", relic=self._book.relics[relic])
            self._heal(rules.garden_heal)
        sheet.carried = []
        if not sheet.sought:
            self._end(None)
        calm = rules.garden_discord[min(sheet.delivered, 2) - 1]
        self._move_discord(min(calm - sheet.discord, 0))

    # A stay in an unmapped Segment

    def _check_discord(self, die: int) -> None:
        self._note("check", die=die)
        try:
            self._move_discord(self._track.shifts[die - 1])
        finally:
            # A Segment counts as entered even if its Discord check is fatal.
            self._discords.append(self.sheet.discord)
        self._fix_threat()
        self._note("threat", threat=self.sheet.threat)

    def _spawn(self, entry: IndexedSegment, count: int) -> list[Event]:
        return [entry.biome.table[self._roll(10) - 1] for _ in range(count)]

    def _resolve_events(self, entry: IndexedSegment, waiting: Sequence[Event]) -> None:
        while waiting:
            event, *waiting = waiting
            self._note("event", event=event, biome=entry.biome)
            if not self._meet_event(event.kind):
                self._flee_shift(rerolled=len(waiting))
                waiting = self._spawn(entry, len(waiting))

    def _meet_event(self, kind: EventKind) -> bool:
        """Plays an event. Returns False if it ends in a Shift."""
        rules = self.sheet.rules
        if kind == "prowler":
            return self._combat(rules.prowler, kind)
        if kind == "brute":
            return self._combat(rules.brute, kind)
        if kind == "hazard" or kind == "spirit":
            damage = rules.hazard_damage if kind == "hazard" else rules.spirit_damage
            if not self._test(kind, damage):
                self._hurt(damage, kind)
                return False
        elif kind == "cache":
            self._heal(rules.cache_heal)
        else:
            self._meet_stranger()
        return True

    def _meet_stranger(self) -> None:
        sheet, rules = self.sheet, self.sheet.rules
        able = sheet.charms < rules.charm_limit and sheet.hp > rules.charm_price
        if able and self._player.buys_charm(sheet):
            sheet.hp -= rules.charm_price
            sheet.charms += 1
            self._note("buy")
        else:
            self._note("decline")

    def _combat(self, enemy: Enemy, cause: Loss) -> bool:
        """Fights to the end. Returns False if the Seeker flees."""
        sheet = self.sheet
        enemy_hp = enemy.hp
        while enemy_hp:
            flees = self._player.flees(sheet, enemy, enemy_hp)
            if not self._test("flee" if flees else "fight", enemy.damage):
                self._hurt(enemy.damage, cause)
            elif flees:
                return False
            else:
                enemy_hp = max(enemy_hp - sheet.rules.strike_damage, 0)
                self._note("strike", enemy_hp=enemy_hp)
        heals = self._player.surge_heals(sheet)
        self._note("surge", heals=heals)
        if heals:
            self._heal(sheet.rules.surge_heal)
        else:
            self._move_discord(-self._track.surge)
        return True

    def _flee_shift(self, rerolled: int) -> None:
        self._note("shift", rerolled=rerolled)
        self._move_discord(self._track.flee_shift)

    def _finish_stay(self, entry: IndexedSegment, size: Size, shrunk: bool) -> None:
        sheet, relic = self.sheet, entry.relic
        if sheet.truth.rest_heal:
            self._note("rest", biome=entry.biome)
            self._heal(sheet.truth.rest_heal)
        if relic and relic.id in sheet.sought:
            sheet.sought.remove(relic.id)
            sheet.carried.append(relic.id)
            sheet.found[relic.id] = sheet.at
            self._note("relic", relic=relic)
            self._move_discord(self._track.relic)
        if not shrunk:
            sheet.bearings[sheet.at] = entry.segment.bearings
            self._note("bearings", segment=entry.segment)
        sheet.mapped[sheet.at] = size

    # Tests and tallies

    def _test(self, test: Test, damage: int) -> bool:
        sheet = self.sheet
        bonus, target = sheet.terms(test)
        die = self._roll(10)
        passed = die >= lowest_success(bonus, target)
        self._note("test", test=test, die=die, bonus=bonus, target=target, passed=passed)
        if not passed and sheet.charms and self._player.spends_charm(sheet, test, damage):
            sheet.charms -= 1
            self._note("charm")
            return True
        return passed

    def _fix_threat(self) -> None:
        self.sheet.threat = self.sheet.rules.threat + self._book.modifiers[self.sheet.discord]

    def _move_discord(self, by: int) -> None:
        sheet, track = self.sheet, self._track
        before, wanted = sheet.discord, sheet.discord + by
        sheet.discord = max(track.lowest, min(wanted, track.highest))
        if by:
            self._note("discord", before=before)
        if wanted > track.highest:
            self._note("overflow")
            self._hurt(track.overflow_damage, "discord")

    def _heal(self, amount: int) -> None:
        sheet = self.sheet
        gained = min(amount, sheet.seeker.hp - sheet.hp)
        sheet.hp += gained
        self._note("heal", amount=gained)

    def _hurt(self, amount: int, cause: Loss) -> None:
        if amount:
            self.sheet.hp = max(self.sheet.hp - amount, 0)
            self._note("hurt", amount=amount)
            if not self.sheet.hp:
                self._end(cause)

    def _end(self, loss: Loss | None) -> NoReturn:
        self._note("end", loss=loss)
        raise _GameOverError(loss)

    def _note(self, kind: str, **facts: Any) -> None:
        if self._log is not None:
            sheet = self.sheet
            tallies = sheet.hp, sheet.discord, sheet.candles, sheet.charms
            self._log.append(Beat(kind, facts, self._turn, *tallies))
