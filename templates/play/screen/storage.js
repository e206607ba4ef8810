// Keeps the game in the browser's local storage, under a name that is the book's own.

import { book } from "./book.js";

export const STORAGE_KEY = `delvepress:${book.key}`;

/** @returns {Saved} */
export function unplayed(ownDice = false) {
  return { seeker: null, answers: [], pencil: {}, ownDice };
}

/** @param {any} saved */
function isSound(saved) {
  const { seeker, answers, pencil } = saved;
  return (
    (seeker === null || book.seekers.some(({ id }) => id === seeker)) &&
    answers.every(Array.isArray) &&
    Object.values(pencil).every(
      ({ marks, note }) => Array.isArray(marks) && typeof note === "string",
    )
  );
}

function read() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // The first `save` tells the player.
  }
}

/** @returns {Saved | null} null if what is stored cannot be read */
export function load() {
  const text = read();
  if (text === null) return unplayed();
  try {
    const saved = JSON.parse(text);
    return isSound(saved) ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns false if the browser refuses, as it may in a private window or a sandboxed frame.
 * @param {Saved} saved
 */
export function save(saved) {
  return write(STORAGE_KEY, JSON.stringify(saved));
}

/** Copies a damaged game to another name, since the next `save` would overwrite it. */
export function setAside() {
  write(`${STORAGE_KEY}:damaged`, read());
}
