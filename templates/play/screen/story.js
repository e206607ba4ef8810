// Turns what has happened into paragraphs.

import { bearingsOf, biomeAt, book, charmName, kindName, say, signed } from "./book.js";
import { html } from "./dom.js";

/** @param {string} text */
function prose(text) {
  return text.split("\n\n").map((part) => part.trim() && html("p.prose", {}, part));
}

/**
 * A line of bookkeeping.
 * @param {string} key
 * @param {Facts} values
 */
function result(key, values = {}) {
  return html("p.result", {}, say(`told.${key}`, values));
}

/**
 * @param {string} heading
 * @param {Child[]} children
 */
function passage(heading, ...children) {
  return html("div.passage", {}, html("h3", {}, heading), ...children);
}

/**
 * A Segment's heading, as in the zine.
 * @param {Segment} segment
 */
export function placeHeading({ coordinate, name }) {
  const biome = biomeAt(coordinate);
  const truth = biome && { name: biome.name, truth: biome.truth.text, effect: biome.effect };
  return html(
    "div.place",
    {},
    html("h2", {}, html("span.number", {}, coordinate), " ", html("span", {}, name)),
    biome && html("img.emblem", { src: biome.emblem, alt: "" }),
    html("p.biome", {}, biome ? say("told.biome", truth) : say("told.safe")),
  );
}

/** @param {Site} site */
export function siteHeading({ title }) {
  const mark = html("span.number", { "aria-hidden": "true" }, "§");
  return html("div.place", {}, html("h2", {}, mark, " ", html("span", {}, title)));
}

/** @param {Relic} relic */
export function traitsOf(relic) {
  return relic.traits.map((trait) => html("p.note", {}, say(`trait.${trait.kind}`, trait)));
}

/**
 * An event's text, with the words that call for a Charm in bold.
 * @param {BookEvent} event
 */
function withCue({ text, cue }) {
  const start = cue ? text.indexOf(cue) : -1;
  if (start < 0) return [text];
  return [text.slice(0, start), html("b", {}, cue), text.slice(start + cue.length)];
}

/**
 * @param {Facts} beat
 */
function eventCard({ event, biome, held }) {
  const call = held ? "told.helped" : "told.calls";
  const { term, text } = biome.labels[event.kind];
  const kind = kindName(event.charm);
  const bargain = book.rules.bargains &&
    event.price && { price: say(`price.${event.price}`), boon: say(`boon.${event.boon}`) };
  return html(
    "div.event",
    {},
    html("h3", {}, term, " ", html("i", {}, text)),
    html("p.prose", {}, ...withCue(event)),
    kind && html("p.note", {}, say(event.kind === "stranger" ? "told.offers" : call, { kind })),
    bargain && html("p.note", {}, say("told.bargain", bargain)),
  );
}

/** @param {Facts} beat */
function testLine({ test, die, bonus, target, passed }) {
  const natural = passed !== die + bonus > target;
  const values = {
    test: say(`test.${test}`),
    die,
    bonus: signed(bonus).replace(/\d/, " $&"),
    total: die + bonus,
    target,
  };
  return html(
    "p.roll",
    { "data-passed": String(passed) },
    html("span.die", { "aria-hidden": "true" }, String(die)),
    html(
      "span",
      {},
      say(natural ? "told.natural" : "told.test", values),
      " ",
      html("b", {}, say(passed ? "told.passed" : "told.failed")),
    ),
  );
}

/** @param {Facts} beat */
function ending({ loss, done }) {
  /** @type {Errand[]} */
  const errands = loss ? [] : done;
  return html(
    "div.ending",
    {},
    html("div.ornament", {}),
    html("h2", {}, say(loss ? "end.lost" : "end.won")),
    loss && html("p.note", {}, say(`end.to.${loss}`)),
    ...prose(loss ? book.endings.lose : book.endings.win),
    ...errands.flatMap((errand) => prose(errand.ending)),
  );
}

