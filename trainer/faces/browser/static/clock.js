// The time on the rail. It only counts on from what the server last said: the server's clock is the one that grades.
import { el } from "./dom.js";

export function createClock() {
  const node = el("span", "clock");
  node.setAttribute("role", "timer");
  /** @type {{elapsed: number, left: number | null, runs: boolean, waits: boolean} | null} */
  let time = null;
  let [passed, counted] = [0, 0];

  function draw() {
    const now = performance.now();
    if (time?.runs && (!time.waits || document.body.dataset.link === "live")) passed += (now - counted) / 1000;
    counted = now;
    let text = "";
    if (time) {
      const seconds =
        time.left === null ? Math.floor(time.elapsed + passed) : Math.max(Math.ceil(time.left - passed), 0);
      text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${time.left === null ? "" : " left"}`;
      node.classList.toggle("short", time.left !== null && seconds <= 10);
    }
    if (text !== node.textContent) node.textContent = text;
  }

  setInterval(draw, 200);
  return {
    node,
    /** @param {typeof time} next */
    set(next) {
      [time, passed, counted] = [next, 0, performance.now()];
      draw();
    },
  };
}
