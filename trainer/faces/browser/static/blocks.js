// What pages are made of. trainer/pages/blocks.py describes each kind.
import { arrange, changes, el, listed } from "./dom.js";
import { signalNode } from "./felt.js";
import { fileChoiceNode, fileOfferNode } from "./files.js";
import { createAnswer, createDraftFelt, createPicker } from "./teach/editor.js";
import { createFeltView } from "./teach/felt_view.js";
import { createInputs } from "./teach/inputs.js";
import { copyableNode, dataTableNode, linkNode, listRowsNode, qrCodeNode, reportNode } from "./teach/parts.js";

const LONGEST_ODDS = "10000 to 1".length;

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

/** @type {Record<string, string>} so that a verdict does not rest on its colour */
const SIGNS = { right: "✓", fault: "✕", slip: "!" };

/** @param {{headline: string, lines: string[], figure: string, tone: string}} banner */
function bannerNode({ headline, lines, figure, tone }) {
  const sign = tone && el("span", "sign", SIGNS[tone]);
  if (sign) sign.setAttribute("aria-hidden", "true");
  return el(
    "div",
    `banner ${tone}`,
    el("p", "headline", sign, el("span", "", headline)),
    figure && el("p", "score", figure),
    ...lines.map((line) => el("p", "why", line)),
  );
}

/** @param {{label: string, value: string, note: string, tone: string}} figure */
function figureNode({ label, value, note, tone }) {
  return el(
    "li",
    `card ${tone}`,
    el("strong", "", value),
    el("span", "detail", label),
    note && el("span", "detail", note),
  );
}

/** @typedef {{name: string, sign: string, tone: string}} CellKind */

/** @param {{cells: [string, CellKind][], kinds: CellKind[]}} grid */
function gridNode({ cells, kinds }) {
  const drawn = cells.map(([label, kind]) => {
    const cell = el("li", kind.tone, label, kind.sign && el("span", "sign", kind.sign));
    cell.setAttribute("aria-label", `${label}: ${kind.name}`);
    return cell;
  });
  const legend = kinds.map(({ name, sign, tone }) =>
    el("li", tone, `${sign} ${name}: ${cells.filter(([, kind]) => kind.name === name).length}`),
  );
  return el("div", "", el("ul", "cells legend", ...legend), el("ul", "cells", ...drawn));
}

/** @param {any} meter */
function meterNode(meter) {
  const trend = el("span", "trend", ...meter.trend.map((/** @type {number} */ day) => bar("column", day)));
  return el(
    "li",
    `meter ${meter.tone}`,
    el("span", "label", meter.label, meter.badge && el("span", `badge ${meter.tone}`, meter.badge)),
    el("span", "figure", meter.figure),
    bar("track", meter.per_cent),
    meter.detail && el("span", "detail", meter.detail),
    meter.trend.length > 1 && trend,
  );
}

/** @param {{columns: {name: string, short_name: string, value: number}[], figures: string[], most: number, span: string}} chart */
function chartNode({ columns, figures, most, span }) {
  // Figures of three digits would run into each other on a phone, so there every other one is left out.
  const crowded = columns.length > 9 && figures.some((figure) => figure.length > 2);
  const days = columns.map(({ short_name, value }, n) => {
    const figure = el(
      "span",
      crowded && (columns.length - n) % 2 === 0 ? "tally roomy" : "tally",
      value ? figures[n] : "",
    );
    return el("div", "day", el("div", "stem", figure, bar("column", (100 * value) / most)), short_name);
  });
  const plot = el("div", "plot", ...days);
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", columns.map(({ name }, n) => `${name}: ${figures[n]}`).join(", "));
  return el("div", "card chart", plot, el("p", "detail", span));
}

/** @type {Map<string, string>} what is typed and not yet sent, by its label. It outlasts any other button's press. */
const drafts = new Map();

/**
 * @param {{labels: string[], button: Button, values: string[], required: boolean, longest: number}} form
 * @param {Send} send
 */
function formNode({ labels, button, values, required, longest }, send) {
  const inputs = labels.map((label, n) => {
    const value = drafts.get(label) ?? values[n] ?? "";
    const input = Object.assign(el("input"), { maxLength: longest, required: required && n === 0, value });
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

/** Texts as short as odds leave the width to their headings. @param {[string, string][]} entries */
function columnsFor(entries) {
  return entries.every(([, text]) => text.length <= LONGEST_ODDS) ? "odds" : "beside";
}

/** @type {Record<string, (block: any, send: Send) => HTMLElement>} */
const KINDS = {
  banner: bannerNode,
  prose: ({ paragraphs, tone }) =>
    el("div", `card prose ${tone}`, ...paragraphs.map((/** @type {string} */ each) => el("p", "", each))),
  entries: ({ entries, beside }) =>
    el("ul", `card entries ${beside ? columnsFor(entries) : ""}`, ...entries.map(entryNode)),
  buttons: ({ buttons, style }, send) =>
    el(
      "div",
      style === "cards" ? "rows" : style,
      ...buttons.map((/** @type {Button} */ each) => listed(each, style, send)),
    ),
  figures: ({ figures }) => el("ul", "figures", ...figures.map(figureNode)),
  meters: ({ meters }) => el("ul", "card meters", ...meters.map(meterNode)),
  grid: gridNode,
  chart: chartNode,
  form: formNode,
  filechoice: fileChoiceNode,
  fileoffer: fileOfferNode,
  signals: ({ signals }) => el("div", "signals", ...signals.map(signalFigure)),
  listrows: listRowsNode,
  datatable: dataTableNode,
  link: linkNode,
  copyable: copyableNode,
  qrcode: qrCodeNode,
  shownreport: reportNode,
};

/** @typedef {{node: HTMLElement, show(block: any): void}} Part */

/** @type {Record<string, (send: Send) => Part>} kinds that keep their elements, as they hold a caret or a drawing */
const KEPT = {
  inputs: createInputs,
  feltview: createFeltView,
  draftfelt: createDraftFelt,
  picker: createPicker,
  answersofar: createAnswer,
};

/**
 * @param {string} kind
 * @param {Send} send
 * @returns {Part}
 */
function createSection(kind, send) {
  const [node, kept, differs] = [el("section", `of-${kind}`), KEPT[kind]?.(send), changes()];

  /** @param {any} block */
  function show(block) {
    if (differs(block)) {
      const about = block.about && el("p", "about", block.about);
      const parts = [block.title && el("h2", "", block.title), kept?.node ?? KINDS[kind](block, send), about];
      arrange(node, parts.filter(Boolean));
    }
    kept?.show(block);
  }

  return { node, show };
}

/**
 * Draws blocks in `node`. One that has not changed since the last drawing is left alone.
 * @param {HTMLElement} node
 * @param {Send} send
 */
export function drawsBlocks(node, send) {
  /** @type {Map<string, Part>} */
  let sections = new Map();
  return (/** @type {any[]} */ all) => {
    const [before, blocks] = [sections, all.filter(({ kind }) => kind !== "typing")];
    sections = new Map();
    for (const { kind, title } of blocks) {
      let name = `${kind} ${title}`;
      while (sections.has(name)) name += "'";
      sections.set(name, before.get(name) ?? createSection(kind, send));
    }
    const parts = [...sections.values()];
    arrange(
      node,
      parts.map((part) => part.node),
    );
    for (const [n, part] of parts.entries()) part.show(blocks[n]);
  };
}
