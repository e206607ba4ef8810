// Draws a site in its own notation: circles, triangles and squares, joined by paths.

import { isShut, locationOf } from "../rules/paths.js";
import { say } from "./book.js";
import { html, svg } from "./dom.js";

const RADIUS = 72;
/** @type {Record<string, string>} */
const SYMBOLS = {
  feature: "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
  danger: "M0-21 19 12h-38z",
  opportunity: "M-14-14h28v28h-28z",
  unknown: "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
};

/**
 * @param {Visit} visit
 * @param {SitePath} path
 */
function drawPath(visit, path) {
  const [start, end] = path.ends.map((number) => locationOf(visit.site, number));
  const [x, y] = [(start.x + end.x) / 2, (start.y + end.y) / 2];
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const state = isShut(visit, path) ? path.type : "normal";
  const d = `M${start.x * RADIUS} ${start.y * RADIUS}L${end.x * RADIUS} ${end.y * RADIUS}`;
  const transform = `translate(${x * RADIUS} ${y * RADIUS}) rotate(${angle})`;
  return svg(
    "g",
    { class: `path ${state}` },
    svg("path", { d }),
    state === "blocked" && svg("path", { d: "M-5-6 5 6M5-6-5 6", transform }),
  );
}

/**
 * @param {Visit} visit
 * @param {SiteLocation} location
 */
function drawLocation({ site, at, entered }, { number, type, entrance, x, y }) {
  const symbol = site.solo || entered.includes(number) ? type : "unknown";
  const transform = `translate(${x * RADIUS} ${y * RADIUS})`;
  return svg(
    "g",
    { class: `location ${symbol}`, transform, "data-here": number === at },
    entrance && svg("circle", { r: 24 }),
    svg("path", { d: SYMBOLS[symbol] }),
    svg("text", { y: 5 }, String(number)),
  );
}

/**
 * A site that can be won is shown whole, as in print. A detour shows only what has been met.
 * @param {Visit} visit
 */
export function siteMap(visit) {
  const { site, entered } = visit;
  const paths = site.paths.filter((path) => {
    const secret = path.type === "hidden" && isShut(visit, path);
    return site.solo || (!secret && path.ends.some((end) => entered.includes(end)));
  });
  const known = [...entered, ...paths.flatMap(({ ends }) => ends)];
  const locations = site.locations.filter(({ number }) => known.includes(number));
  const said = [
    ...paths.map((path) => {
      const type = say(`path.${isShut(visit, path) ? path.type : "normal"}`);
      return `${path.ends.join("–")} ${type}`;
    }),
    ...locations
      .filter(({ number }) => site.solo || entered.includes(number))
      .map(({ number, type }) => `${number} ${say(`location.${type}`)}`),
  ];
  const label = say("site.map", { title: site.title, parts: said.join(", ") });
  const goals = site.solo && { levers: site.solo.levers.join(", "), deep: site.solo.deep };
  return html(
    "figure.site-map",
    {},
    svg(
      "svg",
      { viewBox: "-92 -100 184 200", role: "img", "aria-label": label },
      ...paths.map((path) => drawPath(visit, path)),
      ...locations.map((location) => drawLocation(visit, location)),
    ),
    html(
      "figcaption",
      {},
      goals && html("p", {}, html("b", {}, say("site.goals", goals))),
      html("p", {}, say("site.legend")),
    ),
  );
}
