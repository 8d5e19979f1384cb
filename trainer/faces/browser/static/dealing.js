// The table's screen: the rail, the felt, what there is to read, and the buttons.
import { createClock } from "./clock.js";
import { buttonNode, changes, el, fill, redraw, say } from "./dom.js";
import { chipNode, createFelt } from "./felt.js";
import { createPanel } from "./panels.js";

/** @param {{heading: string, text: string, tone: string, chips?: any[]}} note */
function noteNode({ heading, text, tone, chips = [] }) {
  const paid = chips.map(({ chip, number }) => el("span", "paid", `${number}×`, chipNode(chip)));
  return el("p", tone, heading && el("strong", "", heading), ` ${text} `, ...paid);
}

/** @param {{paragraphs: string[], options: string[], right: number | null}} sheet */
function sheetNode({ paragraphs, options, right }, heading = "") {
  const listed = options.map((option, n) => el("li", n === right ? "answer" : "", option));
  return el(
    "div",
    "",
    heading && el("h2", "", heading),
    ...paragraphs.map((each) => el("p", "", each)),
    listed.length > 0 && el("ol", "", ...listed),
  );
}

/** @param {import("./dom.js").Send} toServer */
export function createDealing(toServer) {
  const clock = createClock();
  const [rail, feltBox, sheet] = [el("header", "rail"), el("div", "felt-box"), el("div", "sheet")];
  const [notes, controls] = [el("div", "notes"), el("div", "controls")];
  const node = el("main", "dealing", rail, el("div", "stage", feltBox, sheet), el("div", "dock", notes, controls));
  const felt = createFelt(feltBox, { onMark: (spot) => send({ command: "move", spot }) });
  const differs = { rail: changes(), felt: changes(), notes: changes(), panel: changes(), said: changes() };
  /** @type {import("./panels.js").Panel | null} */
  let panel = null;
  let [dealing, gave] = [0, false];

  /** The time that the deal took to show is not the trainee's. */
  function endDeal() {
    if (!dealing) return;
    dealing = 0;
    felt.skip();
    toServer({ command: "deal-shown" });
  }

  /** @type {import("./dom.js").Send} */
  function send(press) {
    endDeal();
    gave = press.command === "enter";
    toServer(press);
  }

  /** @param {any} screen */
  function drawRail({ title, subtitle, place, back, tools }) {
    const heading = el("h1", "", subtitle && el("span", "roomy", `${title} · `), subtitle || title);
    redraw(
      rail,
      buttonNode({ ...back, icon: back.label === "Leave" ? "leave" : "back" }, send, "bare"),
      el("div", "titles", heading, el("p", "", place, clock.node)),
      ...tools.map((/** @type {any} */ tool) => buttonNode(tool, send, tool.icon ? "bare" : "worded")),
      el("span", "lamp"),
    );
  }

  /** @param {any} screen */
  function drawStage(screen) {
    [feltBox.hidden, sheet.hidden] = [!screen.picture, Boolean(screen.picture)];
    fill(sheet, screen.sheet && sheetNode(screen.sheet, screen.heading));
    sheet.scrollTop = dealing = 0;
    if (!screen.picture) return;
    const deal = Boolean(screen.deal) && document.documentElement.dataset.motion === "on";
    const began = deal ? performance.now() : 0;
    dealing = began;
    felt.show(screen.picture, { deal }).then(() => began === dealing && endDeal());
  }

  /** @param {any} screen */
  function drawPanel(screen) {
    // An amount belongs to one question, even where the next is worded the same.
    if (differs.panel([screen.panel, screen.panel.kind === "amount" && screen.step])) {
      panel = createPanel(screen.panel, send);
      redraw(controls, panel.node);
    } else if (gave) {
      panel?.refused?.();
    }
    gave = false;
  }

  /** @param {any} screen */
  function show(screen) {
    Object.assign(node.dataset, {
      phase: screen.phase,
      panel: screen.panel.kind,
      stage: screen.picture ? "felt" : "sheet",
    });
    clock.set(screen.clock ?? null);
    if (differs.rail([screen.title, screen.subtitle, screen.place, screen.back, screen.tools])) drawRail(screen);
    if (differs.notes(screen.notes)) {
      fill(notes, ...screen.notes.map(noteNode));
      notes.scrollTop = 0;
    }
    drawPanel(screen);
    if (differs.felt([screen.picture, screen.sheet, screen.place])) drawStage(screen);
    if (differs.said([screen.moment, screen.said])) say(screen.said);
    if (!node.contains(document.activeElement))
      Object.assign(controls, { tabIndex: -1 }).focus({ preventScroll: true });
    if (screen.paused === !document.hidden) toServer({ command: "pause", paused: document.hidden });
  }

  /**
   * @param {string} key
   * @param {boolean} isShortcut
   */
  function takesKey(key, isShortcut) {
    if (panel?.takesKey?.(key, isShortcut)) return true;
    const down = { arrowdown: 60, arrowup: -60 }[key];
    for (const text of down ? [notes, sheet] : []) text.scrollBy(0, down ?? 0);
    return Boolean(down);
  }

  return { node, show, send, takesKey, paste: (/** @type {string} */ text) => panel?.write?.(text) };
}
