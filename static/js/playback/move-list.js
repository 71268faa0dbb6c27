// The solver's list of moves. It turns to the move on the board, and marks it.
import { addressWith, setInAddress } from "./address.js";
import { patientFetch } from "../working.js";

const [list, playback] = ["move-list", "player"].map((id) => document.getElementById(id));
const listing = () => list.querySelector("pre");
const step = () => BigInt(playback.dataset.step);
// One request at a time, and then only the newest that has been asked for since.
let loading = false;
let next = null;

function holdsMove() {
  const { firstMove, lastMove } = listing().dataset;
  const move = step() || 1n;
  return lastMove === "0" || (BigInt(firstMove) <= move && move <= BigInt(lastMove));
}

function markMove() {
  const box = listing();
  const lines = box.textContent.split(/^/m);
  box.textContent = lines.join("");
  if (!holdsMove()) return;
  if (!step()) return box.scrollTo({ top: 0 });
  // Counted from the end, since the first page may begin with a heading.
  const size = Number(box.dataset.linesPerMove);
  const end = lines.length - Number(BigInt(box.dataset.lastMove) - step()) * size;
  const mark = document.createElement("mark");
  mark.textContent = lines.slice(end - size, end).join("");
  box.replaceChildren(lines.slice(0, end - size).join(""), mark, lines.slice(end).join(""));
  box.scrollTop += mark.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
}

async function fetchList(parameters) {
  const html = await patientFetch(addressWith({ ...parameters, step: step() }))
    .then((response) => response.text())
    .catch(() => "");
  return new DOMParser().parseFromString(html, "text/html").getElementById("move-list");
}

function show(fresh) {
  const focused = list.contains(document.activeElement) && document.activeElement.id;
  list.replaceChildren(...fresh.childNodes);
  if (focused) (document.getElementById(focused) ?? listing()).focus({ preventScroll: true });
  markMove();
}

/** Show a page of the list, or with no page, the one that holds the move. */
async function turnTo(page) {
  next = { notation: list.querySelector("[name=notation]").value, page };
  if (next.notation === "arrows") next.notation = "";
  setInAddress(next);
  if (loading) return;
  loading = true;
  let asked, fresh;
  do {
    asked = next;
    fresh = await fetchList(asked);
  } while (asked !== next);
  loading = false;
  if (!fresh) return (document.getElementById("playback-message").textContent = playback.dataset.offline);
  show(fresh);
  if (!asked.page && !holdsMove()) turnTo("");
}

function follow() {
  setInAddress({ page: "" });
  if (loading ? next.page : !holdsMove()) turnTo("");
  else markMove();
}

const typedPage = () => list.querySelector("[name=page]")?.value.trim() ?? "";

playback.addEventListener("playback:moved", follow);
list.addEventListener("change", ({ target }) => {
  // Notations differ in their moves to a page, so a list that was following the board goes on doing so.
  const isPaged = target.name === "page" || addressWith({}).searchParams.has("page");
  turnTo(isPaged ? typedPage() : "");
});
list.addEventListener("submit", (event) => {
  event.preventDefault();
  turnTo(typedPage());
});
list.addEventListener("click", (event) => {
  const link = event.target.closest("#previous-moves, #next-moves");
  if (!link) return;
  event.preventDefault();
  turnTo(new URL(link.href).searchParams.get("page"));
});
markMove();
