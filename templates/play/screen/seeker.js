// The counters at the head of the page, and the Seeker's own page.

import { book, charmName, kindName, say, signed } from "./book.js";
import { byId, html, show } from "./dom.js";
import { traitsOf } from "./story.js";

/** @param {Sheet} sheet */
export function drawCounters(sheet) {
  const counters = {
    hp: `${sheet.hp}/${sheet.seeker.hp}`,
    discord: sheet.discord,
    threat: sheet.at === book.garden ? "–" : sheet.threat,
    candles: sheet.candles,
    charms: sheet.charms.length,
    relics: `${sheet.delivered}/${book.relics.length}`,
  };
  for (const [name, value] of Object.entries(counters)) {
    const counter = byId(`count-${name}`);
    counter.classList.toggle("changed", ![String(value), ""].includes(counter.textContent));
    counter.textContent = String(value);
  }
  const held = [
    ...sheet.carried.map(({ name }) => name),
    ...sheet.charms.map(kindName),
    sheet.sureScouts && say("seeker.sure_scouts", sheet),
  ].filter(Boolean);
  byId("held").textContent = held.length ? say("seeker.held", { things: held.join(", ") }) : "";
}

/**
 * @param {string} heading
 * @param {Child[]} children
 */
function part(heading, children) {
  return children.length ? [html("h3", {}, say(`seeker.${heading}`)), ...children] : [];
}

/**
 * @param {Sheet} sheet
 * @param {Relic} relic
 */
function relicEntry(sheet, relic) {
  let state = "home";
  if (sheet.sought.includes(relic)) state = "sought";
  if (sheet.carried.includes(relic)) state = "carried";
  const name = html("b", {}, say(`seeker.${state}`, relic));
  return html("div.item", {}, html("p", {}, name, " ", relic.text), ...traitsOf(relic));
}

/** @param {Sheet} sheet */
export function drawSeeker(sheet) {
  const { seeker, effect } = sheet;
  const stats = /** @type {const} */ (["fight", "pathfinding", "spirit"]);
  const table = html(
    "table.lookup",
    {},
    html("tr", {}, ...stats.map((stat) => html("th", { scope: "col" }, say(`stat.${stat}`)))),
    html(
      "tr",
      {},
      ...stats.map((stat) =>
        html("td", {}, `${seeker[stat]} ${effect[stat] ? signed(effect[stat]) : ""}`),
      ),
    ),
  );
  const errands = [
    ...sheet.errands.map((errand) => html("p.item", {}, say("seeker.asked", errand))),
    ...sheet.done.map((errand) => html("p.item", {}, say("seeker.done", errand))),
  ];
  show(
    byId("sheet"),
    html("h2", {}, seeker.name),
    table,
    ...part(
      "charms",
      sheet.charms.map((kind) => html("p", {}, charmName(kind))),
    ),
    ...part("errands", errands),
    ...part(
      "relics",
      book.relics.map((relic) => relicEntry(sheet, relic)),
    ),
  );
}
