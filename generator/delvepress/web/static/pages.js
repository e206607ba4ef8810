// Every page works without this. It makes a change in place, so that the reader keeps their
// position and whatever they have typed elsewhere, and it shows that slow work is under way.
import { download } from "./download.js";
import { busy, say } from "./notes.js";
import { followBuild, markChosen, sendInPlace, unsaved } from "./swap.js";

/** @param {Event} event @param {string} selector @returns {any} */
const closest = (event, selector) => /** @type {Element} */ (event.target).closest?.(selector);

let sending = false;

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[method=post]") && !("inPlace" in form.dataset)) return;
  event.preventDefault();
  // A second change would name the version that the first is replacing.
  if (sending) return;
  const losesText = "leaves" in form.dataset && unsaved(document).some((it) => it.form !== form);
  if (losesText && !confirm("You have typed words that are not saved. Leave them?")) return;
  sending = true;
  await busy(event.submitter ?? form, () => sendInPlace(form, event.submitter));
  sending = false;
});

document.addEventListener("reset", (event) => {
  for (const field of closest(event, "form").querySelectorAll("[data-saved]")) {
    field.defaultValue = field.dataset.saved;
  }
  const panel = closest(event, "details");
  panel?.removeAttribute("open");
  panel?.querySelector("summary").focus();
});

// Arrow keys change a closed list at every step, so a form is sent only for a choice by pointer.
let byKeyboard = false;
document.addEventListener("pointerdown", () => {
  byKeyboard = false;
});

document.addEventListener("keydown", (event) => {
  byKeyboard = true;
  const list = closest(event, "[data-submit-on-change] select");
  if (event.key === "Enter" && list && !("inPlace" in list.form.dataset)) {
    setTimeout(() => list.form.requestSubmit());
  }
  const panel = event.key === "Escape" && closest(event, "details[open]:not(.folded)");
  if (panel) {
    panel.open = false;
    panel.querySelector("summary").focus();
  }
});

document.addEventListener("change", (event) => {
  const list = closest(event, "[data-submit-on-change] select");
  if (list && (!byKeyboard || "inPlace" in list.form.dataset)) {
    // Each kind and theme has its own places, stories and sizes.
    const own = { kind: ["size"], theme: ["frame", "trouble", "premise"] };
    for (const name of own[/** @type {"kind" | "theme"} */ (list.name)] ?? []) {
      if (list.form.elements[name]) list.form.elements[name].value = "";
    }
    list.form.requestSubmit();
  }
  const input = closest(event, "input[data-limit]");
  if (input) checkFile(input);
});

/** @param {HTMLInputElement} input */
function checkFile(input) {
  const limit = Number(input.dataset.limit);
  const tooLarge = input.files[0]?.size > limit;
  input.setCustomValidity(tooLarge ? `The file is over the limit of ${limit / 1e6} MB.` : "");
  if (input.reportValidity() && input.files.length && "drop" in input.dataset) {
    input.form.requestSubmit();
  }
}

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    const files = /** @type {DragEvent} */ (event).dataTransfer;
    const input = /** @type {HTMLInputElement} */ (document.querySelector("[data-drop]"));
    if (!input || !files.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", name === "dragover");
    if (name === "drop") {
      input.files = files.files;
      checkFile(input);
    }
  });
}

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (menu !== closest(event, "details.menu")) menu.removeAttribute("open");
  }
  if (closest(event, "#notes")) say();
  const link = closest(event, "a[data-download]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (link.ariaBusy !== "true") busy(link, () => download(link));
  }
  const opener = closest(event, ".tools summary");
  if (opener) setTimeout(() => opener.parentNode.querySelector("[type=text], select")?.focus());
});

window.addEventListener("beforeunload", (event) => {
  if (!sending && unsaved(document).length) event.preventDefault();
});
window.addEventListener("hashchange", markChosen);
markChosen();
followBuild();
