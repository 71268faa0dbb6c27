// Fetches a solved game's result into the page, and keeps trying while the server is away.
import { isStill } from "../board/motion.js";
import { patientFetch } from "../working.js";

const RETRY_MS = 2000;
const COUNT_UP_MS = 900;
// Each new number lays the page out again, which a slow tablet cannot do in every frame.
const COUNT_EVERY_MS = 90;

export class Result {
  /** `arrived(element)` is called once a fetched result is on the page. */
  constructor(arrived) {
    this.element = document.getElementById("result");
    this.arrived = arrived;
    this.url = null;
  }

  async load(url) {
    this.url = url;
    const html = await fetchPart(url).catch(() => null);
    // A reply that arrives after `clear` is about a game that has moved on.
    if (this.url !== url || html === "") return;
    if (html === null) return void setTimeout(() => this.url === url && this.load(url), RETRY_MS);
    this.element.innerHTML = html;
    this.takePoints();
    this.element.parentElement.classList.add("has-result");
    this.element.querySelectorAll("[data-counts-up]").forEach(countUp);
    this.arrived(this.element);
  }

  clear() {
    this.url = null;
    this.element.replaceChildren();
    this.element.parentElement.classList.remove("has-result");
  }

  /** The reply carries the new balance for the site's header. */
  takePoints() {
    const points = this.element.querySelector(".points");
    points?.remove();
    if (points) document.getElementById("points")?.replaceWith(points);
  }
}

/** Returns "" if the server will not give it, and fails if it may later. */
async function fetchPart(url) {
  const response = await patientFetch(url, { headers: { "HX-Request": "true" } });
  if (response.status >= 500) throw new Error("Try again later");
  return response.ok && !response.redirected ? response.text() : "";
}

function countUp(label) {
  if (isStill()) return;
  const [words, total, began] = [label.textContent, label.dataset.countsUp, performance.now()];
  function draw() {
    const share = Math.min((performance.now() - began) / COUNT_UP_MS, 1);
    label.textContent = words.replace(total, Math.round(total * share));
    if (share < 1) setTimeout(draw, COUNT_EVERY_MS);
  }
  draw();
}
