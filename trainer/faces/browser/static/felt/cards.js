// Playing cards: whole ones on a 100 by 140 grid, and small ones that show only their corner.

import { html, line, moved, path, svg } from "./nodes.js";

/** @typedef {import("./types.js").Card} Card */

export const LEAST_CARD = 44; // wide, in pixels, at which its rank is 14 high
const RED = "#c4161c";
const BLACK = "#16181d";
const GOLD = "#e2ac35";
const BLUE = "#27509b";

/** @type {Record<string, string>} Each is 20 across, about its own middle. */
const SUITS = {
  s: "M0-10C3-5 9-2 9 3C9 7.5 3.5 8 1.2 4.5Q1.5 8 4 10H-4Q-1.5 8-1.2 4.5C-3.5 8-9 7.5-9 3C-9-2-3-5 0-10Z",
  h: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z",
  d: "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
  c: "M-2.4-1.8A4.5 4.5 0 1 1 2.4-1.8A4.5 4.5 0 1 1 1 3.5Q1.3 8 4 10H-4Q-1.3 8-1 3.5A4.5 4.5 0 1 1-2.4-1.8Z",
};

/** @type {Record<string, [number[], number[]]>} The heights of the pips in the side columns, and in the middle one. */
const PIPS = {
  2: [[], [-34, 34]],
  3: [[], [-34, 0, 34]],
  4: [[-30, 30], []],
  5: [[-30, 30], [0]],
  6: [[-30, 0, 30], []],
  7: [[-30, 0, 30], [-15]],
  8: [
    [-30, 0, 30],
    [-15, 15],
  ],
  9: [[-33, -11, 11, 33], [0]],
  10: [
    [-33, -11, 11, 33],
    [-22, 22],
  ],
};

/** @type {Record<string, string>} */
const HEADWEAR = {
  K: "M-11-31L-13-45L-6-38L0-47L6-38L13-45L11-31Z",
  Q: "M-10-32L-11-41Q-6-36-4-42Q0-47 4-42Q6-36 11-41L10-32Z",
  J: "M-12-30Q-16-43 0-43Q17-45 14-35L10-31Z",
};

/** @param {Card} card */
function inkOf(card) {
  return card.suit === "h" || card.suit === "d" ? RED : BLACK;
}

