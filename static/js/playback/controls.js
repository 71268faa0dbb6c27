// The controls of playback. Steps are BigInt throughout: a 64-disk solution passes 2^53.
import { Drawing } from "../board/drawing.js";
import { addressWith, setInAddress } from "./address.js";
import { Frames } from "./frames.js";
import { toggleFullScreen } from "./full-screen.js";

// What Slower and Faster step through. The interval's field takes anything between.
const SPEEDS_MS = [100, 200, 350, 600, 1000, 1500, 2000, 3000];

const byId = (id) => document.getElementById(id);
const [root, scrubber, interval, message] = ["player", "scrubber", "interval", "playback-message"].map(byId);
const control = (name) => root.querySelector(`[data-do="${name}"]`);
const drawing = new Drawing(byId("board"));
const length = BigInt(root.dataset.length);
const stops = BigInt(scrubber.max) || 1n;
const frames = new Frames(length, root.dataset.offline);

// `wanted` runs ahead of `shown` while a frame is on its way, so quick presses add up.
let shown = BigInt(root.dataset.step);
let wanted = shown;
let ms = Number(interval.value);
let playing = false;
let timer = null;
let turn = 0;

/** Show the frame that `coming` gives, unless another has been asked for since. */
async function arrive(coming) {
  const mine = ++turn;
  clearTimeout(timer);
  try {
    const frame = await coming;
    if (mine !== turn) return;
    show(frame);
    if (shown === length) setPlaying(false);
    if (playing) timer = setTimeout(() => go(shown + 1n), ms);
  } catch (error) {
    if (mine !== turn) return;
    wanted = shown;
    keepInAddress();
    setPlaying(false);
    message.textContent = error.message;
  }
}

function go(step) {
  wanted = step < 0n ? 0n : step > length ? length : step;
  keepInAddress();
  arrive(frames.at(wanted));
}

function show({ step, position, slots }) {
  const neighbour = step - shown === 1n || shown - step === 1n;
  drawing.show(position, { ms: neighbour ? Math.min(400, playing ? ms * 0.8 : 400) : 0 });
  const moved = step !== shown;
  shown = wanted = step;
  root.dataset.step = step;
  keepInAddress();
  for (const slot of document.querySelectorAll("[data-slot]")) slot.innerHTML = slots[slot.dataset.slot];
  for (const row of document.querySelectorAll("[data-first]")) {
    const current = BigInt(row.dataset.first) <= step && step <= BigInt(row.dataset.last);
    row.setAttribute("aria-current", current ? "step" : "false");
  }
  showPlace();
  if (moved) root.dispatchEvent(new Event("playback:moved"));
}

function showPlace() {
  for (const row of document.querySelectorAll('.scrolls tr[aria-current="step"]')) {
    const box = row.closest(".scrolls");
    box.scrollTop += row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }
  // Rounded up, as the step for a stop is rounded down, so that the scrubber stays where it is put.
  scrubber.value = length ? (shown * stops + length - 1n) / length : 0;
  scrubber.setAttribute("aria-valuetext", root.querySelector(".caption strong").textContent);
}

function setPlaying(value) {
  playing = value;
  const [on, off] = (playing ? ["pause", "play"] : ["play", "pause"]).map(control);
  const hadFocus = document.activeElement === off;
  [on.hidden, off.hidden] = [false, true];
  if (hadFocus) on.focus({ preventScroll: true });
  // A screen reader could not keep up with running playback.
  root.querySelector(".caption").setAttribute("aria-live", playing ? "off" : "polite");
}

function pauseAt(step) {
  setPlaying(false);
  message.textContent = "";
  go(step);
}

function keepInAddress() {
  setInAddress({ step: wanted, interval: ms !== 1000 && ms });
}

const actions = {
  stop: () => pauseAt(0n),
  back: () => pauseAt(wanted - 1n),
  forward: () => pauseAt(wanted + 1n),
  pause: () => pauseAt(shown),
  slower: () => setSpeed(SPEEDS_MS.find((speed) => speed > ms) ?? ms),
  faster: () => setSpeed(SPEEDS_MS.filter((speed) => speed < ms).pop() ?? ms),
  fill: () => toggleFullScreen(root.querySelector(".screen"), control("fill")),
  play() {
    setPlaying(true);
    message.textContent = "";
    go(wanted === length ? 0n : wanted + 1n);
  },
};

addEventListener("click", (event) => {
  const pressed = event.target.closest("[data-do], [data-go]");
  if (!pressed) return;
  event.preventDefault();
  if (pressed.dataset.do) actions[pressed.dataset.do]();
  else pauseAt(BigInt(pressed.dataset.go));
});

// The links act as buttons from here on, so Space must press them too.
for (const link of root.querySelectorAll("a[data-do]")) {
  link.setAttribute("role", "button");
  link.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    link.click();
  });
}

scrubber.addEventListener("input", () => pauseAt((BigInt(scrubber.value) * length) / stops));

byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  if (document.activeElement === interval || !byId("step").value.trim()) return;
  setPlaying(false);
  message.textContent = "";
  arrive(frames.typed(byId("step").value)).then(() => {
    // The move may be the one already on the board, with the list left at another page.
    if (!message.textContent) root.dispatchEvent(new Event("playback:moved"));
  });
});

interval.addEventListener("change", () => {
  const typed = interval.value === "" ? ms : Math.round(Number(interval.value));
  setSpeed(typed);
});

function setSpeed(asked) {
  ms = Math.min(Math.max(asked, Number(interval.min)), Number(interval.max));
  interval.value = ms;
  sayIfClamped(asked);
  showSpeed();
  go(wanted);
}

/** They stay focusable at the ends, so that a keyboard does not lose its place. */
function showSpeed() {
  control("slower").setAttribute("aria-disabled", ms >= Number(interval.max));
  control("faster").setAttribute("aria-disabled", ms <= Number(interval.min));
}

function sayIfClamped(asked) {
  const text = interval.dataset.clamped.replace("{ms}", ms.toLocaleString("en"));
  byId("interval-message").textContent = asked !== ms ? text : "";
}

// A review's list of moves is paged by links, which were made when the board was at another step.
for (const link of document.querySelectorAll(".pages a")) {
  link.addEventListener("click", () => {
    const page = new URL(link.href).searchParams.get("page");
    link.href = addressWith({ page });
  });
}

scrubber.hidden = byId("interval-field").hidden = false;
sayIfClamped(Number(new URL(location).searchParams.get("interval") ?? ms) || ms);
setPlaying(false);
showSpeed();
showPlace();
root.dataset.ready = "";
