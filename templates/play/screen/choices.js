// Words each question, with the odds and the cost of each answer.

import { beside, DIRECTIONS } from "../rules/grid.js";
import { chance } from "../rules/sheet.js";
import { biomeAt, book, charmName, kindName, say } from "./book.js";
import { askDetourStep, askEnters, askSiteStep } from "./site-choices.js";

/**
 * The answer `true` or `false`, from the phrases `yes` or `no` and their `_detail`.
 * @param {string} kind
 * @param {boolean} answer
 * @param {Facts} values
 * @param {number} [odds]
 * @returns {Choice}
 */
function reply(kind, answer, values, odds) {
  const key = `ask.${kind}.${answer ? "yes" : "no"}`;
  const detail = `${key}_detail` in book.words ? say(`${key}_detail`, values) : "";
  return { answer, label: say(key, values), detail, odds };
}

/**
 * @param {string} kind
 * @param {Facts} values
 * @param {{yes?: number, no?: number}} odds
 * @returns {Prompt}
 */
function yesOrNo(kind, values = {}, odds = {}) {
  return {
    prompt: say(`ask.${kind}.prompt`, values),
    choices: [reply(kind, true, values, odds.yes), reply(kind, false, values, odds.no)],
  };
}

/**
 * What a step would bring, from what the player knows.
 * @param {Sheet} sheet
 * @param {string} to
 * @returns {{detail: string, odds?: number}}
 */
export function stepTerms(sheet, to) {
  if (to === book.garden) return { detail: say("ask.step.garden") };
  if (sheet.mapped.has(to)) {
    const odds = chance({ ...sheet, truth: biomeAt(to).truth }, "grace");
    return { detail: say("ask.step.mapped"), odds };
  }
  if (!sheet.candles) return { detail: say("ask.step.dark") };
  return { detail: say(sheet.entered.has(to) ? "ask.step.again" : "ask.step.unknown") };
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @returns {Prompt}
 */
function askStep(sheet, { site }) {
  /** @type {Choice[]} */
  const choices = [];
  for (const key of Object.keys(DIRECTIONS)) {
    const to = beside(sheet.at, key);
    const label = say(`ask.step.${key}`, { to });
    if (to) choices.push({ answer: to, label, key, ...stepTerms(sheet, to) });
  }
  if (site) {
    choices.push({ answer: "site", label: say("ask.step.site"), detail: say("ask.step.detour") });
  }
  return { prompt: say("ask.step.prompt"), choices, layout: "compass" };
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @returns {Prompt}
 */
function askFlees(sheet, { enemy }) {
  const odds = { no: chance(sheet, "fight"), yes: chance(sheet, "flee") };
  const strikes = Math.ceil(sheet.enemyHp / sheet.rules.strike_damage);
  const cost = ((strikes * enemy.damage * (100 - odds.no)) / odds.no).toFixed(1);
  const asked = yesOrNo("flees", { damage: enemy.damage, cost }, odds);
  return { ...asked, choices: asked.choices.reverse() };
}

/**
 * What failing a test costs.
 * @param {Sheet} sheet
 * @param {Test} test
 * @param {number} damage
 */
function failure(sheet, test, damage) {
  if (damage >= sheet.hp) return say("failure.fatal", { damage });
  if (test === "grace") return say("failure.ambush", { damage });
  if (sheet.event && ["hazard", "spirit"].includes(test)) return say("failure.shift", { damage });
  return say(damage ? "failure.hurt" : "failure.nothing", { damage });
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @param {boolean} ownDice
 * @returns {Prompt}
 */
function askDie(sheet, question, ownDice) {
  const { test, damage, harder, purpose, options } = question;
  const odds = test && chance(sheet, test, harder);
  const values = { ...question, odds, test: test && say(`test.${test}`), lowest: 11 - odds / 10 };
  if (ownDice) {
    const choices = options.map((answer) => ({ answer, label: String(answer) }));
    return { prompt: say(`ask.die.${purpose}`, values), choices, layout: "faces" };
  }
  const detail = say("ask.roll.detail", { failure: failure(sheet, test, damage) });
  const label = say("ask.roll.label", values);
  return { prompt: say("ask.roll.prompt"), choices: [{ answer: null, label, detail, odds }] };
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 */
function sizes({ rules }, { size, smaller }) {
  const names = { size: say(`size.${size}`), smaller: say(`size.${smaller}`) };
  return { ...names, events: rules.events[size], fewer: rules.events[smaller] };
}

/**
 * @param {Sheet} _sheet
 * @param {Question} question
 * @returns {Prompt}
 */
function askHint(_sheet, { options }) {
  const choices = options.map(([id, axis]) => ({
    answer: [id, axis],
    label: say(
      `ask.asks.${axis}`,
      book.relics.find((relic) => relic.id === id),
    ),
  }));
  return { prompt: say("ask.asks.prompt"), choices, layout: "pairs" };
}

/** @type {Record<string, (sheet: Sheet, question: Question, ownDice: boolean) => Prompt>} */
const ASKERS = {
  step: askStep,
  die: askDie,
  flees: askFlees,
  asks: askHint,
  enters: askEnters,
  site_step: askSiteStep,
  detour_step: askDetourStep,
  pause: (sheet) => {
    if (sheet.visit) {
      const choices = [{ answer: true, label: say("ask.dilemma.made") }];
      return { prompt: say("ask.dilemma.prompt"), choices };
    }
    const { labels } = biomeAt(sheet.at);
    const events = sheet.waiting.map(({ kind }) => labels[kind].term).join(", ");
    const label = say(sheet.event ? "ask.pause.next" : "ask.pause.first");
    return { prompt: say("ask.pause.prompt", { events }), choices: [{ answer: true, label }] };
  },
  scouts: (sheet) => yesOrNo("scouts", {}, { yes: chance(sheet, "scout") }),
  shrinks: (sheet, question) => yesOrNo("shrinks", sizes(sheet, question)),
  uses_sure_scout: (sheet, question) => yesOrNo("uses_sure_scout", sizes(sheet, question)),
  surge_heals: (sheet) => yesOrNo("surge_heals", { ...sheet, cap: sheet.seeker.hp }),
  spends_charm: (sheet, { test, damage }) =>
    yesOrNo("spends_charm", { count: sheet.charms.length, failure: failure(sheet, test, damage) }),
  buys_charm: (sheet) => yesOrNo("buys_charm", { charm: charmName(sheet.event.charm) }),
  agrees: (sheet, { damage }) => {
    const values = {
      price: say(`price.${sheet.event.price}`),
      boon: say(`boon.${sheet.event.boon}`),
      detail: say(`boon_detail.${sheet.event.boon}`, sheet),
      failure: failure(sheet, "spirit", damage),
    };
    return yesOrNo("agrees", values, { no: chance(sheet, "spirit") });
  },
  gives_up: (_sheet, { options, purpose }) => ({
    prompt: say(`ask.gives_up.${purpose}`),
    choices: options.map((answer) => ({ answer, label: kindName(answer) || say("charm.plain") })),
    layout: "pairs",
  }),
  picks: (_sheet, { options }) => ({
    prompt: say("ask.picks"),
    choices: options.map((answer) => ({ answer, label: kindName(answer) })),
    layout: "pairs",
  }),
};

/**
 * The question that a game waits on. A choice whose answer is null is a die for the page to roll.
 * @param {Game} game
 * @param {boolean} ownDice
 */
export function ask({ sheet, question }, ownDice) {
  return ASKERS[question.kind](sheet, question, ownDice);
}