/** @param {Card} card @param {number} x @param {number} y @param {number} scale */
function pip(card, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale} ${y > 0 ? -scale : scale})`;
  return path(SUITS[card.suit] ?? "", inkOf(card), { transform });
}

/** The upper half of a king, queen or jack. @param {Card} card */
function courtier(card) {
  const [robe, trim] = inkOf(card) === RED ? [RED, BLUE] : [BLUE, RED];
  const outline = { stroke: BLACK, "stroke-width": 0.7 };
  const hair = card.rank === "Q" ? "M-10-33Q-17-18-14-11H14Q17-18 10-33Z" : "M-10-33Q-15-22-12-18H12Q15-22 10-33Z";
  return [
    path("M-22 0V-7Q-18-15-7-16H7Q18-15 22-7V0Z", robe, outline),
    path(hair, card.rank === "K" ? "#d9d9d9" : "#b9772a", outline),
    path("M-9-15L0-4L9-15L13-13L4 0H-4L-13-13Z", GOLD, outline),
    path("M-8-32H8V-23Q7-14 0-14Q-7-14-8-23Z", "#fbe3c8", outline),
    card.rank === "K" && path("M-8-22Q0-18 8-22Q7-11 0-8Q-7-11-8-22Z", "#d9d9d9", outline),
    line("M-4.5-26.5h1.5M3-26.5h1.5M0-25v2.5", BLACK, 1.2),
    line("M-2-18.5h4M-18-5v3M18-5v3", RED, 1.3),
    path(HEADWEAR[card.rank], card.rank === "J" ? trim : GOLD, outline),
  ];
}

/** @param {Card} card */
function middleOf(card) {
  // The frame keeps the suit in the corner from being counted as a pip.
  const frame = path("M-22-50H22V50H-22Z", "#fdf3d7", { stroke: GOLD });
  if (card.rank in HEADWEAR) return [frame, moved("", ...courtier(card)), moved("rotate(180)", ...courtier(card))];
  if (!card.suit) return [svg("text", { class: "ft-rank", y: 14, "font-size": 40, fill: BLACK }, card.rank)];
  if (card.rank === "A") return [pip(card, 0, 0, 2.3)];
  const [sides, middle] = PIPS[card.rank];
  const scale = sides.length > 3 ? 0.7 : sides.length > 2 ? 0.8 : sides.length ? 0.95 : 1.2;
  const columns = sides.flatMap((y) => [pip(card, -12, y, scale), pip(card, 12, y, scale)]);
  return [frame, ...columns, ...middle.map((y) => pip(card, 0, y, scale))];
}

/** @param {Card} card */
function cornerRank(card) {
  const narrow = card.rank === "10" && { textLength: 27, lengthAdjust: "spacingAndGlyphs" };
  const rank = { class: "ft-rank", x: -34.5, y: -41, "font-size": 32, fill: inkOf(card), ...narrow };
  return svg("text", rank, card.rank);
}

function back() {
  const lattice = Array.from({ length: 54 }, (_, n) => {
    return `M${(n % 6) * 13 - 32.5} ${Math.floor(n / 6) * 13 - 58}l6 6l-6 6l-6-6Z`;
  });
  return [
    svg("rect", { x: -43, y: -63, width: 86, height: 126, rx: 4, fill: "#1f3f86" }),
    path(lattice.join(""), "#5f80c9"),
    svg("circle", { r: 17, fill: "#1f3f86", stroke: "#f4e9c8", "stroke-width": 2 }),
    path(SUITS.d, "#f4e9c8"),
  ];
}

/** A card about its own middle, to go in a drawing. @param {Pick<Card, "rank" | "suit">} shown */
export function cardShape(shown) {
  const card = { ...shown, sideways: false };
  const paper = svg("rect", { x: -49.5, y: -69.5, width: 99, height: 139, rx: 8, fill: "#fffefa", stroke: "#8d9089" });
  if (!card.rank) return svg("g", {}, paper, ...back());
  const corners = [cornerRank(card), pip(card, -36, -27, 0.72), moved("rotate(180)", cornerRank(card))];
  return svg("g", {}, paper, ...middleOf(card), ...corners);
}

/** What lets motion.js tell a card that is new or has been turned. @param {HTMLElement} node @param {Card} card @param {string} key */
function tracked(node, card, key) {
  if (key) Object.assign(node.dataset, { card: key, face: card.rank + card.suit });
  return node;
}

/**
 * Cards overlapping from the left, so that each corner shows.
 * @param {Card[]} cards
 * @param {{width: number, room: number, key?: string}} how
 */
export function fan(cards, { width, room, key = "" }) {
  const height = width * 1.4;
  const across = (/** @type {Card} */ card) => (card.sideways ? height : width);
  const last = cards.length ? across(cards[cards.length - 1]) : 0;
  const step = Math.max(Math.min((room - last) / Math.max(cards.length - 1, 1), width * 0.75), width * 0.3);
  const node = html("span", "ft-fan");
  let right = 0;
  cards.forEach((card, n) => {
    const viewBox = card.sideways ? "-70 -50 140 100" : "-50 -70 100 140";
    const drawing = svg("svg", { viewBox }, moved(card.sideways ? "rotate(-90)" : "", cardShape(card)));
    const one = tracked(html("span", "ft-card", drawing), card, key && `${key}/${n}`);
    const left = n * step;
    Object.assign(one.style, {
      left: `${left}px`,
      width: `${across(card)}px`,
      top: `${card.sideways ? width * 0.4 : 0}px`,
    });
    right = Math.max(right, left + across(card));
    node.append(one);
  });
  Object.assign(node.style, { width: `${right}px`, height: `${height}px` });
  return node;
}

/** Side by side, each with its rank over its suit. @param {Card[]} cards @param {string} key */
export function smallCards(cards, key) {
  return cards.map((card, n) => {
    const suit = card.suit && svg("svg", { viewBox: "-11 -11 22 22" }, pip(card, 0, 0, 1));
    const kind = card.rank ? (inkOf(card) === RED ? "ft-red" : "") : "ft-back";
    const node = html("span", `ft-small ${kind} ${card.sideways ? "ft-sideways" : ""}`, card.rank, suit);
    return tracked(node, card, key && `${key}/${n}`);
  });
}
