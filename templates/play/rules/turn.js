// One turn: a step, and everything up to the next. It mirrors playtest/game.py.

import { combat, meet } from "./events.js";
import { NO_TRUTH, together } from "./sheet.js";
import { offerSite } from "./solo.js";

/** @type {Partial<Record<Size, Size>>} */
const SMALLER = { standard: "small", small: "poi" };

/**
 * Plays a turn, and returns whether it was a stay in an unmapped Segment.
 * @param {Referee} referee
 * @param {string} to
 * @returns {Playing<boolean>}
 */
export function* move(referee, to) {
  const { sheet, book } = referee;
  const segment = book.segments[to];
  sheet.at = to;
  if (to === book.garden) {
    sheet.rules = book.rules;
    sheet.truth = NO_TRUTH;
    comeHome(referee, segment);
    return false;
  }
  const biome = book.biomes[segment.biome];
  const unmapped = !sheet.mapped.has(to);
  sheet.rules = { ...book.rules, ...biome.replaced };
  sheet.truth = biome.truth;
  yield* (unmapped ? explore : backtrack)(referee, segment, biome);
  runErrands(referee);
  yield* offerSite(referee, segment.site);
  return unmapped;
}

/**
 * @param {Referee} referee
 * @param {Segment} segment
 * @param {Biome} biome
 */
function* explore(referee, segment, biome) {
  const { sheet } = referee;
  // The printed dice serve once. A return rolls its own.
  const printed = !sheet.entered.has(sheet.at);
  if (!sheet.candles) referee.end("candles");
  sheet.candles -= 1;
  referee.note("enter", { segment });
  if (!printed) referee.note("return");
  const die = (printed && segment.discord_die) || (yield* referee.roll("discord"));
  const shift = referee.track.shifts[die - 1];
  referee.note("check", { shift, carried: sheet.effect.discord });
  referee.moveDiscord(shift + sheet.effect.discord);
  referee.fixThreat();
  referee.note("threat");
  sheet.entered.add(sheet.at);
  referee.note("arrival", { segment, printed });

  let scouted = false;
  if (referee.book.scoutsEverywhere || !(printed && segment.size === "poi")) {
    scouted = (yield* referee.whether("scouts")) && (yield* referee.test("scout", 0));
  }
  /** @type {Size} */
  const rolled = (printed && segment.size) || sheet.rules.sizes[(yield* referee.roll("size")) - 1];
  referee.note("size", { size: rolled });
  const { size, hasBearings } = yield* shrink(referee, rolled, scouted);

  const count = sheet.rules.events[size];
  let events = segment.events;
  if (!printed) events = yield* spawn(referee, biome, count);
  else if (size !== rolled) events = events.slice(0, count);
  yield* resolveEvents(referee, biome, events);
  finishStay(referee, segment, hasBearings);
  sheet.mapped.set(sheet.at, size);
}

/**
 * @param {Referee} referee
 * @param {Segment} segment
 * @param {Biome} biome
 */
function* backtrack(referee, segment, biome) {
  const { sheet } = referee;
  const staysMapped = sheet.mapped.get(sheet.at) === "poi";
  if (!staysMapped) sheet.mapped.delete(sheet.at);
  referee.note("enter", { segment });
  referee.note("backtrack", { staysMapped });
  if (yield* referee.test("grace", sheet.rules.ambush_damage)) return;
  referee.moveDiscord(referee.track.failed_grace);
  referee.fixThreat();
  referee.note("ambush", { biome });
  referee.hurt(sheet.rules.ambush_damage, "ambush");
  if (!(yield* combat(referee, sheet.rules.prowler, "ambush"))) fleeShift(referee, 0);
}

/**
 * @param {Referee} referee
 * @param {Segment} segment
 */
function comeHome(referee, segment) {
  const { sheet } = referee;
  referee.note("enter", { segment });
  if (!sheet.carried.length) return;
  for (const relic of sheet.carried) {
    sheet.delivered += 1;
    referee.note("deliver", { relic });
    referee.heal(sheet.rules.garden_heal);
  }
  sheet.carried = [];
  sheet.effect = sheet.gains;
  if (!sheet.sought.length) referee.end(null);
  const calm = sheet.rules.garden_discord[Math.min(sheet.delivered, 2) - 1];
  referee.moveDiscord(Math.min(calm - sheet.discord, 0));
}

