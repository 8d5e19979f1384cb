// The table in words alone, where there is no picture of it.
import { el, fill } from "./dom.js";

/**
 * @param {HTMLElement} box
 * @param {{onMark(spot: unknown): void}} _listener
 */
export function createFelt(box, _listener) {
  return {
    /** @type {(picture: {lines: string[]}, how: {deal: boolean}) => Promise<void>} */
    show: async ({ lines }) => fill(box, ...lines.map((line) => el("p", "", line))),
    skip() {},
  };
}
export const chipNode = (/** @type {any} */ chip) => el("span", "", chip.colour);
export const signalNode = (/** @type {any} */ signal) => el("span", "", signal.movement);
export const setSound = (/** @type {boolean} */ on) => on;
