"""The dice, tests and tallies that all the other rules are made of."""

from dataclasses import replace
from typing import Any, NoReturn, TypeVar

from delvepress.dice import Stream
from delvepress.playtest.record import Beat, Loss, Step, state_of
from delvepress.playtest.sheet import Player, Sheet, Test, lowest_success

Answer = TypeVar("Answer")


class GameOverError(Exception):
    """Unwinds the turn, since a game can end in the middle of any rule."""

    def __init__(self, loss: Loss | None) -> None:
        self.loss = loss


class Referee:
    """Keeps the sheet. Every die goes through `roll`, and every choice through `chose`."""

    def __init__(self, sheet: Sheet, player: Player, die: Stream, log: list[Beat] | None) -> None:
        self.sheet, self.player = sheet, player
        self.turn = 0
        self.steps: list[Step] | None = None  # give it a list to record the game
        self._die, self._log = die, log
        self._track = sheet.rules.discord

    def roll(self) -> int:
        return self.chose("die", self._die.roll(10))

    def chose(self, question: str, answer: Answer) -> Answer:
        """Passes on an answer. `question` is the name of the player's method that gave it."""
        if self.steps is not None:
            self.steps.append(Step(state_of(self.sheet), question, answer))
        return answer

    def test(self, test: Test, damage: int, harder: int = 0) -> bool:
        """Rolls a test, and offers a Charm if it fails. `damage` is what failing will cost."""
        sheet = self.sheet
        bonus, target = sheet.terms(test)
        target += harder
        die = self.roll()
        passed = die >= lowest_success(bonus, target)
        self.note("test", test=test, die=die, bonus=bonus, target=target, passed=passed)
        if passed or not sheet.charms:
            return passed
        if not self.chose("spends_charm", self.player.spends_charm(sheet, test, damage)):
            return False
        self.note("charm", charm=self.lose_charm())
        return True

    def gain_charm(self, kind: str) -> None:
        self.sheet.charms.append(kind)
        if kind:
            self.note("gain", charm=kind)
        if len(self.sheet.charms) > self.sheet.rules.charm_limit:
            self.note("drop", charm=self.lose_charm())

    def lose_charm(self) -> str:
        charms = self.sheet.charms
        kind = charms[0]
        if charms.count(kind) < len(charms):
            kind = self.chose("gives_up", self.player.gives_up(self.sheet))
        charms.remove(kind)
        return kind

    def fix_threat(self) -> None:
        self.sheet.threat = self.sheet.rules.threat + self._track.modifier(self.sheet.discord)

    def move_discord(self, by: int) -> None:
        sheet, track = self.sheet, self._track
        before, wanted = sheet.discord, sheet.discord + by
        sheet.discord = max(track.lowest, min(wanted, track.highest))
        if by:
            self.note("discord", before=before)
        if wanted > track.highest:
            self.note("overflow")
            self.hurt(track.overflow_damage, "discord")

    def heal(self, amount: int) -> None:
        sheet = self.sheet
        gained = min(amount, sheet.seeker.hp - sheet.hp)
        sheet.hp += gained
        self.note("heal", amount=gained)

    def raise_hard_cap(self, amount: int) -> None:
        """HP rises with it."""
        sheet = self.sheet
        sheet.seeker = replace(sheet.seeker, hp=sheet.seeker.hp + amount)
        sheet.hp += amount

    def hurt(self, amount: int, cause: Loss) -> None:
        if amount:
            self.sheet.hp = max(self.sheet.hp - amount, 0)
            self.note("hurt", amount=amount)
            if not self.sheet.hp:
                self.end(cause)

    def end(self, loss: Loss | None) -> NoReturn:
        self.note("end", loss=loss)
        if not loss:
            for who in self.sheet.done:
                self.note("epilogue", who=who)
        raise GameOverError(loss)

    def note(self, kind: str, **facts: Any) -> None:
        if self._log is not None:
            sheet = self.sheet
            tallies = sheet.hp, sheet.discord, sheet.candles, len(sheet.charms)
            self._log.append(Beat(kind, facts, self.turn, *tallies))
