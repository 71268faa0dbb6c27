// Keeps a form that cannot get through on its page, and away from the browser's error page.

// Long enough for the same press to be made again.
const TRUST_MS = 2000;
const notice = Object.assign(document.createElement("p"), { className: "notice error not-sent" });
notice.setAttribute("role", "alert");
let reachedAt = 0;

export function sayNotSent(form) {
  if (notice.isConnected) return;
  notice.textContent = form.dataset.notSent ?? document.getElementById("working").dataset.notSent;
  document.querySelector("main").append(notice);
}

export const takeBackNotice = () => notice.remove();

/** A laptop with no network still reaches a server of its own. */
async function sendIfReachable(form, button) {
  if (await fetch("/healthz").catch(() => null)) {
    reachedAt = Date.now();
    button.click();
    return;
  }
  sayNotSent(form);
}

function holdIfOffline(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !submitter || form.method !== "post") return;
  notice.remove();
  if (navigator.onLine || Date.now() - reachedAt < TRUST_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  sendIfReachable(form, submitter);
}

// After a form's own scripts, and before those that note it as sent. Signing out, in the header, needs no network.
document.querySelector("main").addEventListener("submit", holdIfOffline);
document.getElementById("language-switch")?.addEventListener("submit", holdIfOffline, true);
for (const change of ["online", "pointerdown", "input"]) addEventListener(change, takeBackNotice);
