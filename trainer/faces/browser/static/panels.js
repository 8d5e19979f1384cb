// The buttons under the table.
import { createAmount } from "./amount.js";
import { buttonNode, el, redraw } from "./dom.js";

/** @typedef {import("./dom.js").Send} Send */
/** @typedef {import("./dom.js").Button} Button */
/**
 * @typedef {object} Panel
 * @property {HTMLElement} node
 * @property {(key: string, isShortcut: boolean) => boolean} [takesKey]
 * @property {() => void} [refused] what it gave was not counted
 * @property {(text: string) => void} [write]
 */

/**
 * @param {Button[]} buttons
 * @param {Send} send
 */
const nodes = (buttons, send) => buttons.map((button) => buttonNode(button, send));

/**
 * @param {{playing: Button[], settling: Button[], small: Button[], more: Button[], more_key: string, opens_more: boolean,
 *   lesson: boolean}} steps
 * @param {Send} send
 * @returns {Panel}
 */
function createSteps(steps, send) {
  const small = el("div", "small");
  let showsMore = steps.opens_more;

  function turn() {
    showsMore = !showsMore;
    draw();
  }

  /** @type {Send} */
  function sendRare(press) {
    send(press);
    if (!steps.opens_more) turn();
  }

  function draw() {
    const shown = showsMore ? steps.more : steps.small;
    const guided =
      [steps.more, steps.small].some((set) => set.some((each) => each.guided)) && !shown.some((each) => each.guided);
    const off = !showsMore && steps.more.every((each) => each.off || shown.some(({ label }) => label === each.label));
    const more = buttonNode({ label: "More", key: steps.more_key, guided, off }, turn, "more");
    more.setAttribute("aria-expanded", String(showsMore));
    small.classList.toggle("rare", showsMore);
    redraw(small, ...nodes(shown, showsMore ? sendRare : send), more);
  }

  draw();
  const look = steps.lesson ? "steps lesson" : "steps";
  const settling = el("div", "settling", ...nodes(steps.settling, send));
  return {
    node: el("div", look, small, settling, el("div", "playing", ...nodes(steps.playing, send))),
    takesKey(key) {
      if (key === steps.more_key) turn();
      return key === steps.more_key;
    },
  };
}

/** @type {Record<string, (panel: any, send: Send) => Panel>} */
const KINDS = {
  steps: createSteps,
  amount: createAmount,
  buttons: ({ buttons }, send) => ({ node: el("div", "go-on", ...nodes(buttons, send)) }),
  options: ({ options, cancel }, send) => ({
    node: el(
      "div",
      options.length > 4 ? "options many" : "options",
      ...nodes(options, send),
      cancel && buttonNode(cancel, send, "cancel"),
    ),
  }),
};

/**
 * @param {{kind: string}} panel
 * @param {Send} send
 */
export function createPanel(panel, send) {
  return KINDS[panel.kind](panel, send);
}
