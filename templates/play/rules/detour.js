// A site by the first edition's printed rules: an optional detour. The playtester never takes it.

import { beginVisit, exits, isShut, locationOf } from "./paths.js";
import { PLAIN_CHARM } from "./sheet.js";

/**
 * The site that may be entered as a detour, once this Segment's events are over.
 * @param {Referee} referee
 */
export function detourHere({ sheet, book }) {
  const { site } = book.segments[sheet.at];
  return site && !site.solo && sheet.candles && !sheet.tried.includes(sheet.at) ? site : null;
}

/**
 * The paths from here, less any that is still Hidden.
 * @param {Visit} visit
 */
export function knownExits(visit) {
  return exits(visit).filter(({ path }) => path.type !== "hidden" || !isShut(visit, path));
}

/**
 * Whether a path must be forced: it is Blocked, and its key has not been met.
 * @param {Visit} visit
 * @param {SitePath} path
 */
export function needsForce(visit, path) {
  return isShut(visit, path) && !visit.entered.includes(path.find?.at);
}

/**
 * @param {Referee} referee
 * @param {Site} site
 */
export function* takeDetour(referee, site) {
  const visit = beginVisit(referee.sheet, site, lastTurn(site));
  referee.note("site", { site });
  referee.note("rumours", { site });
  yield* arrive(referee, visit);
  for (let turn = 1; ; turn++) {
    yield* passTime(referee, visit, turn);
    const leaving = locationOf(site, visit.at).entrance ? ["leave"] : [];
    const options = [...knownExits(visit).map(({ to }) => to), "search", ...leaving];
    const choice = yield* referee.choose("detour_step", options);
    if (typeof choice === "number") {
      yield* followPath(referee, visit, choice);
    } else if (choice === "search") {
      search(referee, visit);
    } else {
      yield* passTime(referee, visit, turn + 1);
      break;
    }
  }
  referee.sheet.visit = null;
  referee.note("site_left");
}

/** @param {Site} site */
function lastTurn(site) {
  return Math.max(0, ...site.clock.map(({ turn }) => turn));
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 * @param {number} turn
 */
function* passTime(referee, visit, turn) {
  const { site } = visit;
  visit.turns = Math.max(visit.turns - 1, 0);
  for (const step of site.clock) if (step.turn === turn) referee.note("clock", step);
  if (turn === lastTurn(site)) referee.moveDiscord(referee.track.site_clock);
  if (turn % 2 === 0 && site.wandering.length) {
    const text = site.wandering[(yield* referee.roll("wandering", {}, 6)) - 1];
    if (text) referee.note("wandering", { text });
  }
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 */
function search(referee, visit) {
  const found = exits(visit).filter(({ path }) => path.type === "hidden" && isShut(visit, path));
  for (const { path } of found) {
    visit.opened.push(path);
    referee.note("found", { path });
  }
  if (!found.length) referee.note("nothing_found");
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 * @param {number} to
 */
function* followPath(referee, visit, to) {
  const { path } = exits(visit).find((exit) => exit.to === to);
  const forcing = needsForce(visit, path);
  if (isShut(visit, path)) visit.opened.push(path);
  referee.note("path", { path });
  if (forcing) {
    referee.note("forced");
    return;
  }
  visit.at = to;
  yield* arrive(referee, visit);
}

/**
 * @param {Referee} referee
 * @param {Visit} visit
 */
function* arrive(referee, visit) {
  const { site, entered } = visit;
  const { rules, charms } = referee.sheet;
  const location = locationOf(site, visit.at);
  const first = !entered.includes(visit.at);
  referee.note("location", { location, first });
  if (!first) return;
  const rewarded = entered.some((number) => locationOf(site, number).type === "opportunity");
  entered.push(visit.at);
  for (const path of site.paths) if (path.find?.at === visit.at) referee.note("find", { path });
  if (location.type === "danger") {
    const passed = yield* referee.test("hazard", rules.hazard_damage, { forced: true });
    if (!passed) referee.hurt(rules.hazard_damage, "site");
  } else if (location.type === "opportunity" && !rewarded) {
    if (charms.length < rules.charm_limit) yield* referee.gainCharm(PLAIN_CHARM);
    else referee.note("no_room");
  }
}
