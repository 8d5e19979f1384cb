// The seven seats round the curve. Each is one button, drawn as fully as its room allows.

import { fan, LEAST_CARD, smallCards } from "./cards.js";
import { smallStack } from "./chips.js";
import { smallLammer } from "./lammers.js";
import { html, overflows, placeButton } from "./nodes.js";

/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./layout.js").Layout} Layout */

// Each leaves out more than the one before. The close-up has it all whenever the seat is marked.
const DETAILS = ["whole", "small", "no-words", "flat", "brief", "counted"];
const NUMBER = 9; // pixels that the chips leave for the seat's number

/** @param {import("./types.js").Pile} pile @param {number} width @param {number} height */
function smallPile(pile, width, height) {
  if (pile.lammers) return smallLammer(Math.min(width, height) * 0.9);
  return pile.notes.length ? html("span", "ft-bill") : smallStack(pile.stack, width, height);
}

/** A place's chips, far off. @param {Place} place @param {number} width @param {number} height */
export function smallPiles(place, width, height) {
  return place.piles.map((pile, n) => {
    const node = html("span", "ft-far", smallPile(pile, width, height));
    Object.assign(node.dataset, { pile: `${place.key}/${n}`, role: pile.role });
    return node;
  });
}

/** @param {Place} hand @param {string} detail @param {Layout} layout @param {number} room */
function handNode(hand, detail, layout, room) {
  const width = Math.max(LEAST_CARD, Math.min(room * 0.46, layout.seats * 0.29));
  const shown = detail === "brief" && hand.cards.length > 3 ? hand.cards.slice(0, 2) : hand.cards;
  const cards = detail === "whole" ? [fan(shown, { width, room, key: hand.key })] : smallCards(shown, hand.key);
  const more = shown.length < hand.cards.length && `+${hand.cards.length - shown.length}`;
  const kind = `${hand.result ? "ft-spent" : ""} ${hand.marked ? "ft-here" : ""} ${hand.cards.length < 3 ? "ft-two" : ""}`;
  return html("span", `ft-row ${kind}`, ...cards, more);
}

/** The betting circle, and under it whatever lies apart. @param {Seat} seat @param {Layout} layout @param {number} room */
function chipsAt(seat, { unit }, room) {
  const hands = seat.places.filter((place) => place.hand);
  const apart = seat.places.filter((place) => !place.hand && place.piles.length);
  const bet = hands.find((hand) => hand.marked) ?? hands.find((hand) => !hand.result) ?? hands[0] ?? apart.shift();
  const chip = Math.min(21 * unit, (room - NUMBER * unit) / Math.max(bet?.piles.length ?? 1, 2));
  const chips = bet ? smallPiles(bet, chip, 27 * unit) : [];
  const late = seat.late.length > 0 && smallStack(seat.late, chip, 27 * unit);
  const number = html("span", "ft-number", String(seat.number));
  const box = html("span", "ft-box", number, html("span", "ft-circle", ...chips, late));
  const others = apart.map((place) => smallPiles(place, Math.min(15 * unit, room / apart.length - 1), 13 * unit)[0]);
  return others.length ? [box, html("span", "ft-others", ...others)] : [box];
}

/** @param {Seat} seat @param {string} detail @param {Layout} layout @param {number} room */
function cardsAt(seat, detail, layout, room) {
  const hands = seat.places.filter((place) => place.hand && place.cards.length);
  const only = hands.length === 1 ? hands[0] : undefined;
  const words = DETAILS.indexOf(detail) < DETAILS.indexOf("no-words") && (only?.result || only?.total);
  const rows =
    detail === "counted" && hands.length > 1
      ? [html("span", "ft-words", `${hands.length} hands`)]
      : hands.map((hand) => handNode(hand, detail === "counted" ? "brief" : detail, layout, room));
  const said = seat.asks ? html("span", "ft-asks", seat.asks) : words && html("span", "ft-words", words);
  return said ? [...rows, said] : rows;
}

/** @param {Seat} seat */
function seatNode(seat) {
  const place = seat.places.find((each) => each.marked) ?? seat.places.find((each) => !each.result) ?? seat.places[0];
  if (!place) return html("span", "ft-seat ft-empty");
  return placeButton({ ...place, name: seat.name, marked: seat.marked, key: String(seat.number) }, "ft-seat");
}

/** Fills `row`, which must be on the page already. @param {HTMLElement} row @param {Seat[]} seats @param {Layout} layout */
export function drawSeats(row, seats, layout) {
  const nodes = seats.map(seatNode);
  row.replaceChildren(...nodes);
  nodes.forEach((node, n) => {
    const along = (n - 3) / 3.5;
    Object.assign(node.style, { marginTop: `${layout.curve * along * along}px`, height: `${layout.seats}px` });
  });
  const room = layout.width / 7 - 6;
  let crowded = seats.map((seat, n) => ({ seat, node: nodes[n], cards: html("span", "ft-hands") }));
  for (const { seat, node, cards } of crowded) node.append(...chipsAt(seat, layout, room), cards);
  for (const detail of DETAILS.slice(room >= 2 * LEAST_CARD - 6 ? 0 : 1)) {
    for (const { seat, node, cards } of crowded) {
      node.dataset.detail = detail;
      cards.replaceChildren(...cardsAt(seat, detail, layout, room));
    }
    crowded = crowded.filter(({ node }) => overflows(node));
  }
}
