// The round editor. trainer/pages/teach/rounds/blocks.py describes each block.
import { buttonNode, changes, el, fill } from "../dom.js";
import { fan } from "../felt/cards.js";
import { chipNode, smallStack } from "../felt/chips.js";
import { smallLammer } from "../felt/lammers.js";

/** @typedef {import("../dom.js").Send} Send */
/** @typedef {import("../dom.js").Button} Button */
/** @typedef {{rank: string, suit: string}} Card */
/** @typedef {{button: Button, text: string, card: Card | null, chips: import("../felt/types.js").Stack | null, look: string, lammer: boolean}} Piece */
/** @typedef {{pieces: Piece[], caption: string}} PieceRow */

const CARD = 44; // pixels wide
const ZOOMS = [1, 0.92, 0.85, 0.78, 0.7];

/**
 * A button whose label is for a screen reader, as it shows something else.
 * @param {Button} button @param {Send} send @param {string} classes
 * @param {...import("../dom.js").Child} shown
 */
function drawnButton(button, send, classes, ...shown) {
  const node = buttonNode(button, send, `${classes} ${button.tone}`);
  fill(node, ...shown, node.querySelector("kbd"));
  node.setAttribute("aria-label", button.label);
  return node;
}

/** @param {Piece} piece @param {Send} send */
function pieceNode({ button, text, card, chips, look, lammer }, send) {
  if (look === "card") {
    const face = card ? fan([{ ...card, sideways: false }], { width: CARD, room: CARD }) : "?";
    return drawnButton(button, send, card ? "ed-piece ed-as-card" : "ed-piece ed-as-card ed-wanted", face);
  }
  const stack = lammer ? smallLammer(26) : chips && chips.length > 0 && smallStack(chips, 26, 34);
  return drawnButton(button, send, `ed-piece ed-as-${look || "words"}`, stack, el("span", "", text));
}

/** @param {PieceRow} row @param {Send} send */
function handNode({ pieces, caption }, send) {
  return el(
    "div",
    "ed-hand",
    ...pieces.map((each) => pieceNode(each, send)),
    caption && el("span", "ed-total", caption),
  );
}

/** @param {{place: Piece, chips: Piece[], hands: PieceRow[]}} seat @param {Send} send */
function seatNode({ place, chips, hands }, send) {
  const wagers = el("div", "ed-hand", ...[place, ...chips].map((each) => pieceNode(each, send)));
  const node = el(
    "div",
    chips.length ? "ed-seat ed-taken" : "ed-seat",
    wagers,
    ...hands.map((each) => handNode(each, send)),
  );
  node.style.flexGrow = String(chips.length && Math.max(3, ...hands.map(({ pieces }) => pieces.length)));
  return node;
}

/** @param {string[]} lines */
function printedNode(lines) {
  return el("p", "ed-printed", ...lines.map((line) => el("span", "", line)));
}

/** A crowded table is drawn smaller. On a phone, or if that is not enough, it scrolls. @param {HTMLElement} seats */
function fit(seats) {
  for (const zoom of innerWidth < 700 ? [1] : ZOOMS) {
    seats.style.zoom = String(zoom);
    if (seats.scrollHeight <= seats.clientHeight) return;
  }
  const marked = seats.querySelector('[aria-pressed="true"]');
  if (!marked) return;
  const [outer, inner] = [seats.getBoundingClientRect(), marked.getBoundingClientRect()];
  const hidden = Math.min(inner.top - outer.top - 6, 0) + Math.max(inner.bottom - outer.bottom + 6, 0);
  seats.scrollTop += hidden / Number(seats.style.zoom); // scrollIntoView would move the page too
}

