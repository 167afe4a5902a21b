// What the viewers share.

/** @returns {any} The plain data that a standalone page was written with. */
export function pageData() {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/**
 * A new element. Children that are strings become text, so no name is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * A new element of a picture.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes = {}) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  return node;
}

/**
 * A phrase of the theme with each {name} filled in.
 * @param {string} pattern
 * @param {Record<string, string | number>} values
 */
export function phrase(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
}

/** Has a printout show what each `<details>` holds, and closes them again afterwards. */
export function printDetails() {
  /** @type {HTMLDetailsElement[]} */
  let closed = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll("details")].filter((details) => !details.open);
    for (const details of closed) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of closed) details.open = false;
  });
}

/**
 * Copies an element's text. Where the browser refuses, selects it for the user to copy.
 * @param {Element} source
 * @returns {Promise<boolean>} Whether it is copied.
 */
export async function copyText(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(source);
    return false;
  }
}
