// Draws a puzzle of two pieces with three disks: the small piece is disks 1 and 2, tied together.
import { Drawing } from "../board/drawing.js";

const SVG = "http://www.w3.org/2000/svg";

function shape(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

export class BlockDrawing extends Drawing {
  constructor(root, helperPicture) {
    super(root);
    // The top disk is drawn inside the second, so that they travel as one.
    const [top, second, largest] = [1, 2, 3].map((disk) => this.disks.get(disk));
    const body = second.querySelector(".body");
    top.setAttribute("x", "0%");
    top.setAttribute("y", `${-this.row}%`);
    top.removeAttribute("data-disk");
    body.append(top);
    for (const x of ["-4%", "4%"]) {
      body.append(shape("line", { class: "rope", x1: x, x2: x, y1: `${-this.row - 1}%`, y2: `${this.row + 3}%` }));
    }
    body.append(shape("image", { href: helperPicture, x: "5%", y: `${-this.row - 9}%`, width: "13%", height: "18%" }));
    this.disks = new Map([[1, second], [2, largest]]);
    this.lift += this.row;
  }
}
