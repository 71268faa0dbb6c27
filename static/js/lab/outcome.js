// Says how a run went: the verdict, the likely cause, and each case.
import { element, withCode } from "../elements.js";

export function showOutcome(box, reply, say) {
  const { passed, cases, error, likely_bug: bug } = reply;
  const failed = error ? cases[cases.length - 1] : cases.find((one) => !one.passed);
  const titled = (title, line) => element("strong", "", line ? `${title} · ${say("line", { line })}` : title);
  const parts = [];
  if (passed) {
    parts.push(element("p", "notice success", titled(say("passed")), " ", cases.length === 1 ? cases[0].message : ""));
  } else {
    const words = error && !failed?.message.endsWith(error.message) ? error.message : failed.message;
    parts.push(element("p", "notice error", titled(say("notYet"), error?.line), element("br"), ...withCheckerLink(words)));
  }
  if (bug) parts.push(element("p", "notice", titled(say("likelyBug"), bug.line), element("br"), ...withCode(bug.message)));
  if (!passed && reply.film?.title && reply.film.drawing) parts.push(element("p", "help", say("showsFailure")));
  if (cases.length > 1) parts.push(listOf(cases, say));
  box.replaceChildren(...parts);
  box.dataset.passed = passed;
}

export function showRefusal(box, message) {
  box.replaceChildren(element("p", "notice error", message));
  delete box.dataset.passed;
}

function withCheckerLink(words) {
  const link = () => Object.assign(element("a", "", "/check/"), { href: "/check/" });
  return words.split("/check/").flatMap((piece, index) => (index ? [link(), piece] : [piece]));
}

function listOf(cases, say) {
  const counts = { passed: cases.filter((one) => one.passed).length, tried: cases.length };
  const rows = cases.map((one) => element("li", one.passed ? "passed" : "", one.message));
  return element("details", "", element("summary", "", say("cases", counts)), element("ul", "", ...rows));
}
