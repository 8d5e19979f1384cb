// The instructor's page: which view is shown, and keeping it fresh.

import { ask, byId, redraw, tell } from "./parts.js";
import { openStudent } from "./student.js";
import { recordsView, roomView, termView } from "./views.js";

const FRESH_EVERY = { room: 2000, term: 15_000, records: 0 }; // milliseconds
const [view, trouble] = [byId("view"), byId("trouble")];
const projector = /** @type {HTMLInputElement} */ (byId("projector"));
let [shown, turn, timer, pressing] = ["", 0, 0, false];

/** @type {import("./views.js").Actions} */
const actions = {
  open: (student) => openStudent(student, refresh).catch((error) => tell(trouble, error)),
  change: (fields) => ask("change", fields, "POST").then(refresh, (error) => alert(`Not saved. ${error.message}`)),
};

/** @returns {keyof typeof FRESH_EVERY} */
function chosen() {
  const name = projector.checked ? "" : location.hash.slice(1);
  return name === "term" || name === "records" ? name : "room";
}

async function refresh() {
  const [name, mine] = [chosen(), ++turn];
  clearTimeout(timer);
  const data = await ask(name).catch((error) => error);
  if (mine !== turn) return;
  const failed = data instanceof Error;
  tell(trouble, failed ? data : (data.trouble ?? ""));
  const text = JSON.stringify(data);
  const waits = pressing && shown !== ""; // drawing again would lose a press that has begun
  if (!failed && text !== shown && !waits) {
    shown = text;
    if (name === "room") redraw(view, roomView(data, actions, projector.checked));
    else redraw(view, name === "term" ? termView(data, actions) : recordsView(data));
  }
  const again = failed || waits ? 1000 : FRESH_EVERY[name];
  if (again) timer = window.setTimeout(refresh, again);
}

/** The old view goes at once, so that no name stays on a projector while the server is slow. */
function turnTo() {
  shown = "";
  view.replaceChildren();
  sessionStorage.setItem("projector", projector.checked ? "yes" : "");
  document.body.classList.toggle("projector", projector.checked);
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === `#${chosen()}` ? "page" : "false");
  }
  refresh();
}

for (const kind of ["pointerdown", "pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(kind, () => {
    pressing = kind === "pointerdown";
  });
}
projector.checked = Boolean(sessionStorage.getItem("projector"));
projector.addEventListener("change", turnTo);
addEventListener("hashchange", turnTo);
turnTo();
