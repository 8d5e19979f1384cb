// A faulty round on the felt, step by step. It fills the screen, and names nobody unless asked to.

import { createFelt } from "../felt.js";
import { ask, button, byId, el, redraw, tell } from "./parts.js";

/** @typedef {import("./types.js").Fault} Fault */

const dialog = /** @type {HTMLDialogElement} */ (byId("replay"));
const table = el("div", "table");
const felt = createFelt(table, { onMark() {} });
const MARKS = /** @type {Record<string, string>} */ ({ fault: "wrong", slip: "a slip", right: "right" });

/** @param {Fault} fault @param {boolean} nameless */
async function open(fault, nameless) {
  /** @type {import("./types.js").Replay} */
  const { title, steps } = await ask("replay", { run: fault.run, position: String(fault.position) });
  const [head, words, controls] = [el("header", ""), el("div", "words"), el("div", "controls")];
  let [at, named, told] = [0, false, false];

  /** Each step is shown first as the student saw it, so that a class can be asked what comes next. */
  function go(/** @type {number} */ step, tells = false) {
    if (step < 0 || step >= steps.length) return;
    [at, told] = [step, tells || steps[step].result !== "fault"];
    draw();
  }
  const next = () => (told ? go(at + 1) : go(at, true));

  function toggleName() {
    named = !named;
    draw();
  }

  function draw() {
    const step = steps[at];
    const naming = nameless ? [] : [button("name", "", toggleName, named ? "Hide the name" : "Show the name")];
    const close = button("close", "", () => dialog.close(), "Close");
    redraw(head, [el("h2", "", named ? `${fault.name} · ${title}` : title), el("div", "buttons", ...naming, close)]);
    table.hidden = !step.picture;
    if (step.picture) felt.show((!told && step.before) || step.picture);
    const said = step.paragraphs.map(({ heading, text }) => el("p", "", heading && el("b", "", `${heading} `), text));
    words.className = `words ${told ? step.result : ""}`;
    words.replaceChildren(
      el("p", "dim", `Step ${at + 1} of ${steps.length}`),
      el("p", "", step.ask),
      ...(told ? said : [el("p", "", el("b", "", "This is where it went wrong. "), "What is due?")]),
    );
    const dots = steps.map(({ result }, n) => {
      const dot = button(`step ${n}`, `dot ${result}`, () => go(n), result === "fault" ? "✕" : String(n + 1));
      dot.setAttribute("aria-label", `Step ${n + 1}, ${MARKS[result] ?? "not graded"}`);
      if (n === at) dot.setAttribute("aria-current", "step");
      return dot;
    });
    const [row, back] = [el("div", "dots", ...dots), button("back", "", () => go(at - 1, true), "Back")];
    const on = button("next", "main", next, told ? "Next" : "Show what happened");
    back.setAttribute("aria-disabled", String(at === 0));
    on.setAttribute("aria-disabled", String(told && at === steps.length - 1));
    redraw(controls, [back, row, on]);
    dots[at].scrollIntoView({ block: "nearest", inline: "center" });
  }

  dialog.onkeydown = (event) => {
    // A presenter's clicker sends the page keys.
    if (["ArrowRight", "PageDown"].includes(event.key)) next();
    else if (["ArrowLeft", "PageUp"].includes(event.key)) go(at - 1, true);
    else return;
    event.preventDefault();
  };
  words.setAttribute("aria-live", "polite");
  dialog.replaceChildren(head, table, words, controls);
  dialog.showModal();
  go(0);
  /** @type {HTMLElement} */ (controls.lastElementChild).focus();
}

/** @param {Fault[]} faults @param {{nameless?: boolean, ofOne?: boolean, trouble: HTMLElement}} how */
export function faultList(faults, { nameless = false, ofOne = false, trouble }) {
  const lines = faults.map((fault) => {
    const who = nameless || ofOne ? [] : [fault.name];
    const line = button(
      `${fault.run} ${fault.position}`,
      "fault",
      () => open(fault, nameless).catch((error) => tell(trouble, error)),
      el("b", "", fault.what, fault.exam && el("span", "tag", "exam")),
      el("span", "dim", [...who, fault.where, fault.when].join(" · ")),
      el("span", "go", "Replay"),
    );
    return el("li", "", line);
  });
  return lines.length ? el("ul", "faults", ...lines) : el("p", "dim", "None.");
}
