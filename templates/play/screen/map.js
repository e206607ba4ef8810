// The fog map. It keeps the Bearings that were read and the player's own marks, and solves nothing.

import { beside, COLUMNS, ROWS } from "../rules/grid.js";
import { bearingsOf, biomeAt, book, say } from "./book.js";
import { stepTerms } from "./choices.js";
import { ARROW_KEYS, byId, html, show } from "./dom.js";

/** What a pencil mark says of one relic. Each tap gives the next. */
const MARKS = ["none", "maybe", "no"];
const NOTE_LENGTH = 200;

/**
 * A letter or number on a square. The stylesheet draws it, since the square's label says it better.
 * @param {string} tag
 * @param {string} text
 */
function sign(tag, text) {
  return html(tag, { "data-sign": text });
}

export class FogMap {
  /**
   * @param {Game} game
   * @param {Pencil} pencil
   * @param {{save: () => void, step: (to: string) => void}} actions
   */
  constructor(game, pencil, actions) {
    this.game = game;
    this.pencil = pencil;
    this.actions = actions;
    this.selected = game.sheet.at;
    /** @type {number | null} The relic that a tap marks, or null if a tap only looks. */
    this.tool = null;
    this.lifted = false;
    this.drawTools();
  }

  drawTools() {
    const tools = [null, ...book.relics.keys()].map((tool) => {
      const change = () => {
        this.tool = tool;
      };
      const input = html("input", { type: "radio", name: "tool", checked: tool === null, change });
      const name = tool === null ? say("map.look") : book.relics[tool].name;
      return html("label", {}, input, html("span", {}, name));
    });
    show(byId("tools"), ...tools);
  }

  draw() {
    const heads = [...COLUMNS].map((column) => html("th", { scope: "col" }, column));
    const rows = [...ROWS].map((row) => {
      const cells = [...COLUMNS].map((column) => html("td", {}, this.cell(column + row)));
      return html("tr", {}, html("th", { scope: "row" }, row), ...cells);
    });
    show(byId("grid"), html("tr", {}, html("td", {}), ...heads), ...rows);
    this.drawDetail();
    this.drawClues();
  }

  /** @param {string} at */
  isKnown(at) {
    return this.lifted || at === book.garden || this.game.sheet.entered.has(at);
  }

  /**
   * The relic that lay here, if the player knows of it.
   * @param {string} at
   */
  relicAt(at) {
    const known = book.relics.filter(
      (relic) => this.lifted || !this.game.sheet.sought.includes(relic),
    );
    return known.find(({ coordinate }) => coordinate === at);
  }

  /**
   * All that is known of a Segment, in sentences.
   * @param {string} at
   */
  facts(at) {
    const { sheet } = this.game;
    const segment = book.segments[at];
    const biome = this.isKnown(at) && biomeAt(at);
    const relic = this.relicAt(at);
    const size = sheet.mapped.get(at);
    const facts = [
      at === sheet.at && say("map.here"),
      !this.isKnown(at) && say("map.unknown"),
      biome && say("told.biome", { ...biome, truth: biome.truth.text }),
      size && say("map.mapped", { size: say(`size.${size}`) }),
      !size && sheet.entered.has(at) && say("map.unmapped"),
      sheet.bearings.has(at) && `${say("bearings")}: ${bearingsOf(segment)}.`,
      relic && say("map.relic", relic),
      this.hasSite(at) &&
        say(sheet.tried.includes(at) ? "map.site_tried" : "map.site", segment.site),
      ...sheet.errands.filter(({ goal }) => goal === at).map((it) => say("map.errand", it)),
    ];
    return facts.filter(Boolean).join(" ");
  }

  /** @param {string} at */
  hasSite(at) {
    const { site } = book.segments[at];
    const met = this.game.log.some((beat) => beat.kind === "door" && beat.site === site);
    return Boolean(site) && (this.lifted || met);
  }

