// The middle of the felt: the marked place, large, under a row of the other places at its seat.

import { fan, LEAST_CARD, smallCards } from "./cards.js";
import { cashNode, stackNode } from "./chips.js";
import { limitsTable } from "./furniture.js";
import { html, motionIsReduced, overflows, placeButton } from "./nodes.js";
import { smallPiles } from "./seats.js";
import { bubble, signalNode } from "./signals.js";

/** @typedef {import("./types.js").Picture} Picture */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {{card: number, spread: number, chip: number, height: number}} Sizes */

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
const LABEL = 19; // the height of a line under cards or chips
const BUBBLE = 44; // and that of a word that is said

/** @param {Place} place @param {Layout} layout @param {boolean} crowded */
function tab(place, layout, crowded) {
  const cards = place.hand && place.cards.length > 0;
  const most = crowded ? 2 : 4;
  const shown = cards
    ? [...smallCards(place.cards.slice(0, most), ""), place.cards.length > most && "+"]
    : smallPiles({ ...place, piles: place.piles.slice(0, crowded ? 1 : 2) }, 24 * layout.unit, 25 * layout.unit);
  const label = crowded || (place.label.length > 9 && layout.unit < 1.3) ? place.short : place.label;
  const kind = `ft-tab ${place.result ? "ft-spent" : ""}`;
  return placeButton(place, kind, html("span", cards ? "ft-row" : "ft-circle", ...shown), html("span", "", label));
}

/** @param {Node} thing @param {string} label @param {string} [figure] */
function labelled(thing, label, figure) {
  const words = html("span", "ft-label", label && html("span", "", label), figure && html("b", "", figure));
  return html("span", "ft-labelled", thing, words);
}

/** @param {import("./types.js").CloseUp} place @param {Sizes} sizes @param {boolean} inHand */
function placeNode(place, { card, spread, chip, height }, inHand) {
  // Cards that the player is signalling with are in the player's hand, not on the felt.
  const own = inHand ? place.cards.filter((each, n) => each.rank || n > 1) : place.cards;
  const fanOf = (/** @type {import("./types.js").Card[]} */ cards, key = "") =>
    fan(cards, { width: card, room: card * (1 + spread * (cards.length - 1)), key });
  const piles = place.piles.map((pile, n) => {
    const chips = pile.notes.length ? cashNode(pile.notes) : stackNode(pile.stack, { width: chip, height });
    Object.assign(chips.dataset, { pile: `${place.key}/${n}`, role: pile.role });
    const node = labelled(chips, place.caption || place.piles.length > 1 ? pile.label : "", pile.figure);
    // The label stands under the chips, rather than under the figures beside them.
    node.classList.toggle("ft-one-column", pile.stack.length > 1 && chips.childElementCount === 1);
    node.style.setProperty("--chip-width", `${chip + 2}px`);
    return node;
  });
  const outcome = [place.total, place.result].filter(Boolean).join(", ");
  return placeButton(
    place,
    "ft-large",
    own.length > 0 && labelled(fanOf(own, place.hand && !inHand ? place.key : ""), place.caption, outcome),
    place.against.length > 0 && labelled(fanOf(place.against), place.againstLabel),
    ...piles,
  );
}

/** @param {Picture} picture @param {Sizes} sizes */
function subject(picture, sizes) {
  const { closeUp, dealer, happening } = picture;
  const inHand = ["scrape", "tuck"].includes(happening?.movement ?? "") && !motionIsReduced();
  if (closeUp) return placeNode(closeUp, sizes, inHand);
  if (!picture.dealt) return limitsTable(picture);
  if (!dealer.marked) return html("span", "ft-house", picture.house);
  const room = sizes.card * (1 + sizes.spread * (dealer.cards.length - 1));
  const cards = fan(dealer.cards, { width: sizes.card, room, key: dealer.key });
  return placeButton(dealer, "ft-large", labelled(cards, dealer.label, dealer.total));
}

/** What is heard or printed beside the place, where no hand moves. @param {Picture} picture */
function aside({ closeUp, happening }) {
  if (!closeUp) return null;
  const seat = !closeUp.cards.length && !happening && closeUp.caption;
  if (!(seat || closeUp.says || closeUp.note)) return null;
  return html("span", "ft-aside", seat && html("b", "", seat), closeUp.says && bubble(closeUp.says), closeUp.note);
}

/** Fills `middle`, which must be on the page already. @param {HTMLElement} middle @param {Picture} picture @param {Layout} layout */
export function drawCloseUp(middle, picture, layout) {
  const places = picture.seats.find((seat) => seat.number === picture.closeUp?.spot.seat)?.places ?? [];
  const row = html("div", "ft-subject");
  const tabs = html("div", "ft-tabs");
  middle.replaceChildren(...(places.length > 1 ? [tabs, row] : [row]));
  for (const crowded of places.length > 1 ? [false, true] : []) {
    tabs.classList.toggle("ft-crowded", crowded);
    tabs.replaceChildren(...places.map((place) => tab(place, layout, crowded)));
    if (!overflows(tabs)) break;
  }
  const signal = picture.happening && signalNode(picture.happening);
  const beside = [signal, aside(picture)].filter((node) => node !== null);
  const tall = row.clientHeight - 6;
  const grown = layout.unit * (picture.whole ? 1 : 1.5);
  const chipsAlone = picture.closeUp?.cards.length === 0 && !signal;
  for (const scale of SCALES) {
    // A heap that is too wide takes the whole width, under what is said of it.
    const spread = chipsAlone && scale < 0.7 && beside.length > 0 && tall > 170;
    row.classList.toggle("ft-spread", spread);
    // Where labels have had to wrap, they take a second line from the height.
    const height = tall - LABEL * layout.unit ** 0.5 * (scale < 0.8 && !chipsAlone ? 2 : 1) - (spread ? 28 : 0);
    const card = Math.max(LEAST_CARD, Math.min(92 * grown, height / 1.4) * Math.min(1, scale + 0.1));
    const chip = Math.max(scale < 0.5 ? 28 : 34, Math.min(58 * grown, height * 0.5) * scale);
    const stage = Math.max(scale < 0.6 ? 84 : 96, Math.min(tall * 0.8, 150 * grown) * Math.min(1, scale + 0.2));
    // Where a player speaks and signals too, the words go over the hand before the cards are made small.
    const stacked = beside.length > 1 && scale < 0.9 && tall > 150;
    const forStage = (tall - (stacked ? BUBBLE : 0)) * 0.8;
    row.style.setProperty(
      "--stage",
      `${Math.max(Math.min(stage, forStage), picture.happening?.cards.length ? 78 : 0)}px`,
    );
    row.style.setProperty("--note", `${Math.max(scale * grown, 0.7)}`);
    row.classList.toggle("ft-tight", scale < 0.8 && !chipsAlone);
    const first = stacked ? [html("span", "ft-over", beside[1], beside[0])] : beside;
    row.replaceChildren(...first, subject(picture, { card, spread: 0.72 * scale ** 2, chip, height }));
    if (!overflows(row)) return;
  }
  // Nothing is drawn smaller or left out: the rest is scrolled to.
  row.classList.add("ft-scrolls");
}
