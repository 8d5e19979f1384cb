// One student: how they stand with each assignment, all that can be changed for them, and their faulty rounds.

import { ask, button, byId, changeList, el, redraw, tell } from "./parts.js";
import { faultList } from "./replay.js";

/** @typedef {import("./types.js").Work} Work */
/** @typedef {(fields: Record<string, string>, done: string, question?: string) => Promise<void>} Changer */

const dialog = /** @type {HTMLDialogElement} */ (byId("student"));
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

/** @param {Work} work @param {"minutes" | "due"} kind @param {Changer} change */
function field(work, kind, change) {
  const given = work[kind];
  if (!given) return null;
  const input = Object.assign(el("input", kind), { value: given.value, maxLength: 60, autocomplete: "off" });
  Object.assign(input, kind === "minutes" ? { inputMode: "numeric", placeholder: "0" } : { placeholder: "YYYY-MM-DD" });
  input.dataset.name = `${kind} ${work.key}`;
  const form = el("form", "", el("label", "", given.label, input), el("button", "", "Set"));
  form.onsubmit = (event) => {
    event.preventDefault();
    change({ kind, assignment: work.key, typed: input.value }, `Saved for ${work.title}.`);
  };
  return form;
}

/** @param {Work} work @param {string} name @param {Changer} change */
function workRow(work, name, change) {
  /** @param {string} kind @param {string} label @param {string} done @param {string} [question] */
  const action = (kind, label, done, question) =>
    button(`act ${work.key}`, "", () => change({ kind, assignment: work.key }, done, question), label);
  const closing = `Close ${name}'s attempt at ${work.title}? What is left counts as missed. This cannot be undone.`;
  const actions = el(
    "div",
    "actions",
    work.checkOff && !work.done && action("tick", "Tick off", `${work.title} is ticked off.`),
    work.checkOff && work.done && action("untick", "Take the tick back", "The tick is taken back."),
    work.mayResit && action("resit", "Give a resit", "The resit is given.", `Let ${name} sit ${work.title} again?`),
    work.mayClose && action("close", "Close the attempt", "The attempt is closed.", closing),
    field(work, "minutes", change),
    field(work, "due", change),
  );
  const head = el("div", "spread", el("b", "", work.title), el("span", work.tone || "dim", work.text || "to do"));
  return el("li", "", head, work.notes && el("p", "dim", work.notes), actions);
}

/** @param {string} key @param {() => void} onChange */
export async function openStudent(key, onChange) {
  const [trouble, news, body] = [el("p", "trouble"), el("p", "news"), el("div", "body")];
  /** @type {import("./types.js").Student} */
  let student = await ask("student", { key });
  let busy = false;

  /** @type {Changer} */
  async function change(fields, done, question) {
    if (busy || (question && !confirm(question))) return;
    busy = true;
    tell(news, "");
    tell(trouble, "");
    try {
      const { code } = await ask("change", { student: key, ...fields }, "POST");
      tell(news, done);
      if (code) news.append(el("code", "", code));
      student = await ask("student", { key });
      draw();
      onChange();
    } catch (error) {
      tell(trouble, error);
    }
    busy = false;
  }

  function draw() {
    redraw(body, [
      el("h3", "", "Assignments"),
      el("ul", "work", ...student.work.map((work) => workRow(work, student.name, change))),
      el("h3", "", "Changes"),
      changeList(student.changes),
      el("h3", "", "Faulty rounds, the latest first"),
      faultList(student.faults, { ofOne: true, trouble }),
    ]);
  }

  const question = `Replace ${student.name}'s code? The old one stops working, and they are signed out.`;
  const reset = () => change({ kind: "code" }, "The new code is shown only this once: ", question);
  const name = Object.assign(el("h2", "", student.name), { id: "student-name" });
  const close = Object.assign(
    button("close", "", () => dialog.close(), "Close"),
    { autofocus: true },
  );
  const head = el("header", "", el("div", "", name, el("p", "dim", student.about)));
  head.append(button("code", "", reset, "Reset the code"), close);
  trouble.setAttribute("role", "alert");
  news.setAttribute("role", "status");
  trouble.hidden = news.hidden = true;
  draw();
  dialog.replaceChildren(head, trouble, news, body);
  dialog.showModal();
}
