"""The rules of each kind of event."""

from delvepress.model.additions import BargainRules
from delvepress.model.labyrinth import Event
from delvepress.model.rules import Enemy
from delvepress.playtest.record import Loss
from delvepress.playtest.referee import Referee
from delvepress.playtest.sheet import PLAIN_CHARM, Sheet


def meet(referee: Referee, event: Event, places: dict[str, str]) -> bool:
    """Plays an event, and returns False if it ends in a Shift. `places` are the relics'."""
    sheet, kind = referee.sheet, event.kind
    rules = sheet.rules
    if kind == "prowler":
        return combat(referee, rules.prowler, kind)
    if kind == "brute":
        return combat(referee, rules.brute, kind)
    if kind == "cache":
        referee.heal(rules.cache_heal)
        return True
    if kind == "stranger":
        _trade(referee, event)
        return True
    offered = rules.bargains if _can_pay(sheet, event) else None
    if offered and referee.chose("agrees", referee.player.agrees(sheet, event)):
        _bargain(referee, event, offered, places)
        return True
    damage = rules.hazard_damage if kind == "hazard" else rules.spirit_damage
    if referee.test(kind, damage):
        return True
    referee.hurt(damage, kind)
    return False


def combat(referee: Referee, enemy: Enemy, cause: Loss) -> bool:
    """Fights to the end. Returns False if the Seeker flees."""
    sheet, player = referee.sheet, referee.player
    sheet.enemy_hp = enemy.hp
    while sheet.enemy_hp:
        flees = referee.chose("flees", player.flees(sheet, enemy, sheet.enemy_hp))
        if not referee.test("flee" if flees else "fight", enemy.damage):
            referee.hurt(enemy.damage, cause)
        elif flees:
            sheet.enemy_hp = 0
            return False
        else:
            sheet.enemy_hp = max(sheet.enemy_hp - sheet.rules.strike_damage, 0)
            referee.note("strike", enemy_hp=sheet.enemy_hp)
    heals = referee.chose("surge_heals", player.surge_heals(sheet))
    referee.note("surge", heals=heals)
    if heals:
        referee.heal(sheet.rules.surge_heal)
    else:
        referee.move_discord(-sheet.rules.discord.surge)
    return True


def _trade(referee: Referee, stranger: Event) -> None:
    sheet, rules = referee.sheet, referee.sheet.rules
    # Where Charms have kinds, one too many may be bought, and another dropped.
    has_room = len(sheet.charms) < rules.charm_limit or (rules.charms and rules.charm_limit)
    able = has_room and sheet.hp > rules.charm_price
    if able and referee.chose("buys_charm", referee.player.buys_charm(sheet)):
        sheet.hp -= rules.charm_price
        referee.note("buy")
        referee.gain_charm(stranger.charm or PLAIN_CHARM)
    else:
        referee.note("decline")


def _can_pay(sheet: Sheet, event: Event) -> bool:
    bargains = sheet.rules.bargains
    if not (event.price and bargains):
        return False
    if event.price == "hp":
        return sheet.hp > bargains.hp
    if event.price == "candle":
        return sheet.candles >= bargains.candles
    return bool(sheet.charms)


def _bargain(referee: Referee, spirit: Event, terms: BargainRules, places: dict[str, str]) -> None:
    sheet = referee.sheet
    if spirit.price == "hp":
        sheet.hp -= terms.hp
    elif spirit.price == "candle":
        sheet.candles -= terms.candles
    else:
        referee.lose_charm()
    referee.note("agree", event=spirit)
    if spirit.boon == "calm":
        referee.move_discord(-terms.calm)
    elif spirit.boon == "scout":
        sheet.sure_scouts += 1
    elif sheet.sought:
        relic, axis = referee.chose("asks", referee.player.asks(sheet))
        column, row = places[relic][0], places[relic][1]
        sheet.hints[relic, axis] = row if axis == "row" else column
        referee.note("hint", relic=relic, axis=axis, line=sheet.hints[relic, axis])
