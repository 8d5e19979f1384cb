// The sign-in page. It works without this script, except for a slip's QR code.
import { tellTabs } from "./account.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const code = /** @type {HTMLInputElement} */ (document.getElementById("code"));

function useScannedPass() {
  const value = location.hash.slice(1);
  if (location.pathname !== "/slip" || !value) return;
  history.replaceState(null, "", "/");
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "pass", value }));
  form.submit();
}

// Anywhere else, this page is shown only when nobody is signed in.
if (location.pathname !== "/slip" && !document.getElementById("trouble")) tellTabs();
// The browser's history must not keep a code that was refused, as it may be one letter from right.
if (document.getElementById("trouble")) history.replaceState(null, "", "/");
addEventListener("pagehide", () => {
  code.value = "";
});
code.setSelectionRange(code.value.length, code.value.length);
addEventListener("hashchange", useScannedPass);
useScannedPass();
