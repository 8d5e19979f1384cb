// Tells a press that is made by hand from one that the page makes, and notices a finger that bounces.
const NEAR = 40; // pixels between two taps on one place
const BOUNCE = 350; // milliseconds, as in press_filter.py

/** @typedef {{x: number, y: number, at: number, label: string, pressed: boolean}} Tap */

export function watchTaps() {
  /** @type {Event | null} */
  let event = null;
  /** @type {Tap | null} */
  let tap = null;
  /** @type {number | null} */
  let gap = null;
  let swallowing = false;

  /** @param {PointerEvent} down */
  function noteTap({ clientX: x, clientY: y, timeStamp: at, target }) {
    const label = (target instanceof Element && target.closest("button")?.textContent) || "";
    gap = tap?.pressed && Math.hypot(x - tap.x, y - tap.y) < NEAR ? Math.round(at - tap.at) : null;
    // Something else has come under the finger, such as a keypad, which the server would never hear of.
    // On the same button, it is for the server to say whether twice was meant.
    swallowing = gap !== null && gap < BOUNCE && label !== tap?.label;
    if (!swallowing) tap = { x, y, at, label, pressed: false };
  }

  /** @param {Event} next */
  function note(next) {
    event = next;
    if (next instanceof KeyboardEvent) [gap, tap, swallowing] = [next.repeat ? 0 : null, null, false];
    else if (next instanceof PointerEvent && next.type === "pointerdown") noteTap(next);
    if (swallowing) {
      next.stopImmediatePropagation();
      next.preventDefault();
    }
    if (next.type === "click") {
      swallowing = false;
      // A screen reader's click has no tap before it, and is no bounce.
      if (next instanceof MouseEvent && next.detail === 0 && tap) [gap, tap] = [null, null];
    }
  }

  for (const type of ["pointerdown", "pointerup", "click", "keydown", "submit"]) addEventListener(type, note, true);

  return {
    /** For a press that is being made just now. `gap` is the milliseconds since one on the same place. */
    pressing() {
      const byHand = event !== null && event.eventPhase !== Event.NONE;
      if (byHand && tap) tap.pressed = true;
      return { byHand, gap };
    },
  };
}