/** @param {Send} send */
export function createDraftFelt(send) {
  const [seats, dealers, differs] = [el("div", "ed-seats"), el("div", "ed-dealers"), changes()];
  const node = el("div", "ed-felt", seats, dealers);
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", "The table");
  new ResizeObserver(() => fit(seats)).observe(node);
  // Only a phone shows it, as there the answer is out of sight under the picker.
  const toAnswer = el("button", "ed-piece ed-to-answer", "Answer ↓");
  toAnswer.addEventListener("click", () => document.querySelector(".ed-answer")?.scrollIntoView({ block: "end" }));

  /** @param {any} block */
  function show(block) {
    if (!differs(block)) return;
    fill(seats, ...block.seats.map((/** @type {any} */ seat) => seatNode(seat, send)));
    if (block.invitation) seats.append(el("p", "ed-invitation", block.invitation));
    fill(dealers, printedNode(block.game), handNode(block.dealer, send), toAnswer, printedNode(block.headlines));
    fit(seats);
  }

  return { node, show };
}

/** @param {Piece} piece @param {Send} send */
function optionNode(piece, send) {
  const { button, chips, look } = piece;
  const chip = chips && drawnButton(button, send, "ed-as-chip", chipNode(chips[0].chip));
  const node = chip || buttonNode(button, send, look ? `ed-as-${look}` : button.tone);
  if (button.status) node.append(el("span", "ed-status", button.status));
  if (button.label.toLowerCase().split(" ").at(-1) === button.key) node.querySelector("kbd")?.remove();
  if (button.icon) node.setAttribute("aria-label", button.label);
  node.title = button.detail ?? "";
  return node;
}

/** @param {Send} send */
export function createPicker(send) {
  const [question, hint, beside] = [el("h2"), el("p", "ed-hint"), el("div", "ed-beside")];
  const [words, rows, tools] = [el("div", "ed-words", question, hint), el("div", "ed-options"), el("div", "ed-tools")];
  const [rowsDiffer, toolsDiffer] = [changes(), changes()];
  words.setAttribute("aria-live", "polite");

  /** @param {any} block */
  function show(block) {
    question.textContent = block.question;
    hint.textContent = block.problem || block.hint;
    hint.classList.toggle("fault", Boolean(block.problem));
    fill(beside, block.entered && pieceNode(block.entered, send), block.cancel && buttonNode(block.cancel, send));
    if (toolsDiffer(block.tools))
      fill(tools, ...block.tools.map((/** @type {Button} */ each) => buttonNode(each, send)));
    if (!rowsDiffer(block.rows)) return;
    const drawn = block.rows.map((/** @type {{pieces: Piece[], style: string}} */ { pieces, style }) =>
      el("div", `ed-row-${style}`, ...pieces.map((each) => optionNode(each, send))),
    );
    fill(rows, ...drawn);
  }

  return { node: el("div", "ed-picker", el("div", "card", el("div", "ed-asked", words, beside), rows), tools), show };
}

export function createAnswer() {
  const [status, steps, differs] = [el("div"), el("div", "ed-steps"), changes()];
  const node = el("div", "card ed-answer", status, steps);
  let isUnsaved = false;
  const showLast = () => steps.scrollTo(0, steps.scrollHeight);
  new ResizeObserver(showLast).observe(steps);
  steps.tabIndex = 0;
  // A published site keeps an unfinished change to a saved round only for as long as its page is open.
  addEventListener("beforeunload", (event) => isUnsaved && node.isConnected && event.preventDefault());

  /** @param {any} block */
  function show(block) {
    if (!differs(block)) return;
    isUnsaved = block.unsaved;
    status.className = `ed-saving ${block.tone}`;
    fill(status, el("strong", "", block.status), ` ${block.notes.join(" ")}`);
    const items = block.steps.map((/** @type {string[]} */ [order, working]) =>
      el("li", "", el("strong", "", order), working && el("span", "detail", working)),
    );
    const ending = block.ending.length > 0 && el("p", "ed-ending", block.ending.join(" "));
    fill(steps, items.length ? el("ol", "", ...items) : el("p", "detail", "The dealer's steps appear here."), ending);
    showLast();
  }

  return { node, show };
}
