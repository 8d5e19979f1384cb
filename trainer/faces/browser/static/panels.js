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
 * @param {{large: Button[], medium: Button[], small: Button[], more: Button[], more_key: string, lesson: boolean}} steps
 * @param {Send} send
 * @returns {Panel}
 */
function createSteps(steps, send) {
  const small = el("div", "small");
  const hasMore = steps.more.length > 0;
  let showsMore = false;

  function turn() {
    showsMore = hasMore && !showsMore;
    draw();
  }

  /** @type {Send} */
  function sendRare(press) {
    send(press);
    turn();
  }

  function draw() {
    const guided = (showsMore ? steps.small : steps.more).some((each) => each.guided);
    const more = buttonNode({ label: "More", key: steps.more_key, guided, off: !hasMore }, turn, "more");
    more.setAttribute("aria-expanded", String(showsMore));
    small.classList.toggle("rare", showsMore);
    redraw(small, ...(showsMore ? nodes(steps.more, sendRare) : nodes(steps.small, send)), more);
  }

  draw();
  const [medium, large] = [
    el("div", "medium", ...nodes(steps.medium, send)),
    el("div", "large", ...nodes(steps.large, send)),
  ];
  const node = el("div", steps.lesson ? "steps lesson" : "steps", steps.small.length > 0 && small, medium, large);
  return {
    node,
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