  /** @param {string} at */
  cell(at) {
    const { sheet } = this.game;
    const known = this.isKnown(at);
    const { marks = [], note = "" } = this.pencil[at] ?? {};
    const marked = book.relics.map((relic, index) => ({ relic, mark: MARKS[marks[index] ?? 0] }));
    const said = marked
      .filter(({ mark }) => mark !== "none")
      .map(({ relic, mark }) => say(`map.${mark}`, relic));
    const name = known ? `${book.segments[at].name}.` : "";
    const label = [`${at}.`, name, this.facts(at), ...said, note].filter(Boolean).join(" ");
    const badge =
      this.relicAt(at)?.letter ??
      (sheet.errands.some(({ goal }) => goal === at) ? "!" : this.hasSite(at) && "§");
    const steps = book.segments[at].bearings.map((count) => sign("span", String(count ?? "–")));
    return html(
      "button.cell",
      {
        id: `cell-${at}`,
        type: "button",
        tabindex: at === this.selected ? 0 : -1,
        "aria-label": label,
        "aria-current": at === sheet.at && "location",
        "data-state": this.stateOf(at),
        "data-size": sheet.mapped.get(at),
        "data-noted": Boolean(note),
        click: () => this.tap(at),
        keydown: (/** @type {KeyboardEvent} */ event) => this.onKey(event, at),
      },
      known && biomeAt(at) && html("img", { src: biomeAt(at).emblem, alt: "" }),
      html(
        "span.marks",
        {},
        ...marked.map(({ relic, mark }) => sign(`span.${mark}`, relic.letter)),
      ),
      badge && sign("span.badge", badge),
      sheet.bearings.has(at) && html("span.steps", {}, ...steps),
    );
  }

  /** @param {string} at */
  stateOf(at) {
    if (at === book.garden) return "garden";
    if (!this.isKnown(at)) return "fog";
    return this.game.sheet.mapped.has(at) ? "mapped" : "unmapped";
  }

  /** @param {string} at */
  jottings(at) {
    this.pencil[at] ??= { marks: book.relics.map(() => 0), note: "" };
    return this.pencil[at];
  }

  /** @param {string} at */
  tap(at) {
    if (this.tool !== null) {
      const { marks } = this.jottings(at);
      marks[this.tool] = (marks[this.tool] + 1) % MARKS.length;
      this.actions.save();
    }
    this.select(at);
  }

  /** @param {string} at */
  select(at) {
    this.selected = at;
    this.draw();
    byId(`cell-${at}`).focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} at
   */
  onKey(event, at) {
    if (!(event.key in ARROW_KEYS)) return;
    event.preventDefault();
    this.select(beside(at, ARROW_KEYS[event.key]) ?? at);
  }

  drawDetail() {
    const at = this.selected;
    const { sheet } = this.game;
    const note = /** @type {HTMLInputElement} */ (html("input", { maxlength: NOTE_LENGTH }));
    note.value = this.pencil[at]?.note ?? "";
    note.addEventListener("input", () => {
      this.jottings(at).note = note.value;
      this.actions.save();
      byId(`cell-${at}`).replaceWith(this.cell(at));
    });
    const terms = this.game.allows("step", at) && stepTerms(sheet, at);
    const go =
      terms &&
      html(
        "button.choice",
        { type: "button", click: () => this.actions.step(at) },
        html("b", {}, say("map.go", { to: at })),
        terms.odds && html("span.odds", {}, say("odds", terms)),
        html("small", {}, terms.detail),
      );
    show(
      byId("detail"),
      html("h3", {}, `${at} ${this.isKnown(at) ? book.segments[at].name : ""}`),
      html("p", {}, this.facts(at)),
      go,
      html("label.jotting", {}, say("map.note", { at }), note),
    );
  }

  drawClues() {
    const { bearings, hints } = this.game.sheet;
    const heads = [say("map.from"), ...book.relics.map(({ name }) => name)];
    const rows = [...bearings].map((at) => {
      const steps = book.segments[at].bearings.map((count) => html("td", {}, String(count ?? "–")));
      return html("tr", {}, html("th", { scope: "row" }, at), ...steps);
    });
    const head = html("tr", {}, ...heads.map((name) => html("th", { scope: "col" }, name)));
    show(
      byId("clues"),
      html("table.lookup", {}, head, ...rows),
      ...hints.map(({ relic, axis, line }) =>
        html("p", {}, say(`hint.${axis}`, { ...relic, line })),
      ),
    );
  }
}
