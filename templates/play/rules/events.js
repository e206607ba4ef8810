// The rules of each kind of event. It mirrors playtest/events.py.

import { PLAIN_CHARM } from "./sheet.js";

/**
 * Plays an event, and returns false if it ends in a Shift.
 * @param {Referee} referee
 * @param {BookEvent} event
 * @returns {Playing<boolean>}
 */
export function* meet(referee, event) {
  const { rules } = referee.sheet;
  const { kind } = event;
  if (kind === "prowler" || kind === "brute") return yield* combat(referee, rules[kind], kind);
  if (kind === "cache") {
    referee.heal(rules.cache_heal);
    return true;
  }
  if (kind === "stranger") {
    yield* trade(referee, event);
    return true;
  }
  const damage = kind === "hazard" ? rules.hazard_damage : rules.spirit_damage;
  const offered = canPay(referee.sheet, event);
  if (offered && (yield* referee.whether("agrees", { damage }))) {
    yield* bargain(referee, event);
    return true;
  }
  if (yield* referee.test(kind, damage, { forced: !offered })) return true;
  referee.hurt(damage, kind);
  return false;
}

/**
 * Fights to the end, and returns false if the Seeker flees.
 * @param {Referee} referee
 * @param {Enemy} enemy
 * @param {string} cause
 * @returns {Playing<boolean>}
 */
export function* combat(referee, enemy, cause) {
  const { sheet } = referee;
  sheet.enemyHp = enemy.hp;
  while (sheet.enemyHp) {
    const flees = yield* referee.whether("flees", { enemy });
    if (!(yield* referee.test(flees ? "flee" : "fight", enemy.damage))) {
      referee.hurt(enemy.damage, cause);
    } else if (flees) {
      sheet.enemyHp = 0;
      return false;
    } else {
      sheet.enemyHp = Math.max(sheet.enemyHp - sheet.rules.strike_damage, 0);
      referee.note("strike", { left: sheet.enemyHp });
    }
  }
  if (yield* referee.whether("surge_heals")) referee.heal(sheet.rules.surge_heal);
  else referee.moveDiscord(-referee.track.surge);
  return true;
}

/**
 * @param {Referee} referee
 * @param {BookEvent} stranger
 */
function* trade(referee, stranger) {
  const { sheet } = referee;
  const { rules } = sheet;
  // Where Charms have kinds, one too many may be bought, and another dropped.
  const hasRoom = sheet.charms.length < rules.charm_limit || (rules.charms && rules.charm_limit);
  if (!hasRoom || sheet.hp <= rules.charm_price) {
    referee.note(hasRoom ? "too_weak" : "no_room");
  } else if (yield* referee.whether("buys_charm")) {
    sheet.hp -= rules.charm_price;
    if (rules.charm_price) referee.note("hurt", { amount: rules.charm_price });
    yield* referee.gainCharm(stranger.charm || PLAIN_CHARM);
  } else {
    referee.note("decline");
  }
}

/**
 * @param {Sheet} sheet
 * @param {BookEvent} event
 */
function canPay(sheet, { price }) {
  const { bargains } = sheet.rules;
  if (!(price && bargains)) return false;
  if (price === "hp") return sheet.hp > bargains.hp;
  if (price === "candle") return sheet.candles >= bargains.candles;
  return sheet.charms.length > 0;
}

/**
 * @param {Referee} referee
 * @param {BookEvent} spirit
 */
function* bargain(referee, { price, boon }) {
  const { sheet } = referee;
  const { bargains } = sheet.rules;
  if (price === "hp") sheet.hp -= bargains.hp;
  else if (price === "candle") sheet.candles -= bargains.candles;
  else yield* referee.loseCharm("pay");
  referee.note("agree", { price });
  if (boon === "calm") {
    referee.moveDiscord(-bargains.calm);
  } else if (boon === "scout") {
    sheet.sureScouts += 1;
    referee.note("boon_scout");
  } else if (sheet.sought.length) {
    yield* hint(referee);
  }
}

/** @param {Referee} referee */
function* hint(referee) {
  const { sheet } = referee;
  const options = sheet.sought.flatMap(({ id }) => [
    [id, "column"],
    [id, "row"],
  ]);
  const [id, axis] = yield* referee.choose("asks", options);
  const relic = sheet.sought.find((sought) => sought.id === id);
  const told = { relic, axis, line: relic.coordinate[axis === "row" ? 1 : 0] };
  if (!sheet.hints.some((old) => old.relic === relic && old.axis === axis)) sheet.hints.push(told);
  referee.note("hint", told);
}
