// A lammer is a flat brass button. It has no thickness, no spots and no amount, so it is never taken for a chip.

import { html, svg } from "./nodes.js";

const [BRASS, RIM] = ["#e3b948", "#6d4e0c"];
const LEAST_LAMMER = 42; // wide, in pixels, at which its word is 14 high

/** Several are drawn small where chips have had to be. @param {number} number @param {number} chip Its width. */
export function lammersNode(number, chip) {
  const one = () => (number > 1 && chip < LEAST_LAMMER ? smallLammer(22) : html("span", "ft-lammer", "FREE"));
  return html("span", "ft-lammers", ...Array.from({ length: number }, one));
}

/** About its own middle, to go in a drawing where its word would be too small to read. @param {number} r */
export function lammerShape(r) {
  return svg(
    "g",
    { class: "ft-brass" },
    svg("circle", { r: r - 0.5, fill: BRASS, stroke: RIM }),
    svg("path", {
      d: "M3.5-5H-2.5V5.5M-2.5 0H2.5",
      fill: "none",
      stroke: "#2b1d02",
      "stroke-width": 2.4,
      transform: `scale(${r / 10})`,
    }),
  );
}

/** Far off. @param {number} width */
export function smallLammer(width) {
  const r = width / 2;
  return svg("svg", { viewBox: `${-r} ${-r} ${width} ${width}`, width, height: width }, lammerShape(r));
}
