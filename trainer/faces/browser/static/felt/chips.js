// Chips and cash. A stack is seen from the side, chip by chip, and every five stand a little aside to be counted.

import { html, line, moved, path, svg } from "./nodes.js";

/** @typedef {import("./types.js").Chip} Chip */
/** @typedef {import("./types.js").Stack} Stack */

const TYPE = 14; // pixels
const DIGIT = 7.8;
const TILT = 0.22; // half the height of a chip's face, as a share of its width
const LEAST_THICKNESS = 5;

/** @param {Chip} chip */
function spotsOf(chip) {
  return chip.ink === "#ffffff" || chip.ink === "#06210f" ? "#f7f3e8" : "#27418c";
}

/** A chip from above. It is as wide as `--chip`. @param {Chip} chip */
export function chipNode(chip) {
  const ring = { fill: "none", stroke: spotsOf(chip), pathLength: 48 };
  const face = svg(
    "svg",
    { viewBox: "-24 -24 48 48", "aria-hidden": "true" },
    svg("circle", { r: 23.5, fill: chip.colour, stroke: "#ffffff55" }),
    svg("circle", { r: 20.5, ...ring, "stroke-width": 5.5, "stroke-dasharray": "3 5" }),
    svg("circle", { r: 16, ...ring, "stroke-width": 0.8, "stroke-dasharray": "1 1" }),
  );
  const figure = html("span", "", chip.figure);
  Object.assign(figure.style, { color: chip.ink, background: chip.colour });
  const node = html("span", "ft-chip", face, figure);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", chip.name);
  return node;
}

/** The part of a chip's edge between two angles. @param {number} r @param {number} thick @param {number} from @param {number} to */
function edge(r, thick, from, to) {
  const depth = 2 * r * TILT;
  const at = (/** @type {number} */ angle, /** @type {number} */ down) =>
    `${(r * Math.sin(angle)).toFixed(1)} ${(depth * Math.cos(angle) + down).toFixed(1)}`;
  return `M${at(from, 0)}A${r} ${depth} 0 0 0 ${at(to, 0)}v${thick}A${r} ${depth} 0 0 1 ${at(from, thick)}Z`;
}

/**
 * One column, standing on the origin.
 * @param {Chip[]} chips From the bottom up.
 * @param {number} width
 * @param {number} thick
 */
export function column(chips, width, thick) {
  const r = width / 2;
  const drawn = chips.map((chip, n) => {
    const turn = [-0.95, -0.5, -0.8, -0.35][n % 4];
    const spots = [turn, turn + 1.15].map((angle) => edge(r, thick, angle - 0.14, angle + 0.2)).join("");
    const parting = {
      stroke: chip.colour === "#000000" ? "#8b9096" : "#000000b0",
      "stroke-width": width > 30 ? 0.9 : 0.5,
    };
    const rim = edge(r, thick, -Math.PI / 2, Math.PI / 2);
    const showsFace = n === chips.length - 1 || n % 5 === 4;
    const ring = { rx: r * 0.86, ry: width * TILT * 0.84, fill: "none", stroke: spotsOf(chip), pathLength: 48 };
    return moved(
      `translate(${asideAt(n, width)} ${-(n + 1) * thick})`,
      showsFace && svg("ellipse", { rx: r, ry: width * TILT, fill: chip.colour, ...parting }),
      showsFace && svg("ellipse", { ...ring, "stroke-width": width * 0.06, "stroke-dasharray": "3 5" }),
      path(rim, chip.colour, { class: "ft-edge" }),
      path(spots, spotsOf(chip)),
      path(rim, "#00000018", parting),
    );
  });
  return svg("g", {}, svg("ellipse", { cx: 1, cy: 1.5, rx: r + 1, ry: width * TILT, fill: "#00000050" }), ...drawn);
}

/** @param {number} n @param {number} width */
function asideAt(n, width) {
  return (Math.floor(n / 5) % 2) * width * 0.14;
}

/** @param {Stack} stack */
export function oneByOne(stack) {
  return stack.flatMap(({ chip, number }) => Array.from({ length: number }, () => chip));
}

/** Too many for one column, a sorted heap stands by colours. @param {Stack} stack @param {number} most */
function columnsOf(stack, most) {
  const all = oneByOne(stack);
  const sorted = new Set(stack.map((run) => run.chip.name)).size === stack.length;
  const lots = all.length > 20 && sorted ? stack.map((run) => oneByOne([run])) : [all];
  return lots.flatMap((lot) =>
    Array.from({ length: Math.ceil(lot.length / most) }, (_, n) => lot.slice(n * most, (n + 1) * most)),
  );
}

/**
 * The runs whose figure cannot be read from the top of the column, each with the height of its middle, in chips.
 * @param {Chip[]} chips @param {boolean} topShows @param {number} most Beyond this many, each colour is told once.
 */
function runsToTag(chips, topShows, most) {
  const starts = chips.flatMap((chip, n) => (chips[n - 1]?.name === chip.name ? [] : [n]));
  const runs = starts.map((n, index) => ({ chip: chips[n], middle: (n + (starts[index + 1] ?? chips.length)) / 2 }));
  const hidden = runs.slice(0, topShows ? -1 : undefined).filter((run) => run.chip.figure);
  if (hidden.length <= most) return hidden;
  return hidden.filter((run, n) => hidden.findIndex((other) => other.chip.name === run.chip.name) === n);
}

