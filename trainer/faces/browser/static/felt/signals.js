// Players' hands, and the sights of incidents. Each is a small stage 120 by 150, and signals.css moves its parts.
// The player is at the top, so a hand reaches down toward the dealer.

import { cardShape } from "./cards.js";
import { column, oneByOne } from "./chips.js";
import { lammerShape } from "./lammers.js";
import { html, line, motionIsReduced, moved, path, svg } from "./nodes.js";

/** @typedef {import("./types.js").Moving} Moving */

const SKINS = [
  ["#f6d3b8", "#c4937a", "#fbe6dc"],
  ["#8d5a3a", "#57331e", "#c99c84"],
  ["#e0ac7e", "#a6734c", "#f3d3bd"],
  ["#5e3a26", "#2e1a0f", "#ab8069"],
  ["#c48a5c", "#87562f", "#e8c0a6"],
  ["#efc39c", "#b88761", "#f9e0d0"],
];
const SLEEVES = ["#27324f", "#7b2335", "#4b4f57", "#2c5f8f", "#5d3f7a"];
const KNUCKLES = [
  [13.5, 0],
  [4.5, 2],
  [-4.5, 1],
  [-13, -2],
]; // from the first finger
const FOLDED = [7, 0];

/** @type {Record<string, number[][]>} Each finger's length and angle, and then the thumb's. */
const POSES = {
  flat: [
    [33, -5],
    [37, -1],
    [34, 3],
    [26, 9],
    [27, -38],
  ],
  claw: [
    [31, -3],
    [34, 0],
    [32, 2],
    [24, 6],
    [22, -24],
  ],
  one: [[38, 0], FOLDED, FOLDED, FOLDED, [19, -4]],
  two: [[37, -17], [40, 13], FOLDED, FOLDED, [19, -4]],
  grip: [
    [20, 2],
    [22, 0],
    [19, -2],
    [13, -2],
    [28, -8],
  ],
};
const FACE_DOWN = { rank: "", suit: "" };
const TRAIL = "#fff3c4";

/** A part that the style sheet moves. @param {string} name @param {import("./nodes.js").Child[]} children */
function part(name, ...children) {
  return svg("g", { class: `ft-${name}` }, ...children);
}

/** The back of a hand, with its knuckles at the origin. @param {Moving} who @param {string} pose */
function hand(who, pose) {
  const [skin, shade, nail] = SKINS[who.skin];
  const digit = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [length, angle], width = 8.4) =>
    moved(
      `translate(${x} ${y}) rotate(${angle})`,
      part(
        width > 9 ? "thumb" : "finger",
        line(`M0-4V${length}`, shade, width + 1.6),
        line(`M0-6V${length}`, skin, width),
        length > 12 && svg("rect", { x: -2.6, y: length - 4, width: 5.2, height: 6.5, rx: 2.4, fill: nail }),
        length > 12 && line(`M-2 ${length * 0.38}h4M-2 ${length * 0.38 + 2}h4M-1.5 ${length * 0.7}h3`, shade, 0.6),
      ),
    );
  const outline = "M-17.7 0C-20-14-16-28-12-38V-56H12V-38C17-31 20-18 18.2 1";
  return svg(
    "g",
    { class: "ft-hand" },
    digit([14, -25], POSES[pose][4], 9.6),
    ...KNUCKLES.map((at, n) => digit(at, POSES[pose][n])).reverse(),
    path(`${outline}Q0 7-17.7 0`, skin),
    line("M-17.7 0C-20-14-16-28-12-38V-56M12-56V-38Q14-35 15-32M18.6-12L18.2 1", shade, 0.9),
    line("M11-6L6-24M3.5-5L1.5-24M-4.5-6L-3-24M-12-8L-8-23", shade, 0.8, { opacity: 0.35 }),
    path("M-14.5-43H14.5V-51H-14.5Z", "#f2f0ea"),
    path("M-17-49H17L22-150H-22Z", SLEEVES[who.sleeve]),
  );
}

/** @param {Moving} who @param {string} pose @param {number} x @param {number} y @param {Element[]} held */
function arm(who, pose, x, y, ...held) {
  return moved(`translate(${x} ${y})`, part("arm", ...held, hand(who, pose)));
}

/** @param {import("./types.js").Stack} stack @param {number} x @param {number} y */
function chipsAt(stack, x, y) {
  const chips = oneByOne(stack).slice(0, 20);
  return moved(`translate(${x} ${y})`, chips.length > 0 && column(chips, 30, Math.min(4, 22 / chips.length)));
}

/** @param {Moving} who @param {number} x @param {number} y */
function betAt(who, x, y) {
  return who.lammer ? moved(`translate(${x} ${y - 1})`, lammerShape(11)) : chipsAt(who.bet, x, y);
}

