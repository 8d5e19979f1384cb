// The table, from the dealer's side. It draws what picture.py sends, in whatever box it is given, and knows no rules.

import { fan, LEAST_CARD, smallCards } from "./felt/cards.js";
import { drawCloseUp } from "./felt/close_up.js";
import { backOfSign, print, printedFeatures, printedRules, rack, rail, shoe, sign } from "./felt/fixtures.js";
import { layOut } from "./felt/layout.js";
import { remember, showChanges, showDeal } from "./felt/motion.js";
import { html, motionIsReduced, placeButton } from "./felt/nodes.js";
import { drawSeats } from "./felt/seats.js";
import { play } from "./felt/sound.js";

export { chipNode, stackNode } from "./felt/chips.js";
export { signalNode } from "./felt/signals.js";
export { setSound } from "./felt/sound.js";

/** @typedef {import("./felt/types.js").Picture} Picture */
/** @typedef {import("./felt/layout.js").Layout} Layout */

// Heights of the box, in pixels, under which the rest gives way to the close-up. felt.css says how.
const HEIGHTS = { "ft-low": 310, "ft-lower": 248, "ft-lowest": 204 };

/** @param {HTMLElement} root @param {Picture} picture @returns {Layout} */
function layoutOf(root, picture) {
  const layout = layOut(root.clientWidth, root.clientHeight, picture.dealt);
  for (const [name, under] of Object.entries(HEIGHTS)) root.classList.toggle(name, layout.height < under);
  return layout.height < HEIGHTS["ft-low"]
    ? { ...layout, seats: Math.min(layout.seats, 54), curve: 4, dealer: 44 }
    : layout;
}

/** @param {Picture} picture @param {Layout} layout @param {boolean} signTurned */
function dealersSide(picture, layout, signTurned) {
  const { dealer } = picture;
  const width = Math.max(LEAST_CARD, (layout.dealer - 22 * layout.unit) / 1.4);
  const cards =
    layout.height < HEIGHTS["ft-low"]
      ? html("span", "ft-row", ...smallCards(dealer.cards, dealer.key))
      : fan(dealer.cards, { width, room: layout.width - 200 * layout.unit, key: dealer.key });
  const words = dealer.peek || (dealer.total ? `${dealer.short}: ${dealer.total}` : dealer.short);
  const label = html("span", `ft-plate ${dealer.peek ? "ft-news" : ""}`, words);
  const own = placeButton(dealer, "ft-dealer", rack(picture), cards, label);
  const side = html("div", "ft-near", shoe(), own, sign(picture, signTurned));
  side.style.height = `${layout.dealer}px`;
  return side;
}

/** @param {HTMLElement} root @param {Picture} picture @param {boolean} signTurned */
function draw(root, picture, signTurned) {
  const layout = layoutOf(root, picture);
  const focused = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  const [seats, middle] = [html("div", "ft-seats"), html("div", "ft-middle")];
  root.style.setProperty("--unit", String(layout.unit));
  root.style.paddingTop = `${layout.rail + 2 + (picture.whole ? 0 : layout.curve)}px`;
  root.replaceChildren(rail(layout));
  if (picture.whole) {
    root.append(seats);
    // On a phone, split hands need the headline's room, and are never paid as a blackjack.
    const places = picture.seats.find((seat) => seat.number === picture.closeUp?.spot.seat)?.places ?? [];
    const isSplit = places[1]?.hand;
    if (layout.lines > (isSplit && !layout.allRules ? 1 : 0)) root.append(print(picture, layout));
    // On the smallest, the game's own lines have the room of the tabs, at a seat that needs none.
    if (picture.features.length && (layout.lines > 0 || places.length < 2)) root.append(printedFeatures(picture));
    if (layout.allRules) root.append(printedRules(picture));
    root.append(middle, dealersSide(picture, layout, signTurned));
    drawSeats(seats, picture.seats, layout);
  } else {
    root.append(middle);
  }
  drawCloseUp(middle, picture, layout);
  if (signTurned && picture.whole) root.append(backOfSign(picture));
  if (focused) focusOn(root, focused);
}

/** @param {HTMLElement} root @param {string} name */
function focusOn(root, name) {
  [...root.querySelectorAll("button")].find((each) => each.dataset.focus === name)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} element The box, which the page gives its size.
 * @param {{onMark: (spot: import("./felt/types.js").Spot) => void}} handlers
 */
export function createFelt(element, { onMark }) {
  const root = html("div", "ft-table");
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "The table");
  element.classList.add("ft-holder");
  element.replaceChildren(root);
  /** @type {Picture | undefined} */
  let shown;
  /** @type {{animations: Animation[], timers: number[], done: Promise<void>} | undefined} */
  let dealing;
  let signTurned = false;
  let drawnFor = "";

  const conditions = () => `${root.clientWidth} ${root.clientHeight} ${motionIsReduced()}`;

  function skip() {
    for (const animation of dealing?.animations ?? []) animation.finish();
    for (const timer of dealing?.timers ?? []) clearTimeout(timer);
    dealing = undefined;
  }

  function redraw() {
    skip();
    drawnFor = conditions();
    if (shown && root.clientWidth) draw(root, shown, signTurned);
  }

  /** @param {Picture} picture */
  function startDeal(picture) {
    const { animations, times } = showDeal(root, picture);
    const timers = times.map((time) => window.setTimeout(() => play("card"), time));
    const done = Promise.allSettled(animations.map((each) => each.finished)).then(() => {});
    dealing = { animations, timers, done };
  }

  /**
   * The picture is drawn at once. The promise is kept when a deal has been shown.
   * @param {Picture} picture
   * @param {{deal?: boolean}} [how]
   */
  async function show(picture, { deal = false } = {}) {
    // Drawing the same again would restart a signal, and lose a tap that has begun.
    if (JSON.stringify(picture) !== JSON.stringify(shown) || drawnFor !== conditions()) {
      const before = shown && remember(root, shown);
      shown = picture;
      signTurned = false;
      redraw();
      if (deal && picture.whole && !motionIsReduced()) startDeal(picture);
      else if (before) showChanges(root, picture, before, !motionIsReduced());
    }
    await dealing?.done;
  }

  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    skip();
    if (button?.dataset.spot) onMark(JSON.parse(button.dataset.spot));
    if (button?.dataset.turns === undefined) return;
    signTurned = !signTurned;
    redraw();
    focusOn(root, signTurned ? "close" : "sign");
  });
  const keepUp = () => drawnFor === conditions() || redraw();
  new ResizeObserver(keepUp).observe(root);
  new MutationObserver(keepUp).observe(document.documentElement, { attributeFilter: ["data-motion"] });
  return { show, skip };
}
