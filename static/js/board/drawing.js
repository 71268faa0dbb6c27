// Moves the disks of a drawing that the server made. The position changes at once, and the
// animation only catches the eye up with it, so no move ever waits for another.
import { animate, shifted } from "./motion.js";
import { pile, topDisk } from "./position.js";

const TRAVEL_MS = 260;
const BOUNCE_PX = 4;

export class Drawing {
  constructor(root) {
    this.root = root;
    this.svg = root.querySelector(".drawing");
    const { pegs, row, floor, lift } = this.svg.dataset;
    Object.assign(this, { pegs: [...pegs], row: Number(row), floor: Number(floor), lift: Number(lift) });
    this.disks = new Map();
    for (const frame of this.svg.querySelectorAll("[data-disk]")) {
      this.disks.set(Number(frame.dataset.disk), frame);
    }
  }

  /** The middle of a peg, in percent of the width. */
  xOf(peg) {
    return ((this.pegs.indexOf(peg) + 0.5) * 100) / this.pegs.length;
  }

  /** The top of a disk that has so many disks under it, in percent of the height. */
  yOf(below) {
    return this.floor - this.row * (below + 1);
  }

  /** Show a position, with the top disk of peg `held` lifted. */
  show(position, { held = null, ms = TRAVEL_MS } = {}) {
    this.root.dataset.position = position;
    const box = this.svg.getBoundingClientRect();
    for (const peg of this.pegs) {
      let changed = false;
      pile(position, peg).forEach((disk, below) => {
        const lifted = peg === held && disk === topDisk(position, peg);
        const frame = this.disks.get(disk);
        frame.firstElementChild.classList.toggle("held", lifted);
        if (this.place(frame, this.xOf(peg), lifted ? this.lift : this.yOf(below), box, ms)) changed = true;
        if (changed) this.bringToFront(frame);
      });
    }
  }

  /** Put a disk under the pointer. The next `show` brings it back to a peg. */
  drag(disk, clientX, clientY) {
    const box = this.svg.getBoundingClientRect();
    const within = (value, most) => Math.min(Math.max(value, 0), most);
    const x = within((100 * (clientX - box.left)) / box.width, 100);
    const y = within((100 * (clientY - box.top)) / box.height - this.row / 2, 100 - this.row);
    this.place(this.disks.get(disk), x, y, box, 0);
  }

  shake(disk) {
    this.wiggle(disk, [0, -7, 7, -5, 4, 0].map((x) => [x, 0]), { duration: 320 });
  }

  /** Every disk jumps, the smallest first and highest. */
  cheer() {
    for (const disk of this.disks.keys()) {
      const height = 6 + (14 * (this.disks.size - disk)) / this.disks.size;
      this.wiggle(disk, [[0, 0], [0, -height], [0, 0]], { duration: 420, delay: TRAVEL_MS, easing: "ease-in-out" });
    }
  }

  wiggle(disk, points, timing) {
    const body = this.disks.get(disk).querySelector(".body");
    if (body) animate(body, points.map(shifted), timing);
  }

  /** Last in the document is in front, and a disk hides the top face of the one under it. */
  bringToFront(frame) {
    if (frame !== this.svg.lastElementChild) this.svg.append(frame);
  }

  /** Say whether the disk had to move. */
  place(frame, x, y, box, ms) {
    const at = (name) => parseFloat(frame.getAttribute(name));
    if (Math.abs(at("x") - x) < 0.01 && Math.abs(at("y") - y) < 0.01) return false;
    const disk = frame.firstElementChild;
    const inFlight = new DOMMatrix(getComputedStyle(disk).transform);
    const dx = ((at("x") - x) * box.width) / 100 + inFlight.e;
    const dy = ((at("y") - y) * box.height) / 100 + inFlight.f;
    disk.getAnimations().forEach((animation) => animation.cancel());
    frame.setAttribute("x", `${x}%`);
    frame.setAttribute("y", `${y}%`);
    if (!ms) return true;

    const path = this.route(dx, dy, y, box);
    const lands = y !== this.lift;
    if (lands) path.push([0, -BOUNCE_PX], [0, 0]);
    animate(disk, path.map(shifted), { duration: lands ? ms : ms / 2, easing: lands ? "linear" : "ease-out" });
    // The piece of pole that shows above a disk must not fly with it.
    const threaded = disk.querySelector(".threaded");
    if (threaded && lands) animate(threaded, { opacity: [0, 0] }, ms * 0.7);
    return true;
  }

  /** The points, in pixels from its place at height y, by which a disk comes over the pegs from dx, dy. */
  route(dx, dy, y, box) {
    const above = ((this.lift - y) * box.height) / 100;
    const changesPeg = Math.abs(dx) > box.width / this.pegs.length / 2;
    const arc = changesPeg ? [[dx * 0.95, above], [dx * 0.5, above - 8], [dx * 0.05, above]] : [];
    return [[dx, dy], ...arc.slice(dy > above + 1 ? 0 : 1), [0, 0]];
  }
}
