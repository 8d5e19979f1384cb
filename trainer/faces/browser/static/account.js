// Signing out: in every tab of this browser at once, and even while the server is out of reach.
const tabs = new BroadcastChannel("dealer-trainer");
const SIGN_IN_SECONDS = 12 * 3600;

/** Has the other tabs forget whoever they show. */
export function tellTabs() {
  tabs.postMessage("signed-out");
}

/** Takes the student's name and work off the page, which then never opens a table by itself. */
export function forgetStudent() {
  const main = Object.assign(document.createElement("main"), { className: "sheet" });
  const heading = Object.assign(document.createElement("h1"), { textContent: "You are signed out" });
  const again = Object.assign(document.createElement("a"), { href: "/", textContent: "Go to the start" });
  main.append(heading, again);
  // The server may be down, so the look cannot come from a file.
  main.style.cssText = "margin: auto; text-align: center; font: 18px/2.6 system-ui, sans-serif";
  again.style.cssText = "display: block; color: #f0cd6b";
  const body = document.createElement("body");
  body.style.cssText = "display: flex; height: 100vh; margin: 0; color: #f4f1e8; background: #073a22";
  body.append(main);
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
