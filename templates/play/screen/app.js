// Joins the game to the screen: starting, answering, saving and changing view.

import { Game } from "../rules/game.js";
import { book, say } from "./book.js";
import { ask } from "./choices.js";
import { byId, show } from "./dom.js";
import { FogMap } from "./map.js";
import { attend, drawChoices, drawStory, pressByKey } from "./page.js";
import { drawCounters, drawSeeker } from "./seeker.js";
import { load, STORAGE_KEY, save, setAside, unplayed } from "./storage.js";
import { tell } from "./story.js";

/** @type {Saved} */
let saved;
/** @type {Game | null} */
let game = null;
/** @type {FogMap} */
let map;

/** @param {string} selector */
function inputs(selector) {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
}

export function start() {
  byId("begin").addEventListener("click", begin);
  byId("restart").addEventListener("click", restart);
  byId("question").addEventListener("keydown", pressByKey);
  for (const box of inputs(".own-dice"))
    box.addEventListener("change", () => useOwnDice(box.checked));
  for (const tab of inputs("nav button")) tab.addEventListener("click", () => turnTo(tab.value));
  // Follows another tab, which would otherwise be overwritten by this one's older game.
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && restore());
  restore();
}

function restore() {
  const found = load();
  saved = found ?? unplayed();
  game = null;
  const whole = saved.seeker === null || replay();
  if (!found || !whole) {
    setAside();
    byId("notice").textContent = say(found ? "notice.partial" : "notice.damaged");
  }
  openBook();
}

/** Sets up the saved game, and returns whether the rules allowed all of its answers. */
function replay() {
  game = new Game(
    book,
    book.seekers.find(({ id }) => id === saved.seeker),
  );
  map = new FogMap(game, saved.pencil, { save: keep, step: (to) => answer(to) });
  for (const [kind, given] of saved.answers) {
    if (!game.allows(kind, given)) return false;
    game.answer(kind, given);
  }
  return true;
}

function openBook() {
  for (const box of inputs(".own-dice")) box.checked = saved.ownDice;
  if (game) {
    rollUnforcedDice();
    draw(0);
  }
  setView(game ? "play" : "cover");
}

function begin() {
  saved.seeker = book.seekers[inputs("[name=seeker]").findIndex(({ checked }) => checked)].id;
  saved.answers = [];
  replay();
  proceed(0);
}

function restart() {
  saved = unplayed(saved.ownDice);
  game = null;
  byId("abandon").removeAttribute("open");
  keep();
  openBook();
  scrollTo(0, 0);
  byId("title").focus();
}

/** @param {boolean} own */
function useOwnDice(own) {
  saved.ownDice = own;
  for (const box of inputs(".own-dice")) box.checked = own;
  if (game) {
    rollUnforcedDice();
    draw(0);
  }
  keep();
}

function keep() {
  saved.answers = game?.answers ?? [];
  if (!save(saved)) byId("notice").textContent = say("notice.unsaved");
}

function rollDie() {
  const { options } = game.question;
  game.answer("die", options[Math.floor(Math.random() * options.length)]);
}

/** Rolls the dice that follow from a choice. A forced test waits, so that its odds are seen. */
function rollUnforcedDice() {
  while (!saved.ownDice && game.question?.kind === "die" && !game.question.forced) rollDie();
}

/** @param {unknown} given null for the page to roll the die */
function answer(given) {
  const firstNew = game.log.length;
  if (given === null) rollDie();
  else game.answer(game.question.kind, given);
  proceed(firstNew);
}

/** @param {number} firstNew where in the log the unread beats begin */
function proceed(firstNew) {
  rollUnforcedDice();
  byId("notice").textContent = "";
  keep();
  setView("play");
  attend(draw(firstNew), game.pageStart >= firstNew);
}

/** @param {number} firstNew */
function draw(firstNew) {
  document.body.dataset.asking = game.question?.kind ?? "nothing";
  drawCounters(game.sheet);
  drawSeeker(game.sheet);
  map.selected = game.sheet.at;
  map.draw();
  if (game.question) drawChoices(ask(game, saved.ownDice), answer);
  else drawLastChoices();
  return drawStory(game, firstNew);
}

function drawLastChoices() {
  const choices = [
    { answer: "lift", label: say("end.lift"), detail: say("end.lift_detail") },
    { answer: "again", label: say("end.again") },
  ];
  drawChoices({ prompt: say("end.prompt"), choices }, (given) => {
    if (given === "again") return restart();
    map.lifted = true;
    map.draw();
    turnTo("map");
  });
}

/** @param {string} view */
function setView(view) {
  document.body.dataset.view = view;
  for (const tab of inputs("nav button"))
    tab.setAttribute("aria-current", String(tab.value === view));
  show(byId("log"), ...(view === "journal" ? tell(game.log) : []));
}

/** @param {string} view */
function turnTo(view) {
  setView(view);
  byId(view === "play" ? "question" : `${view}-view`).focus({ preventScroll: true });
  scrollTo(0, view === "journal" ? document.body.scrollHeight : 0);
}
