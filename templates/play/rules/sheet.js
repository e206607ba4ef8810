// The character sheet, and the arithmetic of tests. It mirrors playtest/sheet.py.

/** @type {Truth} */
export const NO_TRUTH = { fight: 0, flee: 0, scout: 0, spirit: 0, grace: 0, rest_heal: 0 };
/** The kind of every Charm, where the rules have no kinds. */
export const PLAIN_CHARM = "";

/**
 * @param {Book} book
 * @param {Seeker} seeker
 * @returns {Sheet}
 */
export function newSheet(book, seeker) {
  const { rules } = book;
  return {
    seeker: { ...seeker },
    rules,
    truth: NO_TRUTH,
    at: book.garden,
    hp: seeker.hp,
    discord: rules.discord.start,
    threat: rules.threat,
    candles: rules.candles,
    charms: [],
    carried: [],
    sought: [...book.relics],
    delivered: 0,
    mapped: new Map(),
    entered: new Set(),
    bearings: new Set([book.garden]),
    event: null,
    waiting: [],
    enemyHp: 0,
    gains: book.noEffect,
    effect: book.noEffect,
    sureScouts: 0,
    hints: [],
    errands: [],
    done: [],
    tried: [],
    visit: null,
  };
}

/**
 * @param {Effect} one
 * @param {Effect} other
 * @returns {Effect}
 */
export function together(one, other) {
  return Object.fromEntries(Object.keys(one).map((name) => [name, one[name] + other[name]]));
}

/**
 * Threat, were it worked out from Discord now.
 * @param {Sheet} sheet
 * @returns {number}
 */
export function freshThreat({ rules, discord }) {
  /** @type {{up_to: number, modifier: number}[]} */
  const bands = rules.discord.bands;
  const band = bands.find(({ up_to }) => discord <= up_to) ?? bands[bands.length - 1];
  return rules.threat + band.modifier;
}

/**
 * What a test adds to the d10, the target that it must exceed, and the lowest die that passes.
 * @param {Sheet} sheet
 * @param {Test} test
 */
export function terms(sheet, test, harder = 0) {
  const { seeker, truth, effect, rules, event, threat } = sheet;
  const helped = rules.charms && sheet.charms.includes(event?.charm) ? rules.charms.bonus : 0;
  const pathfinding = seeker.pathfinding + effect.pathfinding;
  const spirit = seeker.spirit + effect.spirit;
  /** @type {Record<Test, number[]>} */
  const tests = {
    fight: [seeker.fight + effect.fight + truth.fight + helped, threat],
    spirit: [spirit + truth.spirit + helped, threat],
    grace: [spirit + effect.grace + truth.grace, sheet.discord],
    hazard: [pathfinding + helped, threat],
    flee: [pathfinding + effect.flee + truth.flee + helped, rules.flee_target],
    scout: [pathfinding + effect.scout + truth.scout, rules.scout_target],
  };
  const bonus = tests[test][0];
  const target = tests[test][1] + harder;
  // A 1 never passes, and a 10 always does.
  return { bonus, target, lowest: Math.min(Math.max(target - bonus + 1, 2), 10) };
}

/**
 * The chance of passing a test without spending a Charm, in per cent.
 * @param {Sheet} sheet
 * @param {Test} test
 */
export function chance(sheet, test, harder = 0) {
  return (11 - terms(sheet, test, harder).lowest) * 10;
}
