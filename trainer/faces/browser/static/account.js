// Signing out: in every tab of this browser at once, and even while the server is out of reach.
import { buttonNode, el } from "./dom.js";

const tabs = new BroadcastChannel("dealer-trainer");
const SIGN_IN_SECONDS = 12 * 3600;

/** Has the other tabs forget whoever they show. */
export function tellTabs() {
  tabs.postMessage("signed-out");
}

/** Takes the student's name and work off the page, which then never opens a table by itself. */
export function forgetStudent() {
  const heading = el("h1", "headline", "You are signed out");
  const again = buttonNode({ label: "Sign in again", main: true }, () => location.assign("/"));
  const curtain = el("div", "", el("div", "card", heading, el("p", "", "You will need your code to go on."), again));
  curtain.id = "curtain";
  const body = el("body", "", curtain);
  [document.body, document.title] = [body, "Signed out"];
}

/**
 * @param {() => string} who names the sign-in that this page belongs to
 * @param {() => void} hangUp
 * @returns {() => Promise<void>} signs out
 */
export function watchAccount(who, hangUp) {
  function leave() {
    hangUp();
    forgetStudent();
  }

  async function signOut() {
    // A script cannot remove the sign-in's own cookie. The server ends a sign-in that arrives with this one beside it.
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs TLS
    document.cookie = `dealer-out-${who()}=yes; max-age=${SIGN_IN_SECONDS}; path=/; samesite=lax`;
    tellTabs();
    leave();
    const reply = await fetch(`/sign-out?who=${who()}`, { method: "POST", keepalive: true }).catch(() => null);
    if (reply?.ok) location.replace("/");
  }

  tabs.onmessage = leave;
  return signOut;
}
