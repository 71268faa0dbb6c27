// A step that is played on the board. Its moves are sent as the answer once the tower arrives.
import { Board } from "../board/board.js";
import { carry } from "../board/position.js";
import { BlockDrawing } from "./block.js";

// Long enough to see the last disk land.
const SEND_AFTER_MS = 450;
// Well past what any step needs, and within what the server reads.
const MOST_MOVES = 60;

export function mountPlay(form) {
  const { start, goal, block } = form.dataset;
  const root = form.querySelector("#board");
  const message = form.querySelector("#board-message");
  let moves = [];

  const board = new Board(root, {
    drawing: block ? new BlockDrawing(root, block) : undefined,
    nameOf: (disk) => (block ? { 1: "1+2", 2: "3" }[disk] : disk),
    say,
    actions: { undo: () => show(moves.slice(0, -1)), restart: () => show([]) },
    onMove({ move, words }) {
      say(words);
      show([...moves, move]);
    },
  });

  function say(words, isRefusal = false) {
    message.textContent = words;
    message.classList.toggle("refusal", isRefusal);
  }

  function show(played) {
    if ("solved" in form.dataset) return;
    moves = played;
    const positions = [start];
    for (const move of moves) positions.push(carry(positions[positions.length - 1], move));
    const isOver = positions[positions.length - 1] === goal || moves.length >= MOST_MOVES;
    board.show(positions[positions.length - 1], { frozen: isOver });
    form.elements.answer.value = moves.join(" ");
    form.querySelector("#moves").textContent = moves.length;
    markSubgoals(positions);
    if (isOver) setTimeout(() => form.querySelector("[type=submit]").click(), SEND_AFTER_MS);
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

  form.querySelector("[data-do=undo]")?.addEventListener("click", () => show(moves.slice(0, -1)));
  show([]);
  if ("solved" in form.dataset) {
    board.show(goal, { frozen: true, ms: 0 });
    board.celebrate();
  }
}
