// The dice, tests and tallies that the other rules are made of. It mirrors playtest/referee.py.

import { freshThreat, newSheet, terms } from "./sheet.js";

/** Unwinds the turn, since a game can end in the middle of any rule. */
export class GameOver extends Error {
  /** @param {string | null} loss */
  constructor(loss) {
    super("The game is over.");
    this.loss = loss;
  }
}

export class Referee {
  /**
   * @param {Book} book
   * @param {Seeker} seeker
   */
  constructor(book, seeker) {
    this.book = book;
    this.sheet = newSheet(book, seeker);
    this.track = book.rules.discord;
    /** @type {Beat[]} */
    this.log = [];
  }

  /**
   * @template Answer
   * @param {string} kind
   * @param {Answer[]} options
   * @param {Facts} facts
   * @returns {Playing<Answer>}
   */
  *choose(kind, options, facts = {}) {
    return yield { ...facts, kind, options };
  }

  /**
   * @param {string} kind
   * @param {Facts} facts
   */
  *whether(kind, facts = {}) {
    return yield* this.choose(kind, [true, false], facts);
  }

  /** Waits for the reader, so that events come one at a time. It changes nothing. */
  *pause() {
    yield* this.choose("pause", [true]);
  }

  /**
   * @param {string} purpose
   * @param {Facts} facts
   */
  *roll(purpose, facts = {}, sides = 10) {
    const faces = Array.from({ length: sides }, (_, index) => index + 1);
    return yield* this.choose("die", faces, { ...facts, purpose });
  }

  /**
   * Rolls a test, and offers a Charm if it fails.
   * @param {Test} test
   * @param {number} damage what failing will cost
   * @param {{harder?: number, forced?: boolean}} how `forced` if no choice led to it
   * @returns {Playing<boolean>}
   */
  *test(test, damage, { harder = 0, forced = false } = {}) {
    const { bonus, target, lowest } = terms(this.sheet, test, harder);
    const die = yield* this.roll("test", { test, damage, harder, forced });
    const passed = die >= lowest;
    this.note("test", { test, die, bonus, target, passed });
    if (passed || !this.sheet.charms.length) return passed;
    if (!(yield* this.whether("spends_charm", { test, damage }))) return false;
    this.note("charm", { charm: yield* this.loseCharm("spend") });
    return true;
  }

  /** @param {string} charm */
  *gainCharm(charm) {
    const { charms, rules } = this.sheet;
    charms.push(charm);
    this.note("gain", { charm });
    if (charms.length > rules.charm_limit) {
      this.note("drop", { charm: yield* this.loseCharm("drop") });
    }
  }

  /** @param {"spend" | "pay" | "drop"} purpose */
  *loseCharm(purpose) {
    const { charms } = this.sheet;
    const kinds = [...new Set(charms)];
    const kind = kinds.length > 1 ? yield* this.choose("gives_up", kinds, { purpose }) : kinds[0];
    charms.splice(charms.indexOf(kind), 1);
    return kind;
  }

  fixThreat() {
    this.sheet.threat = freshThreat(this.sheet);
  }

  /** @param {number} by */
  moveDiscord(by) {
    const { sheet, track } = this;
    const before = sheet.discord;
    sheet.discord = Math.max(track.lowest, Math.min(before + by, track.highest));
    if (by) this.note("discord", { before });
    if (before + by > track.highest) {
      this.note("overflow");
      this.hurt(track.overflow_damage, "discord");
    }
  }

  /** @param {number} amount */
  heal(amount) {
    const gained = Math.min(amount, this.sheet.seeker.hp - this.sheet.hp);
    this.sheet.hp += gained;
    this.note("heal", { amount: gained });
  }

  /**
   * HP rises with it.
   * @param {number} amount
   */
  raiseHardCap(amount) {
    this.sheet.seeker.hp += amount;
    this.sheet.hp += amount;
  }

  /**
   * @param {number} amount
   * @param {string} cause
   */
  hurt(amount, cause) {
    if (!amount) return;
    this.sheet.hp = Math.max(this.sheet.hp - amount, 0);
    this.note("hurt", { amount });
    if (!this.sheet.hp) this.end(cause);
  }

  /** @param {string | null} loss */
  end(loss) {
    this.note("end", { loss, done: [...this.sheet.done] });
    throw new GameOver(loss);
  }

  /**
   * @param {string} kind
   * @param {Facts} facts
   */
  note(kind, facts = {}) {
    const { hp, discord, threat } = this.sheet;
    this.log.push({ ...facts, kind, hp, discord, threat });
  }
}
