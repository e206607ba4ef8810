// Words the questions that a site asks.

import { needsForce } from "../rules/detour.js";
import { exits, isShut, locationOf } from "../rules/paths.js";
import { chance, freshThreat, NO_TRUTH } from "../rules/sheet.js";
import { hasLever, OPENS } from "../rules/solo.js";
import { say } from "./book.js";

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @returns {Prompt}
 */
export function askEnters(sheet, { site }) {
  const inside = { ...sheet, truth: NO_TRUTH, threat: freshThreat(sheet) };
  const { test, text } = site.solo.deed;
  const odds = chance(inside, test, sheet.rules.solo.harder);
  const values = { ...site.solo, deed: text, test: say(`test.${test}`), odds };
  const detail = `${say("ask.enters.detail", values)} ${forfeit(sheet)}`;
  return {
    prompt: say("ask.enters.prompt"),
    choices: [
      { answer: true, label: say("ask.enters.yes"), detail },
      { answer: false, label: say("ask.enters.no") },
    ],
  };
}

/**
 * What it costs to leave a site's deed undone.
 * @param {Sheet} sheet
 */
function forfeit({ hp, rules }) {
  return say(rules.solo.stake >= hp ? "site.fatal_forfeit" : "site.forfeit");
}

/**
 * A location's label, and its name once it has been seen.
 * @param {Visit} visit
 * @param {number} to
 */
function goTo(visit, to) {
  const location = locationOf(visit.site, to);
  return say(visit.entered.includes(to) ? "site.go_back" : "site.go", location);
}

/**
 * @param {Sheet} sheet
 * @param {number} to
 * @returns {Choice}
 */
function soloPath(sheet, to) {
  const { visit } = sheet;
  const { levers, deep } = visit.site.solo;
  const { path } = exits(visit).find((exit) => exit.to === to);
  const test = isShut(visit, path) && OPENS[path.type];
  const unmet = locationOf(visit.site, to).type === "danger" && !visit.entered.includes(to);
  const notes = [
    test && say(`site.${path.type}`, { test: say(`test.${test}`) }),
    unmet && say("site.danger", { odds: chance(sheet, "hazard") }),
    levers.includes(to) && !hasLever(visit) && say("site.lever_there"),
    to === deep && say("site.deed_there"),
  ];
  const detail = notes.filter(Boolean).join(" ");
  return {
    answer: to,
    label: goTo(visit, to),
    detail,
    odds: test ? chance(sheet, test) : undefined,
  };
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @returns {Prompt}
 */
export function askSiteStep(sheet, { options }) {
  const { visit } = sheet;
  const { test, text } = visit.site.solo.deed;
  const choices = options.map((answer) => {
    if (answer === "leave")
      return {
        answer,
        label: say("site.leave"),
        detail: `${say("site.give_up")} ${forfeit(sheet)}`,
      };
    if (answer !== "deed") return soloPath(sheet, answer);
    const detail = say("site.deed", { test: say(`test.${test}`) });
    return { answer, label: text, detail, odds: chance(sheet, test, sheet.rules.solo.harder) };
  });
  return { prompt: say(hasLever(visit) ? "site.do_deed" : "site.find_lever", visit), choices };
}

/**
 * @param {Sheet} sheet
 * @param {Question} question
 * @returns {Prompt}
 */
export function askDetourStep({ visit }, { options }) {
  const choices = options.map((answer) => {
    if (typeof answer === "string") return { answer, label: say(`site.${answer}`) };
    const { path } = exits(visit).find((exit) => exit.to === answer);
    if (!needsForce(visit, path)) return { answer, label: goTo(visit, answer) };
    return { answer, label: say("site.force", locationOf(visit.site, answer)), detail: path.text };
  });
  return { prompt: say("site.turns", visit), choices };
}