/**
 * Returns the Segment's final size, and whether its Bearings may be read.
 * @param {Referee} referee
 * @param {Size} size
 * @param {boolean} scouted
 * @returns {Playing<{size: Size, hasBearings: boolean}>}
 */
function* shrink(referee, size, scouted) {
  const { sheet } = referee;
  const smaller = SMALLER[size];
  const facts = { size, smaller };
  if (smaller && sheet.sureScouts && (yield* referee.whether("uses_sure_scout", facts))) {
    sheet.sureScouts -= 1;
    referee.note("sure_scout", { size: smaller });
    return { size: smaller, hasBearings: true };
  }
  if (smaller && scouted && (yield* referee.whether("shrinks", facts))) {
    referee.note("shrink", { size: smaller });
    return { size: smaller, hasBearings: false };
  }
  return { size, hasBearings: true };
}

/**
 * @param {Referee} referee
 * @param {Biome} biome
 * @param {number} count
 */
function* spawn(referee, biome, count) {
  const events = [];
  for (let number = 1; number <= count; number++) {
    events.push(biome.table[(yield* referee.roll("event", { number, count })) - 1]);
  }
  return events;
}

/**
 * @param {Referee} referee
 * @param {Biome} biome
 * @param {BookEvent[]} events
 */
function* resolveEvents(referee, biome, events) {
  const { sheet } = referee;
  sheet.waiting = events;
  while (sheet.waiting.length) {
    yield* referee.pause();
    [sheet.event, ...sheet.waiting] = sheet.waiting;
    referee.note("event", {
      event: sheet.event,
      biome,
      held: sheet.charms.includes(sheet.event.charm),
    });
    if (!(yield* meet(referee, sheet.event))) {
      fleeShift(referee, sheet.waiting.length);
      sheet.waiting = yield* spawn(referee, biome, sheet.waiting.length);
    }
  }
  sheet.event = null;
}

/**
 * @param {Referee} referee
 * @param {number} rerolled
 */
function fleeShift(referee, rerolled) {
  referee.note("shift", { rerolled });
  referee.moveDiscord(referee.track.flee_shift);
}

/**
 * @param {Referee} referee
 * @param {Segment} segment
 * @param {boolean} hasBearings
 */
function finishStay(referee, segment, hasBearings) {
  const { sheet } = referee;
  if (sheet.truth.rest_heal) {
    referee.note("rest", { truth: sheet.truth });
    referee.heal(sheet.truth.rest_heal);
  }
  if (sheet.effect.heal) referee.heal(sheet.effect.heal);
  const relic = sheet.sought.find(({ coordinate }) => coordinate === sheet.at);
  if (relic) {
    sheet.sought = sheet.sought.filter((other) => other !== relic);
    sheet.carried.push(relic);
    sheet.effect = together(sheet.effect, relic.effect);
    referee.note("relic", { relic });
    referee.moveDiscord(referee.track.relic);
  }
  if (hasBearings) {
    sheet.bearings.add(sheet.at);
    referee.note("bearings", { segment });
  }
}

/** @param {Referee} referee */
function runErrands(referee) {
  const { sheet } = referee;
  for (const errand of referee.book.errands) {
    if (errand.met === sheet.at && ![...sheet.errands, ...sheet.done].includes(errand)) {
      sheet.errands.push(errand);
      referee.note("errand", { errand });
    }
    if (errand.goal === sheet.at && sheet.errands.includes(errand)) {
      sheet.errands = sheet.errands.filter((other) => other !== errand);
      sheet.done.push(errand);
      sheet.gains = together(sheet.gains, errand.gain);
      sheet.effect = together(sheet.effect, errand.gain);
      referee.raiseHardCap(errand.gain.hp);
      referee.note("errand_done", { errand });
    }
  }
}
