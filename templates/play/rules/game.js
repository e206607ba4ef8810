// A whole game. It is its Seeker and its answers, so giving the same answers again restores it.

import { detourHere, takeDetour } from "./detour.js";
import { neighbours } from "./grid.js";
import { GameOver, Referee } from "./referee.js";
import { move } from "./turn.js";

/** Once one of these is answered, all that came before it has been read. */
const TURNS_THE_PAGE = ["step", "pause", "enters", "site_step", "detour_step"];

export class Game {
  /**
   * @param {Book} book
   * @param {Seeker} seeker
   */
  constructor(book, seeker) {
    const referee = new Referee(book, seeker);
    this.book = book;
    this.sheet = referee.sheet;
    this.log = referee.log;
    /** Where in the log the present page begins. */
    this.pageStart = 0;
    /** @type {[string, any][]} */
    this.answers = [];
    /** @type {Question | null} What the game waits for, or null once it is over. */
    this.question = null;
    /** @type {string | null} */
    this.loss = null;
    this.playing = play(referee);
    this.advance(undefined);
  }

  /**
   * Whether the game waits for this kind of answer, and allows this one.
   * @param {string} kind
   * @param {unknown} answer
   */
  allows(kind, answer) {
    const given = JSON.stringify(answer);
    const { question } = this;
    if (!question || question.kind !== kind) return false;
    return question.options.some((it) => JSON.stringify(it) === given);
  }

  /**
   * @param {string} kind
   * @param {unknown} answer
   */
  answer(kind, answer) {
    if (!this.allows(kind, answer)) {
      throw new RangeError(`The rules do not allow ${kind}: ${JSON.stringify(answer)} now.`);
    }
    if (TURNS_THE_PAGE.includes(kind)) this.pageStart = this.log.length;
    this.answers.push([kind, answer]);
    this.advance(answer);
  }

  /** @param {unknown} answer */
  advance(answer) {
    try {
      this.question = this.playing.next(answer).value;
    } catch (error) {
      if (!(error instanceof GameOver)) throw error;
      this.question = null;
      this.loss = error.loss;
    }
  }
}

/**
 * @param {Referee} referee
 * @returns {Playing<never>}
 */
function* play(referee) {
  const segment = referee.book.segments[referee.book.garden];
  referee.note("enter", { segment });
  referee.note("arrival", { segment, printed: true });
  referee.note("bearings", { segment });
  /** @type {Site | null} */
  let site = null;
  for (;;) {
    /** @type {string[]} */
    const options = [...neighbours(referee.sheet.at), ...(site ? ["site"] : [])];
    const choice = yield* referee.choose("step", options, { site });
    if (choice === "site") {
      yield* takeDetour(referee, site);
      site = null;
    } else {
      site = (yield* move(referee, choice)) ? detourHere(referee) : null;
      if (site) referee.note("door", { site });
    }
  }
}
