// The service worker. The network always comes first, so an upgrade shows at the next load. It stores
// no page as it was served, only the copies that the server makes for it, with nobody's details.

const CACHE_PREFIX = "hanoi-";
// A copy needs the scripts of its own version, so each version has a cache. Older ones serve
// the levels that have not been opened since an upgrade.
const VERSIONS_KEPT = 3;
const OFFLINE_PAGE = "/offline/";
const SIGN_OUT = "/accounts/logout/";
const LANGUAGE_SWITCH = "/accounts/language/";
const LEVEL_PAGE = /^\/levels\/[\w-]+\/$/;
// Wi-Fi that is joined but dead neither answers nor fails.
const PATIENCE_MS = 6000;
// A busy server queues a form for 3 s longer than a page.
const FORM_PATIENCE_MS = 9000;
const SERVER_FAILURES = [502, 503, 504];
// Kept files are given only while a kept page may be loading. Other pages' files pass straight by.
const LOADING_MS = 20_000;
let gaveCopyAt = 0;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = request.mode === "navigate";
  // A launch from an LMS must tell a window from a frame, and a request that is passed on does not say.
  if (origin !== location.origin || pathname.startsWith("/lti/")) return;
  if (request.method !== "GET") {
    if (isPage && pathname === SIGN_OUT) event.respondWith(withStandIn(request, OFFLINE_PAGE, FORM_PATIENCE_MS));
    if (isPage && pathname === LANGUAGE_SWITCH) backToTheLevel(event);
  } else if (pathname.startsWith("/static/") && Date.now() - gaveCopyAt < LOADING_MS) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  } else if (isPage && (LEVEL_PAGE.test(pathname) || ["/", OFFLINE_PAGE].includes(pathname))) {
    event.respondWith(withStandIn(request, pathname, PATIENCE_MS));
  } else if (isPage) {
    event.respondWith(fetch(request).catch(offlinePage));
  }
});

// One at a time, so that forgetting the last player's copy cannot overtake keeping this one's.
let chores = Promise.resolve();
addEventListener("message", (event) => {
  const { data } = event;
  chores = chores.then(() => (data.forget ? forget(data.forget) : keep(data))).catch(() => {});
  event.waitUntil(chores);
});

async function withStandIn(request, path, patienceMs) {
  const fresh = fetch(request).catch(() => null);
  const copy = (await kept(path)) ?? (await kept(OFFLINE_PAGE));
  if (!copy) return (await fresh) ?? Response.error();
  const response = await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patienceMs))]);
  // A server that is only busy sends a page that comes again by itself.
  const isBusy = response?.headers.get("X-Hanoi-Busy") === "busy";
  if (response && (isBusy || !SERVER_FAILURES.includes(response.status))) return response;
  gaveCopyAt = Date.now();
  return copy;
}

/** A level's page has no room for offline/forms.js, which keeps other pages' forms from failing. */
function backToTheLevel(event) {
  const { referrer } = event.request;
  if (!referrer || !LEVEL_PAGE.test(new URL(referrer).pathname)) return;
  event.respondWith(fetch(event.request).catch(() => Response.redirect(referrer, 303)));
}

async function offlinePage() {
  gaveCopyAt = Date.now();
  return (await kept(OFFLINE_PAGE)) ?? Response.error();
}

async function newestFirst() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

async function kept(path) {
  for (const cacheName of await newestFirst()) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return null;
}

/** The files go first, so that no page is kept without its scripts. */
async function keep({ keep: path, version, files, url, listUrl }) {
  const cache = await caches.open(CACHE_PREFIX + version);
  await Promise.all([...new Set(files)].map((file) => store(cache, file, file)));
  await store(cache, OFFLINE_PAGE, listUrl);
  await store(cache, path, url);
  for (const name of (await newestFirst()).slice(VERSIONS_KEPT)) await caches.delete(name);
}

/** A source's address names all that it depends on, so the same address is never fetched twice. */
async function store(cache, path, source) {
  const stored = await cache.match(path, { ignoreVary: true });
  if (stored?.headers.get("X-Kept-From") === source) return;
  const response = await fetch(source, { redirect: "error" });
  if (!response.ok) throw new Error(`${source} is not there to keep`);
  const headers = new Headers(response.headers);
  headers.set("X-Kept-From", source);
  await cache.put(path, new Response(await response.blob(), { headers }));
}

async function forget(path) {
  for (const name of await newestFirst()) await (await caches.open(name)).delete(path, { ignoreVary: true });
}
