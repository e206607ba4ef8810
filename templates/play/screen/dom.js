// Makes elements. Strings only ever become text nodes, so a book's text is never read as markup.

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Facts} attributes a function is a listener, and null or false is left out
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined && value !== false) {
      element.setAttribute(name, value);
    }
  }
  show(element, ...children);
  return element;
}

/**
 * @param {string} tag with any classes, as in `p.result`
 * @param {Facts} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = fill(document.createElement(name), attributes, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {string} tag
 * @param {Facts} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {Child[]} children
 */
export function show(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {string} id */
export function byId(id) {
  return document.getElementById(id);
}

/** @type {Record<string, string>} */
export const ARROW_KEYS = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
};
