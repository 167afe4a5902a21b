// What every page's script shares.
"use strict";

/** The plain data that the page was written with. */
function pageData() {
  return JSON.parse(document.getElementById("data").textContent);
}

/** A new element. Children that are strings become text, so no name is ever read as markup. */
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** A phrase of the theme with each {name} filled in. */
function phrase(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
