// Says "Working…" while a request is slow, and repeats one that a busy server turned away.

const SHOW_AFTER_MS = 700;
const PROGRESS_EVERY_SECONDS = 1;
// A visitor who stops a form's loading leaves no event behind. A proxy gives up after this long.
const LONGEST_FORM_MS = 180_000;
// Longer than a request can wait in the server's slowest queue.
const LONGEST_TRY_MS = 35_000;
const banner = document.getElementById("working");
const jobs = new Map();

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

/** Bad Wi-Fi can leave a request unanswered for minutes. */
export function givingUp(ms = 4000) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

function begin(job) {
  if (jobs.has(job)) return;
  jobs.set(job, setTimeout(() => (banner.textContent = banner.dataset.text), SHOW_AFTER_MS));
}

export function end(job) {
  clearTimeout(jobs.get(job));
  jobs.delete(job);
  if (!jobs.size) banner.textContent = "";
}

/** As `fetch`, but it waits out a busy server for as long as the reply is wanted. */
export async function patientFetch(url, options, isWanted = () => true) {
  const job = Symbol();
  const tryOnce = () => fetch(url, { ...options, signal: options?.signal ?? givingUp(LONGEST_TRY_MS) });
  begin(job);
  try {
    let response = await tryOnce();
    while (response.headers.has("X-Hanoi-Busy")) {
      await pause(response.headers.get("Retry-After"));
      if (!isWanted()) break;
      response = await tryOnce();
    }
    return response;
  } finally {
    end(job);
  }
}

async function followProgress(form, url) {
  await pause(PROGRESS_EVERY_SECONDS);
  if (!jobs.has(form)) return;
  const reply = await fetch(url).catch(() => null);
  const words = reply?.status === 200 && !reply.redirected && (await reply.text());
  if (words && jobs.has(form)) banner.textContent = words;
  followProgress(form, url);
}

/** Call this as a form is sent. `data-progress` is an address that says how far it has come. */
export function formSent(form) {
  if (jobs.has(form)) return;
  begin(form);
  setTimeout(() => end(form), LONGEST_FORM_MS);
  if (form.dataset.progress) followProgress(form, form.dataset.progress);
}

export const isBusy = (xhr) => xhr.getAllResponseHeaders().includes("x-hanoi-busy");

export function watchRequests() {
  addEventListener("pageshow", ({ persisted }) => persisted && [...jobs.keys()].forEach(end));
  // A poll has no event behind it. Nobody is waiting for it, and the next one comes anyway.
  let latest = null;
  addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: { elt, triggeringEvent } } }) => {
    if (!triggeringEvent) return;
    latest = xhr;
    begin(xhr);
    xhr.addEventListener("loadend", async () => {
      if (isBusy(xhr)) {
        await pause(xhr.getResponseHeader("Retry-After"));
        if (latest === xhr && elt.isConnected) htmx.trigger(elt, triggeringEvent.type);
      }
      // A moment later, so that the banner stays up from one try to the next.
      setTimeout(() => end(xhr));
    });
  });
  // As a plain link, it leads to a page that says what is wrong.
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    addEventListener(failure, ({ detail: { requestConfig } }) => requestConfig.boosted && requestConfig.elt.href && location.assign(requestConfig.elt.href));
  }
  addEventListener("htmx:beforeOnLoad", (event) => {
    if (jobs.has(event.detail.xhr) && isBusy(event.detail.xhr)) event.preventDefault();
  });
}
