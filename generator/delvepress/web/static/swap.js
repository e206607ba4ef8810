// Puts a page from the server in the place of this one, without a reload.
import { pageOf, say } from "./notes.js";

const POLL_MS = 500;
// Forms whose panel is still wanted once they are sent.
const STAYS_OPEN = "#options, #pack, #new-pack, [id^=reroll-title]";
let following = 0;
let shown = location.pathname + location.search;

/**
 * The fields that hold text which has not been sent.
 * @param {ParentNode} within
 */
export function unsaved(within) {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    within.querySelectorAll("form[method=post] :is([type=text], textarea)")
  );
  return [...fields].filter((field) => field.value !== (field.dataset.saved ?? field.defaultValue));
}

/** Marks the room that the address names, in the key and on the map. */
export function markChosen() {
  for (const old of document.querySelectorAll(".chosen")) old.classList.remove("chosen");
  const target = document.getElementById(location.hash.slice(1));
  target?.closest("details")?.setAttribute("open", "");
  if (!target?.matches(".entry")) return;
  target.classList.add("chosen");
  document.querySelector(`svg a[href="#${target.id}"]`)?.classList.add("chosen");
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
export async function sendInPlace(form, button) {
  const body = new FormData(form, button);
  const query = new URLSearchParams(/** @type {any} */ (body));
  const isPost = form.matches("[method=post]");
  const response = await (isPost
    ? fetch(form.action, { method: "POST", body })
    : fetch(`${form.action}?${query}`));
  const page = await pageOf(response);
  const fault = page.querySelector("main .fault[role=alert]");
  if (!response.ok && !page.getElementById(form.id)?.contains(fault)) {
    // The form has gone, as when its dungeon has. What was typed stays here to be copied.
    say([fault?.textContent ?? "This was changed elsewhere. Load the page again."], true);
    return;
  }
  const address = new URL(response.url);
  if (placeOf(page) === placeOf(document)) {
    const anchor = body.get("at") ? `#${body.get("at")}` : location.hash;
    if (response.ok) history.replaceState(null, "", address + anchor);
    swapKeepingPlace(page, form, button, response.ok);
  } else {
    history.pushState(null, "", address);
    swap(page);
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
  }
  const wrong = /** @type {HTMLElement} */ (
    document.querySelector("[aria-invalid]") ?? document.querySelector(".fault[role=alert]")
  );
  if (!response.ok) wrong?.focus();
}

/**
 * Which page this is, for a page that stays the same through its changes.
 * @param {Document} page
 */
function placeOf(page) {
  return page.querySelector("[data-place]")?.getAttribute("data-place") ?? page.title;
}

/** @param {Document} page */
function swap(page) {
  document.title = page.title;
  shown = location.pathname + location.search;
  for (const part of ["main", ".masthead"]) {
    document.querySelector(part).replaceWith(page.querySelector(part));
  }
  say([...page.querySelectorAll("#notes p")].map((note) => note.textContent));
  markChosen();
  followBuild();
}

/**
 * @param {Document} page
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @param {boolean} wasTaken
 */
function swapKeepingPlace(page, form, button, wasTaken) {
  const section = form.closest("section")?.id;
  const top = document.getElementById(section)?.getBoundingClientRect().top;
  const own = form.closest("details");
  const typed = unsaved(document).filter((field) => field.form !== form);
  const files = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[type=file]")]);
  const opened = [...document.querySelectorAll("details[open][id]")].filter(
    (panel) => panel !== own || form.matches(STAYS_OPEN),
  );
  const focused = [document.activeElement?.id, button?.id, own?.querySelector("summary").id];
  const scrolled = scrollY;
  swap(page);
  for (const field of typed) {
    const again = /** @type {HTMLInputElement} */ (document.getElementById(field.id));
    if (again) again.value = field.value;
  }
  for (const input of wasTaken ? [] : files) {
    const again = /** @type {HTMLInputElement} */ (document.getElementById(input.id));
    if (again && !again.ariaInvalid) again.files = input.files;
  }
  for (const panel of opened) document.getElementById(panel.id)?.setAttribute("open", "");
  scrollTo(0, scrolled);
  const moved = document.getElementById(section)?.getBoundingClientRect().top - top;
  if (moved) scrollBy(0, moved);
  for (const id of [...focused, section, "main"]) {
    const element = document.getElementById(id);
    element?.focus({ preventScroll: true });
    if (element === document.activeElement) break;
  }
}

/** Keeps the progress bar moving, and then shows the files. */
export function followBuild() {
  clearTimeout(following);
  const address = document.getElementById("made")?.dataset.follow;
  if (!address) return;
  following = setTimeout(async () => {
    const page = await fetch(address).then(pageOf, () => new Document());
    const [made, next] = [document, page].map((it) => it.getElementById("made"));
    if (next?.dataset.follow && made?.dataset.follow) {
      // In place, so that the Stop button keeps the focus.
      document.getElementById("doing").textContent = page.getElementById("doing").textContent;
      const [bar, now] = [made, next].map((it) => it.querySelector("progress"));
      Object.assign(bar, { max: now.max, value: now.value });
    } else if (next && made) {
      made.replaceWith(next);
      say([next.querySelector(".fault") ? "The build met a problem." : "It is built."]);
    }
    followBuild();
  }, POLL_MS);
}

// A page that was put in place has no document of its own for Back to return to.
window.addEventListener("popstate", () => {
  if (shown !== location.pathname + location.search) location.reload();
});

// A browser may bring a page back from memory as it was before a change. The gallery has none.
window.addEventListener("pageshow", (event) => {
  const isGallery = document.getElementById("narrow");
  if (event.persisted && !isGallery && !unsaved(document).length) location.reload();
});
