// The middle of the felt: the marked place, large, under a row of the other places at its seat.

import { fan, LEAST_CARD, smallCards } from "./cards.js";
import { cashNode, stackNode } from "./chips.js";
import { limitsTable } from "./fixtures.js";
import { lammersNode, smallLammer } from "./lammers.js";
import { html, motionIsReduced, overflows, placeButton } from "./nodes.js";
import { smallPiles } from "./seats.js";
import { bubble, signalNode } from "./signals.js";

/** @typedef {import("./types.js").Picture} Picture */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {{card: number, spread: number, chip: number, height: number}} Sizes */

// What is tried until all fits, as shares of the full size. Chips and cards must be counted, so first the player's
// hand is made smaller and the cards are closed up. `spread` is how much of each card shows.
const ATTEMPTS = [
  { stage: 1, spread: 0.75, card: 1, chip: 1 },
  { stage: 0.8, spread: 0.5, card: 1, chip: 1 },
  { stage: 0.6, spread: 0.3, card: 1, chip: 1 },
  { stage: 0.5, spread: 0.3, card: 0.9, chip: 0.92 },
  { stage: 0.5, spread: 0.3, card: 0.8, chip: 0.86 },
  { stage: 0.5, spread: 0.3, card: 0.7, chip: 0.78 },
  { stage: 0.5, spread: 0.3, card: 0.6, chip: 0.68 },
  { stage: 0.5, spread: 0.3, card: 0.5, chip: 0.58 },
  { stage: 0.5, spread: 0.3, card: 0.5, chip: 0.4 },
];
const LEAST_STAGE = 84;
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
  const lammers = place.piles.filter((pile) => pile.lammers).map(() => smallLammer(13 * layout.unit));
  const named = html("span", "ft-tab-name", label, ...lammers);
  return placeButton(place, kind, html("span", cards ? "ft-row" : "ft-circle", ...shown), named);
}

/** @param {Node} thing @param {string} label @param {string} [figure] */
function labelled(thing, label, figure) {
  const words = html("span", "ft-label", label && html("span", "", label), figure && html("b", "", figure));
  return html("span", "ft-labelled", thing, words);
}

/** @param {import("./types.js").Pile} pile @param {number} width @param {number} height */
function contentsOf(pile, width, height) {
  if (pile.notes.length) return cashNode(pile.notes);
  return pile.stack.length ? stackNode(pile.stack, { width, height }) : lammersNode(pile.lammers, width);
}

/** @param {Place} place @param {number} n @param {string} label @param {{chip: number, height: number}} sizes */
function pileNode(place, n, label, { chip, height }) {
  const pile = place.piles[n];
  const chips = contentsOf(pile, chip, height);
  Object.assign(chips.dataset, { pile: `${place.key}/${n}`, role: pile.role });
  const node = labelled(chips, label, pile.figure);
  // The label stands under the chips, rather than under the figures beside them.
  node.classList.toggle("ft-one-column", pile.stack.length > 1 && chips.childElementCount === 1);
  node.classList.toggle("ft-reminder", pile.role === "reminder");
  node.style.setProperty("--chip-width", `${chip + 2}px`);
  return node;
}

/** @param {Place} place */
function outcomeOf({ total, result }) {
  return [total && (/^\d/.test(total) ? `Total ${total}` : total), result].filter(Boolean).join(", ");
}

/** @param {import("./types.js").CloseUp} place @param {Sizes} sizes @param {boolean} inHand */
function placeNode(place, sizes, inHand) {
  // Cards that the player is signalling with are in the player's hand, not on the felt.
  const own = inHand ? place.cards.filter((each, n) => each.rank || n > 1) : place.cards;
  const isNamed = place.caption || place.piles.length > 1;
  // Split hands have their numbers on their tabs.
  const caption = place.caption && `Seat ${place.spot.seat}${outcomeOf(place) && ":"}`;
  return placeButton(
    place,
    "ft-large",
    own.length > 0 && labelled(fanOf(own, sizes, place.hand && !inHand ? place.key : ""), caption, outcomeOf(place)),
    place.against.length > 0 && labelled(fanOf(place.against, sizes), place.againstLabel),
    ...place.piles.map((pile, n) => pileNode(place, n, isNamed ? pile.label : "", sizes)),
  );
}

