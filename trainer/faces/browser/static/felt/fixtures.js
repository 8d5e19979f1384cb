// What does not change in a round: the cloth and its print, the shoe, the rack and the sign.

import { html, line, path, svg } from "./nodes.js";

/** @typedef {import("./types.js").Picture} Picture */
/** @typedef {import("./layout.js").Layout} Layout */

const GOLD = "#ecd28a";
let arcs = 0; // a page may hold several felts, and each arc needs an id

/** From side to side, with its middle at `y`. @param {Layout} layout @param {number} y */
function arc({ width, curve }, y) {
  return `M0 ${y + curve}Q${width / 2} ${y - curve} ${width} ${y + curve}`;
}

/** The padded rail, and the dark of the room beyond it. @param {Layout} layout */
export function rail(layout) {
  const { width, rail: thick, curve } = layout;
  return svg(
    "svg",
    { class: "ft-rail", width, height: curve + 3 * thick, "aria-hidden": "true" },
    line(arc(layout, thick), "#00000038", thick * 1.2),
    path(`${arc(layout, thick)}V0H0Z`, "#12100f"),
    line(arc(layout, 0), "#3b2418", thick * 1.9),
    line(arc(layout, 0), "#ffffff1c", thick * 0.5),
    line(arc(layout, thick), "#b98a45", 1.5),
  );
}

/** The headlines, along the curve. What does not fit is on the back of the sign. @param {Picture} picture @param {Layout} layout */
export function print({ headlines, features }, layout) {
  const [pays, insurance, draws] = headlines;
  const both = `${pays}  •  ${draws}`;
  const all = layout.width >= 490;
  const rows = layout.lines === 2 ? [both, insurance] : [all ? `${both}  •  ${insurance}` : both];
  const size = Math.max(14, Math.min(13 * layout.unit, layout.width / (rows[0].length * 0.72)));
  const pitch = size + 5;
  const height = rows.length * pitch + layout.curve;
  const node = svg("svg", {
    class: "ft-print",
    width: layout.width,
    height,
    role: "img",
    "aria-label": headlines.join(". "),
  });
  rows.forEach((words, n) => {
    const id = `ft-arc-${arcs++}`;
    const squeezed = words.length * size * 0.66 > layout.width - 16 && {
      "text-anchor": "start", // WebKit would centre it by the width that it had before
      startOffset: 8,
      textLength: layout.width - 16,
      lengthAdjust: "spacingAndGlyphs",
    };
    const text = svg("textPath", { href: `#${id}`, startOffset: "50%", ...squeezed }, words);
    node.append(
      path(arc(layout, n * pitch + size), "none", { id }),
      svg("text", { "font-size": size, fill: n ? "#d5e8d9" : GOLD }, text),
    );
  });
  if (!layout.allRules && !features.length) node.append(line(arc(layout, pitch - 0.5), `${GOLD}70`, 1));
  // The middle of the cloth under the arc is free, so what follows moves up into it.
  node.style.margin = `${-layout.curve * 0.7}px 0 ${-layout.curve * 0.55}px`;
  return node;
}

/** @param {Picture} picture */
export function printedRules({ rules }) {
  return html("p", "ft-rules", ...rules.map((rule) => html("span", "", rule)));
}

/** What sets the game apart. @param {Picture} picture */
export function printedFeatures({ features }) {
  return html("p", "ft-rules ft-features", ...features.map((each) => html("span", "", each)));
}

export function shoe() {
  return svg(
    "svg",
    { class: "ft-shoe", viewBox: "0 0 70 60", "aria-hidden": "true" },
    path("M3 54L66 58L70 50L8 46Z", "#00000050"),
    path("M2 14L40 8L66 46V52H2Z", "#15181e", { stroke: "#59616e" }),
    path("M8 18L37 13L56 43H8Z", "#efece2"),
    line("M12 18l8 25M16 17l10 26M20 17l12 26M24 16l13 27M28 15l15 28M32 15l17 28", "#a5a59d", 0.7),
    path("M37 13L44 12L65 44L56 45Z", "#2b4f9e", { stroke: "#f4f1e6" }),
    path("M2 30L48 32L58 47H66V53H2Z", "#232832e8", { stroke: "#59616e" }),
  );
}

/** @param {Picture} picture */
export function rack({ rack: chips }) {
  const tubes = [...chips].reverse().map((chip) => {
    const tube = html("span", "");
    tube.style.backgroundColor = chip.colour;
    return tube;
  });
  return html("span", "ft-rack", ...tubes);
}

/** @param {Picture} picture */
export function limitsTable({ limits }) {
  const rows = limits.map(([name, limit]) => html("span", "", html("span", "", name), html("b", "", limit)));
  return html("span", "ft-limits", ...rows);
}

/** It turns over, to show every limit and rule. @param {Picture} picture @param {boolean} open */
export function sign(picture, open) {
  const button = html(
    "button",
    "ft-sign",
    ...picture.sign.map((each) => html("b", "", each)),
    html("span", "", "Rules"),
  );
  button.type = "button";
  button.setAttribute("aria-expanded", String(open));
  Object.assign(button.dataset, { turns: "", focus: "sign" });
  return button;
}

/** @param {Picture} picture */
export function backOfSign(picture) {
  const close = html("button", "", "Close");
  close.type = "button";
  Object.assign(close.dataset, { turns: "", focus: "close" });
  const lines = [
    ...[...picture.features, ...picture.headlines].map((each) => html("b", "", each)),
    ...picture.rules.map((each) => html("span", "", each)),
  ];
  const page = html("div", "ft-page", limitsTable(picture), html("div", "ft-lines", ...lines));
  return html("div", "ft-turned", html("div", "ft-heading", html("b", "", picture.house), close), page);
}
