// Keeps a page up with a race. The reply to a move brings the news too, and then nothing is asked.
import { fillIn } from "../board/text.js";
import { element } from "../elements.js";
import { get } from "../server.js";
import { clock, setText } from "./clock.js";

const TICK_MS = 100;
const ASK_AFTER_MS = 900;
// Once it is over, only a rematch is awaited.
const ASK_WHEN_OVER_MS = 2000;

const root = document.getElementById("race");
const data = JSON.parse(document.getElementById("race-data").textContent);
const live = (name) => document.querySelectorAll(`[data-live=${name}]`);
const say = (name, values) => fillIn(data.texts[name], values);
let { standing, names } = data;
let heardAt = performance.now();
let namedAt = roll(standing);
let askedAt = 0;
let isAsking = false;

/** It changes whenever someone joins or is removed. */
function roll({ racers, removed, phase }) {
  return `${racers} ${removed} ${phase === "lobby"}`;
}

function stage({ phase }) {
  return phase === "countdown" ? "running" : phase;
}

function hear(news) {
  const before = standing;
  // Two servers may be half a second apart, and a race never goes back.
  const order = ["lobby", "running", "over"];
  if (order.indexOf(stage(news)) < order.indexOf(stage(before))) return;
  standing = news;
  heardAt = performance.now();
  if (stage(news) !== stage(before) && "reloads" in root.dataset) location.reload();
  if (stage(news) !== stage(before) || news.removed !== before.removed) dispatchEvent(new Event("race:changed"));
  draw();
}

async function ask() {
  const patience = standing.phase === "over" ? ASK_WHEN_OVER_MS : ASK_AFTER_MS;
  if (isAsking || document.hidden || performance.now() - Math.max(askedAt, heardAt) < patience) return;
  isAsking = true;
  askedAt = performance.now();
  const news = await get(root.dataset.url);
  if (news?.phase) hear(news);
  isAsking = false;
}

async function refreshNames() {
  const wanted = roll(standing);
  if (wanted === namedAt || !(live("names").length || live("leaders").length)) return;
  namedAt = wanted;
  const fresh = await get(root.dataset.namesUrl);
  if (fresh) names = fresh;
  else namedAt = "";
  drawNames();
}

function drawNames() {
  for (const list of live("names")) {
    const rows = Object.entries(names).map(([seat, name]) => {
      const row = element("li", "", element("bdi", "", name));
      if ("removes" in list.dataset && seat !== root.dataset.seat) row.append(removeButton(seat, name));
      return row;
    });
    list.replaceChildren(...rows);
  }
}

function removeButton(seat, name) {
  const button = Object.assign(element("button", "plain", "×"), { name: "remove", value: seat });
  button.setAttribute("form", "host");
  button.setAttribute("aria-label", say("remove", { name }));
  return button;
}

function draw() {
  const { mode, total, goal, racers, leaders, scores, rematch } = standing;
  for (const part of document.querySelectorAll("[data-mode]")) part.hidden = part.dataset.mode !== mode;
  live("racers").forEach((part) => setText(part, racers));
  live("total").forEach((part) => setText(part, say(total >= goal ? "built" : "tower", { total, goal })));
  live("tower").forEach((part) => drawTower([...part.children], goal ? total / goal : 0));
  const placeOf = (score) => 1 + scores.filter((other) => other > score).length;
  live("place").forEach((part) => setText(part, say("place", { place: placeOf(Number(root.dataset.score)), racers })));
  for (const list of live("leaders")) {
    const rows = leaders.map(([seat, score]) => {
      const place = placeOf(score);
      return element("li", "", element("span", `rank rank-${place}`, place), element("bdi", "", names[seat] ?? "…"), element("span", "", score));
    });
    list.replaceChildren(...rows);
  }
  for (const form of rematch ? live("rematch") : []) Object.assign(form, { hidden: false, action: `${root.dataset.racesUrl}${rematch}/` });
  refreshNames();
}

function drawTower(disks, share) {
  disks.forEach((disk, index) => {
    const below = disks.length - 1 - index;
    const built = Math.min(1, Math.max(0, share * disks.length - below));
    disk.style.setProperty("--size", index + 1);
    disk.style.setProperty("--built", built);
    disk.classList.toggle("built", built === 1);
  });
}

function tick() {
  const since = performance.now() - heardAt;
  const toStart = standing.ms_to_start - since;
  const shown = toStart > 0 ? Math.ceil(toStart / 1000) : clock(Math.max(0, standing.ms_left + toStart));
  live("clock").forEach((part) => setText(part, shown));
  ask();
}

addEventListener("race:heard", ({ detail }) => hear(detail));
drawNames();
draw();
setInterval(tick, TICK_MS);