/** @param {import("./types.js").Card[]} cards @param {Sizes} sizes */
function fanOf(cards, { card, spread }, key = "") {
  return fan(cards, { width: card, room: card * (1 + spread * (cards.length - 1)), key });
}

/** Before the deal, every bet is checked against the limits. @param {Picture} picture @param {Sizes} sizes @param {number} rows */
function allBets(picture, { chip, height }, rows) {
  const bets = picture.seats.flatMap((seat) => seat.places.filter((place) => place.hand && place.piles.length));
  const sizes = { chip, height: (height + LABEL) / rows - LABEL - 5 };
  const nodes = bets.map((bet) => placeButton(bet, "ft-large", pileNode(bet, 0, `Seat ${bet.spot.seat}`, sizes)));
  return bets.length ? html("span", "ft-bets", ...nodes) : limitsTable(picture);
}

/** @param {Picture} picture @param {Sizes} sizes */
function subject(picture, sizes) {
  const { closeUp, dealer, moving } = picture;
  const inHand = ["scrape", "tuck"].includes(moving?.movement ?? "") && !motionIsReduced();
  if (closeUp) return placeNode(closeUp, sizes, inHand);
  if (!dealer.marked) return html("span", "ft-house", picture.house);
  return placeButton(
    dealer,
    "ft-large",
    labelled(fanOf(dealer.cards, sizes, dealer.key), dealer.label, outcomeOf(dealer)),
  );
}

/** What is heard or printed beside the place, where no hand moves. @param {Picture} picture */
function aside({ closeUp, moving }) {
  if (!closeUp) return null;
  const seat = !closeUp.cards.length && !moving && closeUp.caption;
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
  const signal = picture.moving && signalNode(picture.moving);
  const beside = [signal, aside(picture)].filter((node) => node !== null);
  const tall = row.clientHeight - 6;
  const grown = layout.unit * (picture.whole ? 1 : 1.5);
  const chipsAlone = picture.closeUp?.cards.length === 0 && !signal;
  const hasFigures = picture.closeUp?.piles.some((pile) => pile.figure);
  for (const [n, share] of ATTEMPTS.entries()) {
    // A heap that is too wide takes the whole width, under what is said of it.
    const spread = chipsAlone && share.chip < 0.7 && beside.length > 0 && tall > 170;
    const tight = n > 1 && !chipsAlone;
    const lines = tight && hasFigures && n > 4 ? 2 : 1;
    row.classList.toggle("ft-spread", spread);
    row.classList.toggle("ft-tight", tight);
    row.classList.toggle("ft-two-lines", lines > 1);
    const height = tall - LABEL * layout.unit ** 0.5 * lines - (spread ? 28 : 0);
    const card = Math.max(LEAST_CARD, Math.min(92 * grown * share.card, height / 1.4));
    const chip = Math.max(28, Math.min(58 * grown * share.chip, Math.max(height * 0.62, 34)));
    const sizes = { card, spread: share.spread, chip, height };
    // Where a player speaks and signals too, the words go over the hand before the cards are made small.
    const stacked = beside.length > 1 && n > 1 && tall > 150;
    const stage = Math.min(Math.max(LEAST_STAGE, 150 * grown * share.stage), (tall - (stacked ? BUBBLE : 0)) * 0.8);
    row.style.setProperty("--stage", `${Math.max(stage, picture.moving?.cards.length ? 78 : 0)}px`);
    row.style.setProperty("--note", `${Math.max(share.chip * grown, 0.7)}`);
    const first = stacked ? [html("span", "ft-over", beside[1], beside[0])] : beside;
    for (const rows of picture.dealt || picture.closeUp ? [0] : [1, 2]) {
      row.replaceChildren(...first, rows ? allBets(picture, sizes, rows) : subject(picture, sizes));
      // `overflows` forgives a pixel, which here would be over the edge of the screen.
      if (!overflows(row) && row.scrollWidth <= row.clientWidth) return;
    }
  }
  // Each bet can still be marked at its seat. Of anything else, nothing is left out: the rest is scrolled to.
  if (!picture.dealt && !picture.closeUp) row.replaceChildren(limitsTable(picture));
  row.classList.toggle("ft-scrolls", overflows(row));
}
