// What this tab keeps for its pages. It goes as soon as a page belongs to someone else.

const PREFIX = "hanoi:place:";
const OWNER = "hanoi:place-owner";
const CARRIED = "hanoi:place-carried";
const ORDER = "hanoi:place-order";
const SENT = "hanoi:place-sent";
// It alone outlasts a session, until its person or another signs in.
const INTERRUPTED = "hanoi:interrupted";
// As many pages as a browser's Back button remembers.
const MOST_PAGES = 50;

/** Storage can be full or forbidden, and every page must work without it. */
function quietly(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const read = (key) => quietly(() => JSON.parse(sessionStorage.getItem(key)));
const remove = (key) => quietly(() => sessionStorage.removeItem(key));

function write(key, value) {
  return quietly(() => {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  });
}

export function forgetAll() {
  const keys = quietly(() => Object.keys(sessionStorage)) ?? [];
  keys.filter((key) => key.startsWith("hanoi:place")).forEach(remove);
}

export function claim(owner) {
  if (read(OWNER) !== owner) forgetAll();
  write(OWNER, owner);
  noteAtDevice(owner);
}

// A page from Firefox's memory can see an old copy of the tab's storage, but not of the device's.
export const noteAtDevice = (owner) => quietly(() => localStorage.setItem(OWNER, owner));
export const isAtDevice = (owner) => quietly(() => localStorage.getItem(OWNER)) === owner;

export const isClaimedBy = (owner) => read(OWNER) === owner;
export const kept = (id) => read(PREFIX + id);
export const forget = (id) => remove(PREFIX + id);

/** Say whether the page was kept. Older pages make room for it. */
export function keep(id, page) {
  const older = (read(ORDER) ?? []).filter((other) => other !== id);
  while (older.length >= MOST_PAGES) forget(older.shift());
  let fits = write(PREFIX + id, page);
  while (!fits && older.length) {
    forget(older.shift());
    fits = write(PREFIX + id, page);
  }
  if (!fits) forget(id);
  write(ORDER, [...older, id]);
  return Boolean(fits);
}

/** Tell the next page that it is this one again, though its history entry is new. */
export function carry(id) {
  write(CARRIED, { id, path: location.pathname });
}

export function takeCarried() {
  const carried = read(CARRIED);
  remove(CARRIED);
  return carried?.path === location.pathname ? carried.id : null;
}

export function changeAll(change) {
  for (const id of read(ORDER) ?? []) {
    const page = kept(id);
    if (page) write(PREFIX + id, change(page));
  }
}

export const noteSent = (form) => write(SENT, form);

export function takeSent() {
  const sent = read(SENT);
  remove(SENT);
  return sent;
}

export const interrupted = () => read(INTERRUPTED);
export const keepInterrupted = (form) => write(INTERRUPTED, form);
export const forgetInterrupted = () => remove(INTERRUPTED);
