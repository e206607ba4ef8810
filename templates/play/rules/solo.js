// The second edition's rules for winning a site alone. It mirrors playtest/solo.py.

import { beginVisit, exits, isShut, locationOf } from "./paths.js";
import { NO_TRUTH, PLAIN_CHARM } from "./sheet.js";

/** @type {Record<string, Test>} The test that opens a path of each type. */
export const OPENS = { blocked: "fight", hidden: "hazard" };

/**
 * @param {Referee} referee
 * @param {Site | null} site
 */
export function* offerSite(referee, site) {
  const { sheet } = referee;
  if (!(site?.solo && sheet.candles) || sheet.tried.includes(sheet.at)) return;
  referee.note("door", { site });
  if (yield* referee.whether("enters", { site })) yield* visitSite(referee, site);
  else referee.note("pass_by");
}

/** @param {Visit} visit */
export function hasLever({ site, entered }) {
  return site.solo.levers.some((number) => entered.includes(number));
}

/**
 * @param {Referee} referee
 * @param {Site} site
 */
function* visitSite(referee, site) {
  const { sheet, book } = referee;
  const { solo } = sheet.rules;
  const visit = beginVisit(sheet, site, site.solo.turns);
  sheet.truth = NO_TRUTH;
  referee.fixThreat();
  referee.note("site", { site });
  referee.note("threat");
  yield* arrive(referee, visit);
  const won = yield* playTurns(referee, visit);
  if (won && site.solo.dilemma) {
    referee.note("dilemma", { site });
    yield* referee.pause();
  }
  sheet.visit = null;
  if (!won) {
    referee.note("site_lost", { site, late: !visit.turns });
    referee.hurt(solo.stake, "site");
    referee.moveDiscord(referee.track.site_clock);
    return;
  }
  sheet.candles += solo.candles;
  referee.raiseHardCap(solo.stake);
  referee.note("site_won", { site });
  referee.moveDiscord(-solo.calm);
  const kinds = book.charms.map(([kind]) => kind);
  yield* referee.gainCharm(kinds.length ? yield* referee.choose("picks", kinds) : PLAIN_CHARM);
}

/**
 * Returns whether the deed was done.
 * @param {Referee} referee
 * @param {Visit} visit
 * @returns {Playing<boolean>}
 */
function* playTurns(referee, visit) {
  const { damage, harder } = referee.sheet.rules.solo;
  const { deep, deed } = visit.site.solo;
  let begun = false;
  while (visit.turns) {
    const deeds = visit.at === deep && hasLever(visit) ? ["deed"] : [];
    if (deeds.length && !begun) referee.note("showdown", { site: visit.site });
    begun ||= deeds.length > 0;
    const options = [...deeds, ...exits(visit).map(({ to }) => to), "leave"];
    const choice = yield* referee.choose("site_step", options);
    if (choice === "leave") return false;
    visit.turns -= 1;
    if (typeof choice === "number") yield* followPath(referee, visit, choice);
    else if (yield* referee.test(deed.test, damage, { harder })) return true;
    else referee.hurt(damage, "site");
  }
  return false;
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 * @param {number} to
 */
function* followPath(referee, visit, to) {
  const { path } = exits(visit).find((exit) => exit.to === to);
  referee.note("path", { path });
  if (isShut(visit, path)) {
    if (!(yield* referee.test(OPENS[path.type], 0))) return;
    visit.opened.push(path);
  }
  visit.at = to;
  yield* arrive(referee, visit);
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 */
function* arrive(referee, visit) {
  const { damage, danger_discord } = referee.sheet.rules.solo;
  const location = locationOf(visit.site, visit.at);
  const first = !visit.entered.includes(visit.at);
  referee.note("location", { location, first });
  if (!first) return;
  const hadLever = hasLever(visit);
  visit.entered.push(visit.at);
  if (location.type === "danger" && !(yield* referee.test("hazard", damage, { forced: true }))) {
    referee.hurt(damage, "site");
    referee.moveDiscord(danger_discord);
  }
  if (!hadLever && hasLever(visit)) referee.note("lever");
}