/** @type {Record<string, (beat: Facts) => Child | Child[]>} Any other beat is one plain phrase. */
const TELLERS = {
  enter: ({ segment }) => placeHeading(segment),
  check: ({ shift, carried }) =>
    result(carried ? "check_carrying" : "check", {
      shift: signed(shift),
      carried: signed(carried),
    }),
  arrival: ({ segment, printed }) => [
    ...prose(segment.text),
    ...prose(printed ? segment.story : ""),
  ],
  size: ({ size }) => result("size", { size: say(`size.${size}`) }),
  shrink: ({ size }) => result("shrink", { size: say(`size.${size}`) }),
  sure_scout: ({ size }) => result("sure_scout", { size: say(`size.${size}`) }),
  event: eventCard,
  test: testLine,
  strike: ({ left }) => result(left ? "strike" : "beaten", { left }),
  heal: (beat) => result(beat.amount ? "heal" : "no_heal", beat),
  discord: ({ before, discord }) => {
    const way = ["falls", "stays", "rises"][Math.sign(discord - before) + 1];
    return result(`discord.${way}`, { discord });
  },
  shift: ({ rerolled }) => result(rerolled ? "shift" : "last_shift"),
  charm: ({ charm }) => result("charm", { charm: charmName(charm) }),
  gain: ({ charm }) => result("gain", { charm: charmName(charm) }),
  drop: ({ charm }) => result("drop", { charm: charmName(charm) }),
  agree: ({ price }) => result("agree", { price: say(`price.${price}`) }),
  hint: ({ relic, axis, line }) => html("p.bearings", {}, say(`hint.${axis}`, { ...relic, line })),
  rest: ({ truth }) => result("rest", truth),
  relic: ({ relic }) =>
    passage(say("told.relic", relic), ...prose(relic.scene), ...traitsOf(relic)),
  deliver: ({ relic }) => passage(say("told.deliver", relic), ...prose(relic.homecoming)),
  bearings: ({ segment }) => {
    const how = segment.bearings_text ? `, ${segment.bearings_text}` : "";
    const steps = html("b", {}, bearingsOf(segment));
    return html("p.bearings", {}, `${say("bearings")}${how}: `, steps, ".");
  },
  backtrack: ({ staysMapped }) => result(staysMapped ? "stays_mapped" : "unmaps"),
  ambush: ({ biome, threat }) => {
    /** @type {BookEvent[]} */
    const rows = biome.table;
    const text = rows.find(({ kind }) => kind === "prowler")?.text ?? "";
    const label = html("i", {}, say("told.ambusher", { ...biome.labels.prowler, threat }));
    return html("div.event", {}, html("h3", {}, say("told.ambush"), " ", label), ...prose(text));
  },
  errand: ({ errand }) =>
    passage(say("told.errand", errand), ...prose(errand.ask), result("errand_goal", errand)),
  errand_done: ({ errand }) =>
    passage(say("told.errand_done", errand), ...prose(errand.done), result("reward", errand)),
  door: ({ site }) => passage(say("told.door", site), ...prose(site.premise)),
  site: ({ site }) => [siteHeading(site), result("site")],
  rumours: ({ site }) =>
    site.rumours.length > 0 && passage(say("site.rumours"), ...site.rumours.flatMap(prose)),
  location: ({ location, first }) =>
    html(
      "div.event",
      {},
      html(
        "h3",
        {},
        `${location.label} ${location.name} `,
        html("i", {}, say(`location.${location.type}`)),
      ),
      ...prose(first ? location.text : ""),
    ),
  path: ({ path }) => prose(path.text),
  found: ({ path }) => [result("found"), ...prose(path.text)],
  find: ({ path }) => prose(path.find.text),
  clock: ({ text }) => passage(say("site.clock"), ...prose(text)),
  wandering: ({ text }) => prose(text),
  showdown: ({ site: { solo } }) =>
    solo.showdown && passage(say("told.showdown"), ...prose(solo.showdown)),
  dilemma: ({ site }) => passage(say("told.dilemma"), ...prose(site.solo.dilemma)),
  site_lost: ({ site, late }) => [
    result(late ? "site_late" : "site_left"),
    ...prose(site.solo.lost),
  ],
  site_won: ({ site }) =>
    passage(say("told.site_won", site), ...prose(site.solo.won), result("prize")),
  end: ending,
};

/**
 * @param {Beat[]} beats
 * @returns {HTMLElement[]}
 */
export function tell(beats) {
  const told = beats.flatMap((beat) => TELLERS[beat.kind]?.(beat) ?? result(beat.kind, beat));
  return told.filter((node) => node instanceof HTMLElement);
}
