// Tells the reader what is happening.

/**
 * Shows messages at the foot of the window, in place of any others. One alone soon fades.
 * @param {string[]} messages
 * @param {boolean} stays
 */
export function say(messages = [], stays = false) {
  const notes = messages.map((text) => {
    const note = document.createElement("p");
    note.textContent = text;
    note.classList.toggle("stays", stays);
    return note;
  });
  document.getElementById("notes").replaceChildren(...notes);
}

/**
 * Marks a control as busy while its work is done.
 * @param {Element} control
 * @param {() => Promise<void>} work
 */
export async function busy(control, work) {
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch {
    say(["Delvepress did not answer. Start it again, and then try that once more."], true);
  }
  control.removeAttribute("aria-busy");
}

/** @param {Response} response */
export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
