// The page being read: what has just happened, and the buttons that answer it.

import { MAIN_ENTRANCE } from "../rules/paths.js";
import { book, say } from "./book.js";
import { ARROW_KEYS, byId, html, show } from "./dom.js";
import { siteMap } from "./site-map.js";
import { placeHeading, siteHeading, tell } from "./story.js";

/**
 * Draws the present page, and returns the paragraphs of the beats from `firstNew` on.
 * @param {Game} game
 * @param {number} firstNew
 */
export function drawStory({ log, pageStart, sheet, question }, firstNew) {
  const split = Math.max(pageStart, firstNew);
  const [old, fresh] = [tell(log.slice(pageStart, split)), tell(log.slice(split))];
  for (const node of old) node.classList.add("old");
  const atDoor = question?.kind === "enters" && {
    site: question.site,
    at: MAIN_ENTRANCE,
    turns: 0,
    entered: /** @type {number[]} */ ([]),
    opened: /** @type {SitePath[]} */ ([]),
  };
  const visit = atDoor || (question?.kind.endsWith("_step") && sheet.visit);
  show(
    byId("story"),
    runningHeading(sheet, log[pageStart]),
    ...old,
    ...fresh,
    visit && siteMap(visit),
  );
  return fresh;
}

/**
 * Says where the Seeker is, unless the page's first beat does.
 * @param {Sheet} sheet
 * @param {Beat | undefined} first
 */
function runningHeading({ at, entered, visit }, first) {
  if (["enter", "site"].includes(first?.kind)) return null;
  if (visit) return siteHeading(visit.site);
  // With no candle left, a game ends at the threshold of a Segment that stays unknown.
  return entered.has(at) && placeHeading(book.segments[at]);
}

/**
 * @param {Prompt} asked
 * @param {(answer: any) => void} choose
 */
export function drawChoices({ prompt, choices, layout = "list" }, choose) {
  const buttons = choices.map(({ answer, label, detail, odds, key }) =>
    html(
      "button.choice",
      {
        type: "button",
        "data-answer": JSON.stringify(answer),
        "data-key": key,
        click: () => choose(answer),
      },
      html("b", {}, label),
      odds && html("span.odds", {}, say("odds", { odds })),
      detail && html("small", {}, detail),
    ),
  );
  byId("prompt").textContent = prompt;
  byId("choices").dataset.layout = layout;
  show(byId("choices"), ...buttons);
}

/**
 * A digit presses that button, with 0 for the tenth, and an arrow takes that step.
 * @param {KeyboardEvent} event
 */
export function pressByKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
  const buttons = [...byId("choices").querySelectorAll("button")];
  const direction = ARROW_KEYS[event.key];
  const button = direction
    ? buttons.find(({ dataset }) => dataset.key === direction)
    : buttons["1234567890".indexOf(event.key)];
  if (!button) return;
  event.preventDefault();
  button.click();
}

/**
 * Shows a reader what is new, reads it to a screen reader, and leaves the keyboard at the choices.
 * @param {HTMLElement[]} fresh
 * @param {boolean} turned whether this is a new page
 */
export function attend(fresh, turned) {
  const buttons = byId("choices").querySelectorAll("button");
  // Among several, none takes the focus, so that one press too many decides nothing.
  (buttons.length === 1 ? buttons[0] : byId("question")).focus({ preventScroll: true });
  byId("announcer").textContent = fresh.map(spoken).join(" ");
  if (turned) {
    scrollTo(0, 0);
  } else {
    byId("question").scrollIntoView({ block: "nearest" });
    fresh[0]?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLElement} paragraph */
function spoken(paragraph) {
  // A roll's first child is the picture of its die, which the sentence repeats.
  const shown = paragraph.matches(".roll") ? paragraph.lastElementChild : paragraph;
  // biome-ignore lint/performance/useDomNodeTextContent: textContent runs paragraphs together
  return /** @type {HTMLElement} */ (shown).innerText;
}
