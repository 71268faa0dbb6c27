// A short burst of paper over a board. Only transforms change, so the compositor does the work.
import { animate, isStill } from "./motion.js";

const PIECES = 20;
const COLOURS = 8;

export function throwConfetti(board) {
  if (isStill()) return;
  const { width, height } = board.getBoundingClientRect();
  for (let index = 0; index < PIECES; index++) {
    const piece = Object.assign(document.createElement("i"), { className: `confetti c${(index % COLOURS) + 1}` });
    const x = ((index + Math.random()) / PIECES - 0.5) * width;
    const peak = -height * (0.2 + Math.random() * 0.3);
    const turns = Math.random() * 4 - 2;
    const place = (share, y) => `translate(${x * share}px, ${y}px) rotate(${turns * share}turn)`;
    board.append(piece);
    const keyframes = [
      { transform: place(0.1, 0), opacity: 1, easing: "ease-out" },
      { transform: place(0.7, peak), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: place(1, height * 0.3), opacity: 0 },
    ];
    animate(piece, keyframes, { duration: 1200 + Math.random() * 600, delay: 250 }).onfinish = () => piece.remove();
  }
}
