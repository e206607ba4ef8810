"""The rules by which one player wins a site."""

from delvepress.model.additions import SoloRules
from delvepress.model.solo import SoloSite
from delvepress.playtest.referee import Referee
from delvepress.playtest.sheet import NO_TRUTH, PLAIN_CHARM, TEST_OF, Test, Visit

# The test that opens a path of each type.
OPENS: dict[str, Test] = {"blocked": "fight", "hidden": "hazard"}


def visit_site(referee: Referee, site: SoloSite, rules: SoloRules) -> None:
    """Plays a site from its door to its end."""
    sheet = referee.sheet
    sheet.candles -= 1
    sheet.tried.append(sheet.at)
    sheet.truth = NO_TRUTH
    sheet.visit = visit = Visit(site=site, turns=site.turns)
    referee.fix_threat()
    referee.note("site", at=sheet.at, threat=sheet.threat)
    _arrive(referee, visit, rules)
    won = _play_turns(referee, visit, rules)
    sheet.visit = None
    if not won:
        referee.note("site_lost")
        referee.hurt(rules.stake, "site")
        referee.move_discord(sheet.rules.discord.site_clock)
        return
    sheet.candles += rules.candles
    referee.raise_hard_cap(rules.stake)
    referee.note("site_won", deed=site.deed)
    referee.move_discord(-rules.calm)
    if sheet.rules.charms:
        referee.gain_charm(referee.chose("picks", referee.player.picks(sheet)))
    else:
        referee.gain_charm(PLAIN_CHARM)


def _play_turns(referee: Referee, visit: Visit, rules: SoloRules) -> bool:
    """Returns whether the deed was done."""
    site = visit.site
    while visit.turns:
        choice = referee.chose("site_step", referee.player.site_step(referee.sheet, visit))
        if choice == "leave":
            return False
        visit.turns -= 1
        if choice != "deed":
            _follow_path(referee, visit, choice, rules)
        elif visit.at != site.deep or not visit.has_lever:
            raise ValueError(f"the deed cannot be tried from location {visit.at}")
        elif referee.test(TEST_OF[site.deed.test], rules.damage, rules.harder):
            return True
        else:
            referee.hurt(rules.damage, "site")
    return False


def _follow_path(referee: Referee, visit: Visit, to: int, rules: SoloRules) -> None:
    kind, path = visit.site.paths[visit.at][to], (min(visit.at, to), max(visit.at, to))
    if kind in OPENS and path not in visit.opened:
        referee.note("barrier", type=kind, to=to)
        if not referee.test(OPENS[kind], 0):
            return
        visit.opened.append(path)
    visit.at = to
    _arrive(referee, visit, rules)


def _arrive(referee: Referee, visit: Visit, rules: SoloRules) -> None:
    referee.note("location", at=referee.sheet.at, number=visit.at, turns=visit.turns)
    if visit.at in visit.entered:
        return
    visit.entered.append(visit.at)
    if visit.at in visit.site.dangers and not referee.test("hazard", rules.damage):
        referee.hurt(rules.damage, "site")
        referee.move_discord(rules.danger_discord)
