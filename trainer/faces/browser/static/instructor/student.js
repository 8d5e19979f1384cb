// One student: how they stand with each assignment, all that can be changed for them, and their faulty rounds.

import { ask, button, byId, changeList, el, isPressing, redraw, tell } from "./parts.js";
import { faultList } from "./replay.js";

/** @typedef {import("./types.js").Work} Work */
/** @typedef {(fields: Record<string, string>, done: string, question?: string) => Promise<void>} Changer */

const FRESH_EVERY = 2000; // milliseconds
const dialog = /** @type {HTMLDialogElement} */ (byId("student"));
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

/** @param {Work} work @param {"minutes" | "due"} kind @param {Changer} change */
function field(work, kind, change) {
  const given = work[kind];
  if (!given) return null;
  const input = Object.assign(el("input", kind), { defaultValue: given.value, maxLength: 60, autocomplete: "off" });
  Object.assign(input, kind === "minutes" ? { inputMode: "numeric", placeholder: "0" } : { placeholder: "YYYY-MM-DD" });
  input.dataset.name = `${kind} ${work.key}`;
  const form = el("form", "", el("label", "", given.label, input), el("button", "", "Set"));
  form.onsubmit = (event) => {
    event.preventDefault();
    change({ kind, assignment: work.key, attempt: work.attempt, typed: input.value }, `Saved for ${work.title}.`);
  };
  return form;
}

/** @param {Work} work @param {string} name @param {Changer} change */
function workRow(work, name, change) {
  const shown = { assignment: work.key, attempt: work.attempt };
  /** @param {string} kind @param {string} label @param {string} done @param {string} [question] */
  const action = (kind, label, done, question) =>
    button(`${kind} ${work.key}`, "", () => change({ kind, ...shown }, done, question), label);
  const closing = `Close ${name}'s attempt at ${work.title}? What is left counts as missed. This cannot be undone.`;
  const resit = `Let ${name} sit ${work.title} again? ${work.resitWarning}`.trim();
  const actions = el(
    "div",
    "actions",
    work.checkOff && !work.done && action("tick", "Tick off", `${work.title} is ticked off.`),
    work.checkOff && work.done && action("untick", "Take the tick back", "The tick is taken back."),
    work.mayResit && action("resit", "Give a resit", "The resit is given.", resit),
    work.attempt && action("close", "Close the attempt", "The attempt is closed.", closing),
    field(work, "minutes", change),
    field(work, "due", change),
  );
  const head = el("div", "spread", el("b", "", work.title), el("span", work.tone || "dim", work.text || "to do"));
  return el("li", "", head, work.notes && el("p", "dim", work.notes), actions);
}

/** @param {string} key @param {() => void} onChange */
export async function openStudent(key, onChange) {
  const [saving, trouble, news, body] = [el("p", "trouble"), el("p", "trouble"), el("p", "news"), el("div", "body")];
  /** @type {import("./types.js").Student} */
  let student = await ask("student", { key });
  let [busy, turn] = [false, 0];

  /** Draws what has changed since, unless a newer answer has come meanwhile. */
  async function refresh() {
    const mine = ++turn;
    const now = await ask("student", { key });
    if (mine !== turn || isPressing() || JSON.stringify(now) === JSON.stringify(student)) return;
    student = now;
    draw();
  }

  async function keepFresh() {
    if (!(dialog.open && body.isConnected)) return;
    if (!busy) await refresh().catch(() => {}); // the page beneath says when the server cannot be reached
    setTimeout(keepFresh, FRESH_EVERY);
  }

  /** @type {Changer} */
  async function change(fields, done, question) {
    if (busy || (question && !confirm(question))) return;
    busy = true;
    tell(news, "");
    tell(trouble, "");
    try {
      let reply = await ask("change", { student: key, ...fields }, "POST");
      if (reply.confirm && confirm(reply.confirm)) {
        reply = await ask("change", { student: key, ...fields, sure: "yes" }, "POST");
      }
      tell(news, reply.confirm ? "Nothing was changed." : [done, reply.more].filter(Boolean).join(" "));
      if (reply.code) news.append(el("code", "", reply.code));
      for (const input of body.querySelectorAll("input")) {
        if (input.dataset.name === `${fields.kind} ${fields.assignment}`) input.form?.reset();
      }
    } catch (error) {
      tell(trouble, error);
    }
    await refresh().catch((error) => tell(trouble, error));
    onChange();
    busy = false;
  }

  function draw() {
    tell(saving, student.trouble);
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
  dialog.replaceChildren(head, saving, trouble, news, body);
  dialog.showModal();
  setTimeout(keepFresh, FRESH_EVERY);
}
