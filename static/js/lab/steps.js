// Turns a run's events into steps. Each step knows the line, the calls, the board and the output.
import { carry, topDisk } from "../board/position.js";

const quoted = (text) => text.replaceAll("'", '"');

function newCall(event, parent, begins, film) {
  const values = event.arguments.map(([, value]) => value);
  const height = values.map(Number).find(Number.isInteger);
  return {
    parent,
    begins,
    ends: Infinity,
    calledFrom: null,
    value: "",
    short: quoted(`${event.text}(${values.join(", ")})`),
    long: quoted(`${event.text}(${event.arguments.map((pair) => pair.join("=")).join(", ")})`),
    height: film.by_height && height <= film.start?.length ? height : null,
    largestMoved: 0,
  };
}

/** How many of the smallest disks are this call's to move. */
export const towerOf = (call) => call.height ?? call.largestMoved;

export function stackOf(call) {
  return call ? [...stackOf(call.parent), call] : [];
}

/** `say(name, values)` words a caption. `ending` names the last one. */
export function stepsOf(film, say, ending) {
  const calls = [];
  let output = "";
  const steps = [{ call: null, line: 0, position: film.start, printed: 0, caption: film.title || say("begins") }];
  let call = null;
  for (const event of film.events) {
    const step = { call, line: event.line, position: steps[steps.length - 1].position, kind: event.kind };
    const { line } = event;
    if (event.kind === "call") {
      call = newCall(event, call, steps.length, film);
      call.calledFrom = lineIn(call.parent, steps);
      calls.push(call);
      Object.assign(step, { call, caption: say("called", { call: call.short }) });
    } else if (event.kind === "return" || event.kind === "raise") {
      call.ends = steps.length;
      call.value = event.text === "None" ? "" : quoted(event.text);
      const wording = event.kind === "raise" ? "raised" : call.value ? "returnedValue" : "returned";
      // The caller is shown again at the line where it was waiting.
      Object.assign(step, { call: call.parent, line: call.calledFrom, caption: say(wording, { call: call.short, value: call.value }) });
      call = call.parent;
    } else if (event.kind === "move") {
      const [source, target] = event.text;
      const disk = topDisk(step.position, source);
      for (const one of stackOf(call)) one.largestMoved = Math.max(one.largestMoved, disk);
      Object.assign(step, { position: carry(step.position, event.text), caption: say("moved", { disk, source, target }) });
    } else if (event.kind === "print") {
      output += event.text;
      step.caption = say("printed", { line });
    } else if (event.kind === "illegal") {
      Object.assign(step, { isFault: true, source: event.text[0], caption: say("illegal", { line }) });
    } else {
      step.caption = say("next", { line });
    }
    steps.push({ ...step, printed: output.length });
  }
  const last = steps[steps.length - 1];
  if (!last.isFault) {
    const line = ending.line ?? 0;
    const name = line ? "failed" : film.is_cut_short ? "cutShort" : "ended";
    steps.push({ ...last, kind: "end", line, isFault: Boolean(line), position: film.returned || last.position, caption: say(name, { line }) });
  }
  return { steps, calls, output };
}

function lineIn(call, steps) {
  for (let index = steps.length - 1; index >= 0; index -= 1) {
    if (steps[index].call === call) return steps[index].line;
  }
  return 0;
}
