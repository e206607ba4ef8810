// The book that this page holds, and its words.

import { byId } from "./dom.js";

/** @type {Book} */
export const book = JSON.parse(atob(byId("book").textContent));

/**
 * A phrase of words/play.yaml, with each {name} in it replaced.
 * @param {string} key
 * @param {Facts} values
 */
export function say(key, values = {}) {
  const phrase = book.words[key];
  if (phrase === undefined) throw new RangeError(`There is no phrase '${key}' in words/play.yaml.`);
  return phrase.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * +2, +0 or −1, with a true minus sign.
 * @param {number} number
 */
export function signed(number) {
  return `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
}

/** @param {string} kind */
export function kindName(kind) {
  return book.charms.find(([id]) => id === kind)?.[1] ?? "";
}

/** @param {string} kind */
export function charmName(kind) {
  return kindName(kind) ? say("charm.of_kind", { kind: kindName(kind) }) : say("charm.plain");
}

/** @param {string} coordinate */
export function biomeAt(coordinate) {
  return book.biomes[book.segments[coordinate].biome];
}

/** @param {Segment} segment */
export function bearingsOf(segment) {
  return book.relics
    .map(({ name }, index) => ({ name, steps: segment.bearings[index] }))
    .filter(({ steps }) => steps !== null)
    .map((bearing) => say("bearing", bearing))
    .join(", ");
}
