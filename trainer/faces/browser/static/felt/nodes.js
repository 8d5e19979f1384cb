// Making elements. Strings only ever become text.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function html(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  node.append(...present(children));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...present(children));
  return node;
}

/** @param {string} d @param {string} fill @param {Record<string, string | number>} [more] */
export function path(d, fill, more) {
  return svg("path", { d, fill, ...more });
}

/** @param {string} d @param {string} stroke @param {number} width @param {Record<string, string | number>} [more] */
export function line(d, stroke, width, more) {
  return path(d, "none", { stroke, "stroke-width": width, "stroke-linecap": "round", ...more });
}

/** @param {string} transform @param {Child[]} children */
export function moved(transform, ...children) {
  return svg("g", { transform }, ...children);
}

/**
 * A real button that marks a place. One that has been settled can still be read, but not pressed.
 * @param {import("./types.js").Place} place
 * @param {string} classes
 * @param {Child[]} children
 */
export function placeButton(place, classes, ...children) {
  const button = html("button", `ft-place ${classes}`, ...children);
  button.type = "button";
  button.setAttribute("aria-label", place.name);
  if (place.marked) button.setAttribute("aria-current", "true");
  if (place.result) button.setAttribute("aria-disabled", "true");
  else button.dataset.spot = JSON.stringify(place.spot);
  button.dataset.focus = `${classes} ${place.key}`;
  return button;
}

/** @param {Element} node */
export function overflows(node) {
  return node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
}

/** The device may ask for it, or the page, with `data-motion="off"` on its root. */
export function motionIsReduced() {
  return document.documentElement.dataset.motion === "off" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
