// An amount being typed on the keypad, or cut from the rack. The server reads it: nothing here judges it.
import { buttonNode, el, fill, redraw, say } from "./dom.js";
import { chipNode } from "./felt.js";

/** @typedef {{cents: number, name: string, colour: string, chip: any}} RackChip */
/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {string} currency
 * @property {RackChip[]} rack
 * @property {{label: string, number: number}[]} handfuls
 * @property {boolean} in_chips
 * @property {string} same what is entered for "same as the bet", where that is allowed
 * @property {boolean} cancels
 */

const [LONGEST, MOST_CHIPS] = [60, 999];
/** @type {Record<string, number>} */
const FIVES = { pageup: 5, pagedown: -5 };
let likesRack = false;

/**
 * @param {Prompt} prompt
 * @param {import("./dom.js").Send} send
 */
export function createAmount(prompt, send) {
  const { rack, handfuls } = prompt;
  const [value, pad] = [el("output", "value"), el("div")];
  const node = el("div", "amount", el("div", "field", el("span", "asked", prompt.text), value), pad);
  let atRack = prompt.in_chips || (likesRack && rack.length > 0);
  let [typed, handful, picked] = ["", handfuls[0].number, -1];
  /** @type {number[][]} how many of each chip, after each cut */
  let cuts = [];
  const numbers = () => cuts[cuts.length - 1] ?? rack.map(() => 0);
  const hasChips = () => numbers().some(Boolean);

  function inWords() {
    if (!hasChips())
      return typed && (prompt.in_chips || typed.startsWith(prompt.currency) ? "" : prompt.currency) + typed;
    const groups = rack.map((chip, n) => ({ ...chip, number: numbers()[n] })).filter(({ number }) => number);
    // Where the chips are what is graded, adding them up is the trainee's work.
    if (prompt.in_chips) return groups.map(({ number, colour }) => `${number} ${colour}`).join(", ");
    const cents = groups.reduce((sum, each) => sum + each.cents * each.number, 0);
    return prompt.currency + (cents / 100).toLocaleString("en", { minimumFractionDigits: cents % 100 ? 2 : 0 });
  }

  /** Only what has changed is touched, so that the next tap finds its button still there. */
  function update() {
    fill(value, inWords());
    value.classList.toggle("long", inWords().length > 10);
    pad.querySelectorAll(".rack-chip").forEach((chip, n) => {
      chip.classList.toggle("picked", n === picked);
      chip.querySelector(".count")?.replaceChildren(numbers()[n] ? String(numbers()[n]) : "");
    });
    // It lies beside OK, and a stray tap must not throw away an amount that is begun.
    pad.querySelector(".same")?.toggleAttribute("disabled", Boolean(typed) || hasChips());
    pad.querySelectorAll(".handful").forEach((each, n) => {
      each.setAttribute("aria-pressed", String(handfuls[n].number === handful));
    });
  }

  /** @param {string} text */
  function write(text) {
    [typed, cuts] = [(typed + text).slice(0, LONGEST), []];
    update();
  }

  /**
   * @param {number} chip
   * @param {number} more
   */
  function cut(chip, more) {
    const next = numbers().map((number, n) => (n === chip ? Math.min(Math.max(number + more, 0), MOST_CHIPS) : number));
    if (next[chip] !== numbers()[chip]) cuts.push(next);
    typed = "";
    update();
  }

  function rubOut() {
    if (!cuts.pop()) typed = typed.slice(0, -1);
    update();
  }

  /** If it is asked for again, a mistyped amount is typed afresh, and a list of chips is kept to be mended. */
  function refused() {
    if (!prompt.in_chips) typed = "";
    update();
  }

  const give = () => send(hasChips() ? { command: "cut", numbers: numbers() } : { command: "enter", typed });
  const sizeInto = () => send({ command: "enter", typed: prompt.same });

  function turn() {
    likesRack = atRack = !atRack;
    draw();
  }

  function ends() {
    return [
      buttonNode({ label: "Delete", icon: "delete" }, rubOut, "bare delete"),
      rack.length > 0 && !prompt.in_chips && buttonNode({ label: atRack ? "Keypad" : "Rack" }, turn, "turn"),
      prompt.same && buttonNode({ label: "Same as the bet" }, sizeInto, "same"),
      prompt.cancels && buttonNode({ label: "Cancel", press: { command: "dismiss" } }, send, "cancel"),
      buttonNode({ label: "OK", main: true }, give, "ok"),
    ];
  }

  /**
   * @param {RackChip} chip
   * @param {number} n
   */
  function rackChip(chip, n) {
    const button = buttonNode({ label: `${chip.name} ${chip.colour}` }, () => cut(n, handful), "bare rack-chip");
    button.append(chipNode(chip.chip), el("span", "count"));
    return button;
  }

  /** @param {number} number */
  function hold(number) {
    handful = number;
    update();
  }

  function draw() {
    pad.className = atRack ? "rack" : "keypad";
    if (atRack) {
      const chips = el("div", "rack-chips", ...rack.map(rackChip));
      chips.style.setProperty("--across", String(Math.min(Math.max(Math.ceil(rack.length / 2), 3), 6)));
      const sizes = handfuls.map(({ label, number }) => buttonNode({ label, press: number }, hold, "handful"));
      redraw(pad, chips, el("div", "handfuls", ...sizes), el("div", "ends", ...ends()));
    } else {
      const keys = [..."123456789.0"].map((key) => buttonNode({ label: key, press: key }, write, "digit"));
      redraw(pad, ...keys, ...ends());
    }
    update();
  }

  /** @param {string} key */
  function cutByKey(key) {
    const along = { arrowleft: -1, arrowright: 1 }[key];
    const more = { ...FIVES, arrowup: Math.abs(handful), arrowdown: -Math.abs(handful) }[key];
    if (along) {
      picked = (Math.max(picked, along > 0 ? -1 : 0) + along + rack.length) % rack.length;
      atRack = true;
      draw();
      say(rack[picked].name);
    } else if (more && picked >= 0) {
      cut(picked, more);
    }
    return Boolean(along || more);
  }

  /**
   * @param {string} key
   * @param {boolean} isShortcut the page has a use for it, which holds until a colour is being spelt
   */
  function takesKey(key, isShortcut) {
    if (key === "enter") give();
    else if (key === "backspace") rubOut();
    else if (key === "delete") {
      typed = "";
      write("");
    } else if (key === prompt.same && !typed && !hasChips()) sizeInto();
    else if (key.length === 1 && (!isShortcut || (prompt.in_chips && typed))) write(key);
    else return rack.length > 0 && cutByKey(key);
    return true;
  }

  draw();
  return { node, takesKey, refused, write };
}
