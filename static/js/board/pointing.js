// What is drawn on a board to show a move: an arrow, a see-through disk that makes the move, and a hand.
import { animate, shifted } from "./motion.js";
import { pile } from "./position.js";

const SVG = "http://www.w3.org/2000/svg";
const SHOWING = { duration: 1700, iterations: 3, easing: "ease-in-out" };

function element(name, attributes, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

const at = (x, y, ...children) => element("svg", { x: `${x}%`, y: `${y}%` }, ...children);

/** Rest at both ends, so that a repeated move reads as one move shown again. */
const withRests = (path) => [path[0], ...path, path[path.length - 1]].map(shifted);

export class Pointing {
  constructor(drawing) {
    this.drawing = drawing;
    this.poleTop = parseFloat(drawing.svg.querySelector(".pole").parentNode.getAttribute("y"));
    this.drawn = [];
  }

  clear() {
    this.drawn.splice(0).forEach((part) => part.remove());
    this.drawing.disks.forEach((frame) => frame.classList.remove("pointed"));
  }

  /** Show where a disk must go. With `isMove` it can go there now, and a ghost of it does. */
  show(position, disk, target, { isMove = false, handIcon = "" } = {}) {
    this.clear();
    const source = position[position.length - disk];
    if (!source) return;
    if (!handIcon) this.drawing.disks.get(disk).classList.add("pointed");
    if (!isMove) return this.aim(position, disk, source, target);
    if (!handIcon) this.arrow(source, target);
    const landing = { x: this.drawing.xOf(target), y: this.drawing.yOf(pile(position, target).length) };
    const start = { x: this.drawing.xOf(source), y: this.drawing.yOf(pile(position, source).length - 1) };
    const box = this.drawing.svg.getBoundingClientRect();
    const dx = ((start.x - landing.x) * box.width) / 100;
    const dy = ((start.y - landing.y) * box.height) / 100;
    const path = this.drawing.route(dx, dy, landing.y, box);
    animate(this.ghost(disk, landing), withRests(path), SHOWING);
    if (handIcon) animate(this.hand(start, handIcon), withRests(path.map(([x, y]) => [x - dx, y - dy])), SHOWING);
  }

  /** The disk's place is drawn where it must end up, and whatever is in its way shakes. */
  aim(position, disk, source, target) {
    if (source === target) return;
    const from = { x: this.drawing.xOf(source), y: this.drawing.yOf(pile(position, source).indexOf(disk)) };
    const to = { x: this.drawing.xOf(target), y: this.drawing.yOf(pile(position, target).filter((one) => one > disk).length) };
    this.ghost(disk, to).classList.replace("ghost", "place");
    // From the disk itself, since an arrow over the pegs would read as the move to make now.
    const aside = Math.sign(from.x - to.x) * 7;
    const [x, y] = [to.x + aside, to.y - 5];
    const peak = Math.min(from.y, to.y) - 20;
    this.curve(`M${from.x - aside} ${from.y + 2}C${from.x - 2 * aside} ${peak} ${x} ${peak} ${x} ${y}`, x, y, "arrow aim");
    for (const other of [...pile(position, source), ...pile(position, target)]) {
      if (other < disk) this.drawing.shake(other);
    }
  }

  /** A hand that taps a peg. */
  tap(position, peg, handIcon) {
    this.clear();
    const place = { x: this.drawing.xOf(peg), y: this.drawing.yOf(pile(position, peg).length) };
    animate(this.hand(place, handIcon), [[0, 0], [4, 12], [0, 0]].map(shifted), { ...SHOWING, duration: 800 });
  }

  add(part) {
    this.drawn.push(part);
    this.drawing.svg.append(part);
  }

  /** It arches over the pegs, and ends beside the target's pole, clear of its flag. */
  arrow(source, target) {
    const from = this.drawing.xOf(source);
    const aside = Math.sign(from - this.drawing.xOf(target)) * 5;
    const [x, y] = [this.drawing.xOf(target) + aside, this.poleTop];
    const peak = Math.max(y - 26, -6);
    this.curve(`M${from - aside} ${y + 2}C${from - aside} ${peak} ${x} ${peak} ${x} ${y}`, x, y, "arrow");
  }

  curve(d, x, y, kind) {
    this.add(element("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, element("path", { d, class: kind })));
    this.add(at(x, y, element("path", { d: "M-8-3H8L0 9z", class: "arrow-head" })));
  }

  ghost(disk, { x, y }) {
    const copy = this.drawing.disks.get(disk).firstElementChild.cloneNode(true);
    copy.classList.add("ghost");
    this.add(at(x, y, copy));
    return copy;
  }

  hand({ x, y }, href) {
    const hand = element("g", { class: "hand" }, element("use", { href, x: -21, y: -4, width: 52, height: 52 }));
    this.add(at(x, y + this.drawing.row / 2, hand));
    return hand;
  }
}
