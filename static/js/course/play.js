// A step that is played on the board. Its moves are sent as the answer once the tower arrives.
import { Board } from "../board/board.js";
import { carry, isLegal } from "../board/position.js";
import { BlockDrawing } from "./block.js";
import { fillIn } from "../messages.js";

// Long enough to see the last disk land.
const SEND_AFTER_MS = 450;
// Well past what any step needs, and within what the server reads.
const MOST_MOVES = 60;

/** Read moves such as "AB AC", as far as they are legal. */
function movesIn(text, start, routes) {
  const moves = [];
  let position = start;
  for (const move of text.split(" ")) {
    if (!isLegal(position, move, routes)) break;
    position = carry(position, move);
    moves.push(move);
  }
  return moves;
}

export function mountPlay(form) {
  const { start, goal, block } = form.dataset;
  const root = form.querySelector("#board");
  const message = form.querySelector("#board-message");
  let moves = [];
  let isOver = false;

  const board = new Board(root, {
    drawing: block ? new BlockDrawing(root, block) : undefined,
    nameOf: (disk) => (block ? { 1: "1+2", 2: "3" }[disk] : disk),
    say,
    actions: { undo, restart: () => show([]) },
    onMove({ move, words }) {
      say(words);
      show([...moves, move]);
      if (isOver) setTimeout(send, SEND_AFTER_MS);
    },
  });

  function say(words, isRefusal = false) {
    message.textContent = words;
    message.classList.toggle("refusal", isRefusal);
  }

  function undo() {
    if (!moves.length || "solved" in form.dataset) return;
    show(moves.slice(0, -1));
    say(fillIn(form.dataset.undone, { moves: moves.length }));
  }

  function show(played) {
    if ("solved" in form.dataset) return;
    if (isOver) say("");
    if (played.join() !== moves.join() && moves.length) form.querySelector("#reason.right")?.remove();
    moves = played;
    const positions = [start];
    for (const move of moves) positions.push(carry(positions[positions.length - 1], move));
    isOver = positions[positions.length - 1] === goal || moves.length >= MOST_MOVES;
    board.show(positions[positions.length - 1], { frozen: isOver });
    form.elements.answer.value = moves.join(" ");
    form.querySelector("#moves").textContent = moves.length;
    markSubgoals(positions);
  }

  function send() {
    if (!isOver) return;
    if (navigator.onLine) return form.querySelector("[type=submit]").click();
    say(form.dataset.offline, true);
    addEventListener("online", send, { once: true });
  }

  function markSubgoals(positions) {
    let from = 0;
    for (const subgoal of form.querySelectorAll("#subgoals li")) {
      const reachedAt = from < 0 ? -1 : positions.indexOf(subgoal.dataset.reachedAt, from);
      subgoal.classList.toggle("reached", reachedAt >= 0);
      if (from >= 0 && reachedAt < 0) subgoal.setAttribute("aria-current", "step");
      else subgoal.removeAttribute("aria-current");
      from = reachedAt;
    }
  }

  form.querySelector("[data-do=undo]")?.addEventListener("click", undo);
  if ("solved" in form.dataset) {
    board.show(goal, { frozen: true, ms: 0 });
    board.celebrate();
    return;
  }
  // The field holds an answer that was right so far, and is filled again after a reload.
  const showField = () => show(movesIn(form.elements.answer.value, start, board.routes));
  form.elements.answer.addEventListener("input", showField);
  showField();
}
