// Keeps a page up with a race. The reply to a move brings the news too, and then nothing is asked.
import { fillIn } from "../messages.js";
import { element } from "../elements.js";
import { get } from "../server.js";
import { givingUp, pause } from "../working.js";
import { clock, setText } from "./clock.js";
import { mountHostForm } from "./host.js";
import "./twice.js";

const TICK_MS = 100;
const ASK_AFTER_MS = 900;
// Once it is over, only a rematch is awaited.
const ASK_WHEN_OVER_MS = 2000;
const STALE_AFTER_MS = 5000;

const root = document.getElementById("race");
const data = JSON.parse(document.getElementById("race-data").textContent);
const live = (name) => document.querySelectorAll(`[data-live=${name}]`);
const say = (name, values) => fillIn(data.texts[name], values);
let { standing, names } = data;
let heardAt = performance.now();
let namedAt = roll(standing);
let askedAt = 0;
let isAsking = false;
let isUnanswered = false;
let isLeaving = false;
const hostForm = document.getElementById("host");
const followSettings = hostForm && mountHostForm(hostForm, standing);

/** It changes whenever the names that this page shows may have. */
function roll({ racers, removed, real_names: realNames }) {
  const showsOthers = live("names").length || live("leaders").length;
  return showsOthers ? `${realNames} ${racers} ${removed}` : String(realNames);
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
  followSettings?.(news);
  if ("projects" in root.dataset) {
    if (news.rematch && !data.standing.rematch) return followRematch(news.rematch);
    if (stage(news) !== stage(before)) drawAfresh();
  }
  if (news.removed < before.removed && "awaitsReturn" in root.dataset) drawAfresh();
  if (stage(news) !== stage(before) || news.removed !== before.removed) dispatchEvent(new Event("race:changed"));
  draw();
}

async function drawAfresh() {
  if (!(await mayLeaveFor(location.href))) return;
  // A rematch may be called while it loads. One that is opened later stays on its own result.
  history.replaceState({ ...history.state, isFollowing: true }, "");
  location.reload();
}

async function followRematch(code) {
  const address = `${root.dataset.racesUrl}${code}/projector/`;
  if (await mayLeaveFor(address)) location.assign(address);
}

/** Wait until the page can be had, since nobody is at a projector to leave an error page. */
async function mayLeaveFor(address) {
  if (isLeaving) return false;
  isLeaving = true;
  const answers = () => fetch(address, { method: "HEAD", signal: givingUp() }).then(({ status }) => status < 500, () => false);
  while (!(await answers())) await pause(ASK_AFTER_MS / 1000);
  return true;
}

async function ask() {
  const patience = standing.phase === "over" ? ASK_WHEN_OVER_MS : ASK_AFTER_MS;
  if (isAsking || document.hidden || performance.now() - Math.max(askedAt, heardAt) < patience) return;
  isAsking = true;
  askedAt = performance.now();
  const news = await get(root.dataset.url);
  isUnanswered = !news?.phase;
  if (news?.phase) hear(news);
  isAsking = false;
}

async function refreshNames() {
  const wanted = roll(standing);
  if (wanted === namedAt) return;
  namedAt = wanted;
  const fresh = await get(root.dataset.namesUrl);
  if (fresh) names = fresh;
  else namedAt = "";
  drawNames();
}

function drawNames() {
  const name = names[root.dataset.seat];
  if (name) {
    live("own-name").forEach((part) => setText(part, name));
    live("you").forEach((part) => setText(part, say("you", { name })));
  }
  const focused = document.activeElement.name === "remove" && document.activeElement.value;
  for (const list of live("names")) {
    const rows = Object.entries(names).map(([seat, name]) => {
      const row = element("li", "", element("bdi", "", name));
      if ("removes" in list.dataset && seat !== root.dataset.seat) row.append(removeButton(seat, name));
      return row;
    });
    // The newest first, since they are the ones who are looking for their name.
    list.replaceChildren(...rows.reverse());
    if (focused) list.querySelector(`[value="${focused}"]`)?.focus();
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
  live("built").forEach((part) => (part.hidden = total < goal));
  const placeOf = (score) => 1 + scores.filter((other) => other > score).length;
  live("place").forEach((part) => setText(part, say("place", { place: placeOf(Number(root.dataset.score)), racers })));
  const best = data.bests?.[`${standing.difficulty} ${standing.minutes}`];
  live("best").forEach((part) => setText(part, best ? `· ${say("best")}: ${Math.max(best, Number(root.dataset.score))}` : ""));
  for (const list of live("leaders")) {
    const rows = leaders.map(([seat, score]) => {
      const place = placeOf(score);
      return element("li", "", element("span", `rank rank-${place}`, place), element("bdi", "", names[seat] ?? "…"), element("span", "", score));
    });
    const tied = scores.slice(leaders.length).filter((score) => score === scores[leaders.length - 1]).length;
    if (tied) rows.push(element("li", "tied", say("tied", { count: tied })));
    list.replaceChildren(...rows);
  }
  for (const form of rematch ? live("rematch") : []) Object.assign(form, { hidden: !standing.rematch_is_open, action: `${root.dataset.racesUrl}${rematch}/` });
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
  live("stale").forEach((part) => (part.hidden = !isUnanswered || since < STALE_AFTER_MS));
  ask();
}

addEventListener("race:heard", ({ detail }) => hear(detail));
addEventListener("pageshow", () => (isLeaving = false));
if (history.state?.isFollowing) {
  history.replaceState({ ...history.state, isFollowing: false }, "");
  if (standing.rematch && "projects" in root.dataset) followRematch(standing.rematch);
}
drawNames();
draw();
setInterval(tick, TICK_MS);
