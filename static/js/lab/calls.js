// The stack of calls under way, and the tree of all the calls so far.
import { scrollWithin } from "./editor.js";
import { element } from "../elements.js";
import { stackOf } from "./steps.js";

export class Calls {
  constructor(root, say, goTo) {
    Object.assign(this, { stack: root.querySelector("#stack"), tree: root.querySelector("#tree"), say, goTo });
  }

  load(calls) {
    this.branches = new Map();
    const top = element("ul");
    for (const call of calls) {
      const label = element("span");
      label.addEventListener("click", () => this.goTo(call.begins));
      const branch = element("li", "", label, element("ul"));
      (this.branches.get(call.parent)?.lastChild ?? top).append(branch);
      this.branches.set(call, branch);
    }
    this.tree.replaceChildren(top);
  }

  show(step, index) {
    const stack = stackOf(step.call);
    const frames = stack.map((call, depth) => {
      const line = stack[depth + 1]?.calledFrom ?? step.line;
      return element("li", "", element("span", "", call === step.call ? call.long : call.short), element("small", "", line ? this.say("line", { line }) : ""));
    });
    this.stack.replaceChildren(...frames);
    for (const [call, branch] of this.branches) {
      const label = branch.firstChild;
      const hasReturned = call.ends <= index;
      branch.hidden = call.begins > index;
      label.className = hasReturned ? "returned" : "waiting";
      label.textContent = hasReturned && call.value ? `${call.short} → ${call.value}` : call.short;
      if (call === step.call) label.setAttribute("aria-current", "step");
      else label.removeAttribute("aria-current");
    }
    if (step.call) scrollWithin(this.tree, this.branches.get(step.call).firstChild);
  }
}
