// Keys. Which key does what comes from the server with each screen.

/** @type {Record<string, string>} */
const NAMES = { f1: "?", "shift+arrowup": "pageup", "shift+arrowdown": "pagedown" };
const PATIENCE = 1500; // milliseconds for which keys wait for their prompt
const REPEATS = /^(arrow|page|backspace)/;

/**
 * @param {(key: string) => boolean} press says whether the key had a use
 * @returns {{holdKeys(): void, release(wanted: boolean): void}}
 */
export function watchKeys(press) {
  let [tabbed, waiting] = [false, 0];
  /** @type {string[] | null} */
  let held = null;

  addEventListener("pointerdown", () => (tabbed = false), true);
  addEventListener("keydown", (event) => {
    const name = event.key?.toLowerCase() ?? "";
    const key = NAMES[`${event.shiftKey ? "shift+" : ""}${name}`] ?? NAMES[name] ?? name;
    const target = event.target instanceof Element ? event.target : document.body;
    if (key === "tab") tabbed = true;
    if (key === "tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.body.dataset.link !== "live" || (target.matches("input") && key !== "escape")) return;
    // At the table Enter never costs a mark, so it works a button only if Tab led there.
    const works = (key === "enter" || key === " ") && target.closest("button, [role=button]");
    if (works && (tabbed || !target.closest(".dealing"))) return;
    if (key.length === 1) tabbed = false;
    if (held) {
      held.push(key);
      if (key.length === 1 || works) event.preventDefault();
    } else if (event.repeat && !REPEATS.test(key) ? key.length === 1 || works : press(key) || works) {
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => {
    if (event.key === " " && !tabbed && document.activeElement?.closest(".dealing")) event.preventDefault();
  });

  return {
    /** A prompt is on its way: "p15" is typed sooner than it can come, and the 1 must not mark a seat. */
    holdKeys() {
      held = [];
      waiting = window.setTimeout(() => this.release(false), PATIENCE);
    },
    release(wanted) {
      const keys = (wanted && held) || [];
      held = null;
      clearTimeout(waiting);
      // What follows Enter was typed without sight of the reply.
      for (const key of keys.slice(0, keys.indexOf("enter") + 1 || undefined)) press(key);
    },
  };
}
