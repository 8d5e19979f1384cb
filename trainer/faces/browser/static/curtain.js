// What is said while the link is not live. The table is out of sight then, as a trainee's own clock is stopped.
import { buttonNode, el, fill } from "./dom.js";

const WAIT = "Your answers so far are kept.";
/** @type {Record<string, [string, string]>} */
const WORDS = {
  stalled: ["Waiting for the connection", WAIT],
  down: ["No connection. Trying again", WAIT],
  elsewhere: ["Open in another window", "You have one table at a time."],
  full: ["Every table is taken", "You will be seated as soon as one is free."],
  "signed-out": ["Signed out", "Open the address that you were given to come back."],
};

/** @param {{waits: boolean, left: number | null} | null} [clock] */
function aboutClock(clock) {
  if (clock?.waits) return " The clock waits for you.";
  return Boolean(clock?.left) && " Your time keeps running, unless the server has stopped. Tell your instructor.";
}

/**
 * @param {string} status
 * @param {{resume(): void, signOut(): void} | null} link
 * @param {{signs_out?: boolean, clock?: {waits: boolean, left: number | null} | null} | null} screen the last one
 */
export function drawCurtain(status, link, screen) {
  const [app, curtain] = ["app", "curtain"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const words = WORDS[status];
  document.body.dataset.link = status;
  [app.inert, curtain.hidden] = [Boolean(words), !words];
  if (!words) return fill(curtain);
  const stays = status === "elsewhere" || status === "signed-out";
  const card = el(
    "div",
    "card",
    !stays && el("span", "spinner"),
    el("p", "headline", words[0]),
    el("p", "", words[1], words[1] === WAIT && aboutClock(screen?.clock)),
    status === "elsewhere" && buttonNode({ label: "Go on here", main: true }, () => link?.resume()),
    screen?.signs_out && status !== "signed-out" && buttonNode({ label: "Sign out" }, () => link?.signOut()),
  );
  fill(curtain, card);
}
