// The page's link to the server. One press is on its way at a time, and is sent again until the server has replied.
import { forgetStudent, watchAccount } from "./account.js";
import { watchTaps } from "./taps.js";

/** @typedef {"live" | "stalled" | "down" | "elsewhere" | "full" | "signed-out" | "new-address"} Status */
/** @typedef {{id: string, step: number, press: unknown, gap: number | null, ahead: boolean, byHand: boolean}} Sent */
/** @typedef {[way: (string | number)[], part: unknown]} Change */

// In milliseconds.
const PROMPT = 600; // a reply that takes longer than this leaves the presses behind it blind
const SLOW = 1000; // without a reply to a press, the link has stalled
const SILENT = 1700; // likewise without a word: the server speaks every second
const DEAD = 6000; // and after this, a new connection is tried
const CLOSES = new Map(
  /** @type {[number, Status][]} */ ([
    [4001, "elsewhere"],
    [4002, "full"],
    [4003, "signed-out"],
    [4005, "new-address"],
  ]),
);

/**
 * A copy with one part replaced. The server sends only the parts of a screen that have changed.
 * @param {any} whole
 * @param {Change} change
 * @returns {any}
 */
function changed(whole, [[key, ...further], part]) {
  if (key === undefined) return part;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = changed(whole[key], [further, part]);
  return copy;
}

/**
 * While the status is not "live", presses by hand are dropped, and the table should be out of sight.
 * @param {{onScreen(screen: any, isAwaited: boolean): void, onStatus(status: Status): void}} page
 * @returns {{send(press: unknown): void, resume(): void, signOut(): void}} `resume` takes the table back from elsewhere
 */
export function connect({ onScreen, onStatus }) {
  const taps = watchTaps();
  const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {Sent[]} */
  let waiting = [];
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Status | null} */
  let status = null;
  /** @type {unknown} */
  let screen = null;
  let [step, presses, failures, heard, sentAt, retry] = [0, 0, 0, 0, 0, 0];
  let [who, greeted] = ["", false];
  const signOut = watchAccount(() => who, signedOut);

  /** @param {Status} next */
  function report(next) {
    if (next === status) return;
    status = next;
    onStatus(next);
  }

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function signedOut() {
    hangUp();
    report("signed-out");
  }

  function open() {
    if (status === "signed-out") return;
    hangUp();
    // A page that only comes back after a drop must not take the table from one that was opened since.
    const query = new URLSearchParams({ page, who, again: who && status !== "elsewhere" ? "yes" : "" });
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/link?${query}`);
    [heard, greeted] = [performance.now(), false];
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => closed(CLOSES.get(code) ?? "down");
  }

  /** @param {Status} why */
  function closed(why) {
    hangUp();
    report(why);
    if (why === "signed-out") forgetStudent();
    else if (why === "elsewhere" || why === "new-address") waiting = [];
    else
      retry = setTimeout(open, why === "full" ? 5000 : Math.min(250 * 2 ** failures++, 2000) * (1 + Math.random() / 2));
  }

  function sendFirst() {
    if (waiting.length && greeted) socket?.send(JSON.stringify(waiting[0]));
  }

  /** @param {{step?: number, changes?: Change[], done?: string, counted?: boolean, who?: string}} message */
  function hear(message) {
    heard = performance.now();
    if (message.who) [who, greeted] = [message.who, true];
    const replied = waiting.length > 0 && message.done === waiting[0].id;
    if (replied) {
      const blind = heard - sentAt > PROMPT || (waiting[0].byHand && !message.counted);
      waiting = waiting.slice(1).filter(({ byHand }) => !(byHand && blind));
      [sentAt, failures] = [heard, 0];
    }
    if (replied || message.who) sendFirst();
    if (message.step) {
      step = message.step;
      screen = (message.changes ?? []).reduce(changed, screen);
      onScreen(screen, waiting.length > 0);
    }
    check();
  }

  function check() {
    if (!socket) return;
    const now = performance.now();
    if (now - heard > DEAD) closed("down");
    else if (greeted) report(now - heard > SILENT || (waiting.length && now - sentAt > SLOW) ? "stalled" : "live");
  }

  /** @param {unknown} press */
  function send(press) {
    const { byHand, gap } = taps.pressing();
    if (byHand && status !== "live") return;
    const ahead = waiting.length > 0;
    waiting.push({ id: `${page}-${++presses}`, step, press, gap, ahead, byHand });
    if (ahead) return;
    sentAt = performance.now();
    sendFirst();
  }

  setInterval(check, 100);
  open();
  return { send, resume: open, signOut };
}
