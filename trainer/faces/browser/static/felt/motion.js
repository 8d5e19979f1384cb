// Cards and chips on the move. The table is already drawn as it now is: this only shows how things got there.

import { play } from "./sound.js";

const FLIGHT = 240; // milliseconds
const BETWEEN_CARDS = 110;

/** @typedef {import("./types.js").Picture} Picture */
/**
 * @typedef {object} Before What lay on the table, by its key.
 * @property {Map<string, string>} faces Empty for a card that was face down.
 * @property {Set<string>} piles
 * @property {Map<string, {node: Element, box: DOMRect}>} drawn Those of the piles that were in view.
 */

/** @param {Element} root @param {string} selector */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {Element} root @param {Picture} picture @returns {Before} */
export function remember(root, picture) {
  const places = [picture.dealer, ...picture.seats.flatMap((seat) => seat.places)];
  const before = { faces: new Map(), piles: new Set(), drawn: new Map() };
  for (const { key, cards, piles } of places) {
    for (const [n, card] of cards.entries()) before.faces.set(`${key}/${n}`, card.rank + card.suit);
    for (const n of piles.keys()) before.piles.add(`${key}/${n}`);
  }
  for (const node of all(root, "[data-pile]")) {
    before.piles.add(node.dataset.pile);
    before.drawn.set(node.dataset.pile, { node, box: node.getBoundingClientRect() });
  }
  return before;
}

/** A split moves cards about within a seat, and those have not come from the shoe. @param {HTMLElement} node @param {Before} before */
function isNew({ dataset: { card = "", face } }, { faces }) {
  if (faces.get(card) === face) return false;
  const seat = `${card.split("-")[0]}-`;
  return !face || ![...faces].some(([key, was]) => key.startsWith(seat) && was === face);
}

/** @param {DOMRect} from @param {DOMRect} to */
function between(from, to) {
  return `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px)`;
}

/** @param {Element} node @param {Element | null} source @param {number} delay */
function arrive(node, source, delay = 0) {
  const from = source ? between(node.getBoundingClientRect(), source.getBoundingClientRect()) : "translateY(-40px)";
  const frames = [{ transform: `${from} scale(.6)`, opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: "none" }];
  return node.animate(frames, { duration: FLIGHT, delay, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" });
}

/** The cards in the order in which the picture lists them, a lap at a time. @param {Element} root @param {Picture} picture */
export function showDeal(root, picture) {
  const hands = [...picture.seats.flatMap((seat) => seat.places.filter((place) => place.hand)), picture.dealer];
  const turns = [0, 1].flatMap((lap) => hands.filter((hand) => hand.cards[lap]).map((hand) => `${hand.key}/${lap}`));
  const shoe = root.querySelector(".ft-shoe");
  const end = turns.length * BETWEEN_CARDS;
  const flights = all(root, "[data-card]").map((node) => {
    const turn = turns.indexOf(node.dataset.card ?? "");
    return arrive(node, shoe, turn < 0 ? end : turn * BETWEEN_CARDS);
  });
  const afterwards = all(root, ".ft-signal, .ft-bubble, .ft-asks, .ft-words, .ft-label b").map((node) =>
    node.animate({ opacity: [0, 1] }, { duration: 120, delay: end, fill: "backwards" }),
  );
  return { animations: [...flights, ...afterwards], times: turns.map((_, n) => n * BETWEEN_CARDS) };
}

/** @param {Element} root @param {Picture} picture @param {Before} before @param {boolean} moves Otherwise it is only heard. */
export function showChanges(root, picture, before, moves) {
  const [shoe, rack] = [root.querySelector(".ft-shoe"), root.querySelector(".ft-rack")];
  const cards = all(root, "[data-card]").filter((node) => isNew(node, before));
  const brought = all(root, "[data-role=paid], [data-role=added]").filter(
    (node) => !before.piles.has(node.dataset.pile ?? ""),
  );
  const cleared = picture.seats.flatMap((seat) => seat.places.filter((place) => place.taken));
  const taken = cleared.flatMap(({ key }) => before.drawn.get(`${key}/0`) ?? []);
  if (cards.length) play("card");
  if (brought.length || taken.length) play("chips");
  if (!moves) return;
  for (const node of cards) {
    if (before.faces.get(node.dataset.card ?? "") === "")
      node.animate({ transform: ["scaleX(0)", "none"] }, FLIGHT * 0.7);
    else arrive(node, shoe);
  }
  for (const node of brought) arrive(node, node.dataset.role === "paid" ? rack : null);
  for (const { node, box } of rack ? taken : []) sweep(root, node, box, /** @type {Element} */ (rack));
}

/** Chips that have already gone from the table are seen going. @param {Element} root @param {Element} node @param {DOMRect} box @param {Element} rack */
function sweep(root, node, box, rack) {
  const ghost = document.createElement("span");
  const origin = root.getBoundingClientRect();
  ghost.className = "ft-ghost";
  ghost.setAttribute("aria-hidden", "true");
  Object.assign(ghost.style, { left: `${box.x - origin.x}px`, top: `${box.y - origin.y}px` });
  node.removeAttribute("data-pile");
  ghost.append(node);
  root.append(ghost);
  const gone = { transform: `${between(box, rack.getBoundingClientRect())} scale(.5)`, opacity: 0 };
  ghost.animate([{}, gone], { duration: FLIGHT * 1.3, easing: "ease-in" }).onfinish = () => ghost.remove();
}