/** @param {number} x @param {number} y @param {number} rx */
function circleAt(x, y, rx) {
  return svg("ellipse", { cx: x, cy: y, rx, ry: 13, fill: "none", stroke: "#e9cf86", "stroke-width": 1.3 });
}

/** @param {number} y */
function heldCards(y) {
  return moved(
    `translate(0 ${y}) scale(.36)`,
    moved("rotate(9) translate(-14 0)", cardShape(FACE_DOWN)),
    moved("rotate(-9) translate(14 0)", cardShape(FACE_DOWN)),
  );
}

/** @param {Moving} who @param {string} pose */
function moreChips(who, pose) {
  return [
    circleAt(44, 133, 21),
    betAt(who, 44, 134),
    part("pushed", chipsAt(who.chips, 82, 134)),
    arm(who, pose, 52, 58),
  ];
}

/** @param {Moving} who */
function overTheBet(who) {
  const height = Math.min(4 * oneByOne(who.bet).length, 22);
  const carried = part("carried", chipsAt(who.chips, 60, 128 - height));
  return [circleAt(60, 128, 25), chipsAt(who.bet, 60, 128), carried, arm(who, "grip", 58, 96 - height)];
}

/** @param {Moving} sight */
function atTheShoe(sight) {
  return [
    path("M14-10H106V62H14Z", "#0e1014"),
    moved("translate(60 100) scale(.68)", part("drawn", cardShape(sight.cards[0]))),
    path("M14-10H106V52H94Q92 34 60 34T26 52H14Z", "#23272f", { stroke: "#69717f" }),
    line("M27 4H93M27 9H93M27 14H93M27 19H93M27 24H93", "#e9e6dc", 2),
  ];
}

/** @type {Record<string, (moving: Moving) => Element[]>} */
const STAGES = {
  scratch: (who) => [
    part("trail", line("M46 104v30M56 108v32M66 108v32M76 104v30", TRAIL, 2)),
    arm(who, "claw", 60, 88),
  ],
  tap: (who) => [
    moved(
      "translate(66 120)",
      part("ripple", ...[10, 19].map((r) => svg("circle", { r, fill: "none", stroke: TRAIL, "stroke-width": 2 }))),
    ),
    arm(who, "one", 52, 80),
  ],
  scrape: (who) => [
    part("trail", line("M40 112v32M53 114v32M67 114v32M80 112v32", TRAIL, 2)),
    arm(who, "grip", 60, 78, heldCards(38)),
  ],
  wave: (who) => [
    line("M14 122Q60 146 106 122M22 120l-8 2l3 8M98 120l8 2l-3 8", TRAIL, 2, { opacity: 0.6 }),
    arm(who, "flat", 58, 78),
  ],
  tuck: (who) => [
    circleAt(60, 130, 27),
    moved("translate(60 76)", part("slid", heldCards(38))),
    betAt(who, 60, 132),
    arm(who, "grip", 60, 72),
  ],
  double: (who) => moreChips(who, "one"),
  split: (who) => moreChips(who, "two"),
  surrender: (who) => [
    circleAt(60, 133, 23),
    betAt(who, 60, 134),
    part("stroke", line("M22 100H100", TRAIL, 3, { pathLength: 1 })),
    arm(who, "one", 47, 60),
  ],
  "chips-go-on": overTheBet,
  "chips-come-off": overTheBet,
  "chips-go-down": overTheBet,
  "card-leaves-shoe": atTheShoe,
  "card-shows-in-shoe": atTheShoe,
  "hole-card-turns": ({ cards }) => [
    moved("translate(38 66) scale(.68)", cardShape(cards[0])),
    moved("translate(82 88) scale(.68)", part("was", cardShape(FACE_DOWN)), part("is", cardShape(cards[1]))),
  ],
};

/** @param {string} words */
export function bubble(words) {
  return html("span", "ft-bubble", words);
}

/** The movement, over and over, or its description where motion is reduced. @param {Moving} moving */
export function signalNode(moving) {
  const { movement, words, says, where, lacks } = moving;
  const node = html("span", "ft-signal");
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", `${words} ${says}`.trim());
  if (movement && motionIsReduced()) {
    node.append(html("span", "ft-described", words));
  } else if (movement) {
    const mirrored = moving.left && !moving.cards.length;
    const stage = moved(mirrored ? "matrix(-1 0 0 1 120 0)" : "", ...STAGES[movement](moving));
    node.append(svg("svg", { viewBox: "0 0 120 150", class: `ft-moving ft-${movement}` }, stage));
    if (where) node.append(html("span", "ft-where", where));
    if (lacks) node.append(html("span", "ft-lacks", lacks));
  }
  if (says) node.append(bubble(says));
  return node;
}