/** @param {Chip} chip @param {number} x @param {number} y @param {number} size */
function figureAt(chip, x, y, size) {
  return svg(
    "text",
    { class: "ft-figure", x, y: y + size * 0.35, fill: chip.ink, stroke: chip.colour, "font-size": size },
    chip.figure,
  );
}

/** A column with its figures. @param {Chip[]} chips @param {number} width @param {number} thick @param {number} room */
function readable(chips, width, thick, room) {
  const top = chips[chips.length - 1];
  const topShows = top.figure.length * DIGIT <= width * 0.78;
  const tags = runsToTag(chips, topShows, Math.floor(room / (TYPE + 2)));
  const parts = [column(chips, width, thick)];
  let [right, highest] = [width * (chips.length > 5 ? 0.64 : 0.5), -chips.length * thick - width * TILT];
  if (topShows) {
    const size = Math.max(TYPE, width * (top.figure.length > 3 ? 0.22 : 0.27));
    parts.push(figureAt(top, asideAt(chips.length - 1, width), -chips.length * thick, size));
  }
  const x = right + 5;
  let y = width * TILT + TYPE / 2 + 1;
  tags.forEach(({ chip, middle }, n) => {
    const ceiling = width * TILT - room + (tags.length - n - 0.5) * (TYPE + 2);
    y = Math.min(Math.max(-middle * thick, ceiling), y - TYPE - 2);
    const wide = chip.figure.length * DIGIT + 5;
    parts.push(
      line(`M${width / 2} ${-middle * thick}L${x} ${y}`, "#ffffff", 1),
      svg("rect", { x, y: y - 7.5, width: wide, height: 15, rx: 4, fill: chip.colour, stroke: "#ffffff90" }),
      figureAt(chip, x + wide / 2, y, TYPE),
    );
    [right, highest] = [Math.max(right, x + wide), Math.min(highest, y - 8)];
  });
  return sized(-width / 2 - 1, highest - 1, right + 1, width * TILT + 2, parts);
}

/** A drawing whose units are pixels. @param {number} left @param {number} top @param {number} right @param {number} bottom @param {Element[]} parts */
function sized(left, top, right, bottom, parts) {
  const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
  return svg("svg", { viewBox: `${left} ${top} ${width} ${height}`, width, height }, ...parts);
}

/**
 * Every chip of a stack, in columns of 20, or of 10 or 5 where `height` is too little for that.
 * @param {Stack} stack
 * @param {{width?: number, height?: number}} [size] Of a chip, and of the room.
 */
export function stackNode(stack, { width = 44, height = 90 } = {}) {
  const room = height - 2 * width * TILT - 4;
  const count = oneByOne(stack).length;
  const most = [20, 10].find((each) => Math.min(each, count) * LEAST_THICKNESS <= room) ?? 5;
  const thick = Math.max(Math.min(Math.max(width * 0.15, 7), room / Math.min(most, count)), LEAST_THICKNESS);
  const node = html(
    "span",
    "ft-stack",
    ...columnsOf(stack, most).map((each) => readable(each, width, thick, height - 4)),
  );
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", stack.map((run) => `${run.number} ${run.chip.name}`).join(" and "));
  return node;
}

/** A stack far off: its colours and its height, but no figures. @param {Stack} stack @param {number} width @param {number} height */
export function smallStack(stack, width, height) {
  const chips = oneByOne(stack).slice(0, 20);
  const [r, depth] = [width / 2, width * TILT];
  const thick = Math.min(width * 0.14, (height - 2 * depth - 1) / chips.length);
  const [top, face] = [-chips.length * thick, chips[chips.length - 1]];
  // A full table has hundreds of these chips, so each colour is one shape.
  const rims = new Map();
  chips.forEach(({ colour }, n) => {
    const rim = `M${-r} ${-(n + 1) * thick}a${r} ${depth} 0 0 0 ${width} 0v${thick}a${r} ${depth} 0 0 1 ${-width} 0Z`;
    rims.set(colour, (rims.get(colour) ?? "") + rim);
  });
  const parting = { stroke: "#00000080", "stroke-width": 0.5 };
  const spots = {
    fill: "none",
    stroke: spotsOf(face),
    "stroke-width": r / 6,
    "stroke-dasharray": "3 5",
    pathLength: 48,
  };
  return sized(-r, top - depth, r, depth + 1, [
    ...[...rims].map(([colour, d]) => path(d, colour, parting)),
    svg("ellipse", { cy: top, rx: r, ry: depth, fill: face.colour, ...parting }),
    svg("ellipse", { cy: top, rx: r * 0.82, ry: depth * 0.8, ...spots }),
  ]);
}

/** Notes laid out to be counted, five to a row of each kind. @param {import("./types.js").Notes[]} notes */
export function cashNode(notes) {
  const lots = notes.flatMap(({ figure, number, coin }) =>
    Array.from({ length: Math.ceil(number / 5) }, (_, lot) => {
      const each = () => html("span", coin ? "ft-coin" : "ft-note", figure);
      return html("span", "ft-notes", ...Array.from({ length: Math.min(5, number - lot * 5) }, each));
    }),
  );
  return html("span", "ft-cash", ...lots);
}
