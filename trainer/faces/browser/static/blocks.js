// What pages are made of. screens/blocks.py builds each kind.
import { buttonNode, el } from "./dom.js";
import { signalNode } from "./felt.js";

/** @typedef {import("./dom.js").Send} Send */
/** @typedef {import("./dom.js").Button} Button */

/**
 * @param {string} classes
 * @param {number} perCent
 */
function bar(classes, perCent) {
  const node = el("span", classes);
  node.style.setProperty("--part", `${perCent}%`);
  return node;
}

/**
 * @param {Button} button
 * @param {string} look
 * @param {Send} send
 */
function listed(button, look, send) {
  const node = buttonNode(button, send);
  if (look === "rows" || look === "lead") {
    if (button.status) node.append(el("span", "badge", button.status));
    if (button.detail) node.append(el("span", "detail", button.detail));
  }
  return node;
}

/** @param {any} meter */
function meterNode(meter) {
  const trend = el("span", "trend", ...meter.trend.map((/** @type {number} */ day) => bar("column", day)));
  return el(
    "li",
    `meter ${meter.tone}`,
    el("span", "label", meter.label, meter.badge && el("span", "badge", meter.badge)),
    el("span", "figure", meter.figure),
    bar("track", meter.per_cent),
    meter.detail && el("span", "detail", meter.detail),
    meter.trend.length > 1 && trend,
  );
}

/** @param {{top: string, columns: {label: string, per_cent: number, figure: string}[]}} chart */
function chartNode({ top, columns }) {
  const bars = columns.map(({ label, figure, per_cent }) =>
    Object.assign(bar("column", per_cent), { title: `${label}: ${figure || "not timed"}` }),
  );
  const plot = el("div", "plot", ...bars);
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", bars.map((each) => each.title).join(", "));
  const days = new Set([columns[0].label, columns[columns.length - 1].label]);
  const axis = el("div", "axis", ...[...days].map((day) => el("span", "", day)));
  return el("div", "card chart", el("div", "axis", top), plot, axis);
}

/** @type {Map<string, string>} what is typed and not yet sent, by its label. It outlasts any other button's press. */
const drafts = new Map();

/**
 * @param {{labels: string[], button: Button, values: string[], required: boolean}} form
 * @param {Send} send
 */
function formNode({ labels, button, values, required }, send) {
  const inputs = labels.map((label, n) => {
    const value = drafts.get(label) ?? values[n] ?? "";
    const input = Object.assign(el("input"), { maxLength: 80, required: required && n === 0, value });
    input.addEventListener("input", () => drafts.set(label, input.value));
    return input;
  });
  const submit = Object.assign(el("button", "main", button.label), { type: "submit" });
  const node = el("form", "card", ...labels.map((label, n) => el("label", "", label, inputs[n])), submit);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    for (const label of labels) drafts.delete(label);
    send({ ...Object(button.press), entered: inputs.map((input) => input.value) });
  });
  return node;
}

/** @param {any} signal */
function signalFigure(signal) {
  const meaning = [...new Set([signal.name, signal.means])].join(": ");
  // Without motion the words are in the picture already.
  const words = document.documentElement.dataset.motion === "on" && signal.words;
  const caption = el("figcaption", "", meaning && el("strong", "", meaning), words);
  return el("figure", "card", el("div", "shown", signalNode(signal)), caption);
}

/** @param {[string, string]} entry */
function entryNode([heading, text]) {
  return el("li", "", heading && el("strong", "", heading), el("span", "", text));
}

/** @param {string} title */
function jumpTo(title) {
  const heading = [...document.querySelectorAll("h2")].find((each) => each.textContent === title);
  heading?.scrollIntoView();
  heading?.parentElement?.querySelector("button")?.focus({ preventScroll: true });
}

/** @type {Record<string, (block: any, send: Send) => HTMLElement | false>} */
const KINDS = {
  headline: ({ text }) => el("p", "headline", text),
  text: ({ paragraphs, tone }) =>
    paragraphs.length > 0 &&
    el("div", `card prose ${tone}`, ...paragraphs.map((/** @type {string} */ each) => el("p", "", each))),
  entries: ({ entries, beside }) => el("ul", `card entries${beside ? " beside" : ""}`, ...entries.map(entryNode)),
  buttons: ({ buttons, look }, send) =>
    buttons.length > 0 && el("div", look, ...buttons.map((/** @type {Button} */ each) => listed(each, look, send))),
  meters: ({ meters }) => meters.length > 0 && el("ul", "card meters", ...meters.map(meterNode)),
  contents: ({ titles }) =>
    el("nav", "contents", ...titles.map((/** @type {string} */ label) => buttonNode({ label, press: label }, jumpTo))),
  chart: chartNode,
  form: formNode,
  signals: ({ signals }) => el("div", "signals", ...signals.map(signalFigure)),
};

/**
 * A block with nothing in it is left out, with its title.
 * @param {any} block
 * @param {Send} send
 */
export function blockNode(block, send) {
  const body = KINDS[block.kind](block, send);
  const about = block.about && el("p", "about", block.about);
  return body && el("section", "", block.title && el("h2", "", block.title), body, about);
}
