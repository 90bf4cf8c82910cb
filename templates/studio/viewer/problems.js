// Errors, warnings and notes, in a strip that stays in view.

import { fill, h, setText } from "../dom.js";
import { words } from "../words.js";

export const hasErrors = (problems) => problems.some(({ severity }) => severity === "error");

export function problemLine({ severity, place, message }) {
  return h(`li.problem.${severity}`, {}, place && h("code", {}, place), message);
}

export function problemStrip() {
  const [summary, list] = [h("summary"), h("ul", { tabIndex: 0 })];
  const element = h("details.problems", { hidden: true }, summary, list);
  let seen = new Set();

  function show(problems, suffix = "") {
    const counts = ["error", "warning", "note"]
      .map((kind) => [kind, problems.filter(({ severity }) => severity === kind).length])
      .filter(([, count]) => count);
    const serious = problems.filter(({ severity }) => severity !== "note");
    if (serious.some(({ message }) => !seen.has(message))) element.open = true;
    seen = new Set(serious.map(({ message }) => message));
    element.hidden = !problems.length;
    element.dataset.worst = counts[0]?.[0] ?? "";
    element.role = hasErrors(problems) ? "alert" : "status";
    setText(summary, counts.map(([kind, count]) => words.counted[kind](count)).join(", ") + suffix);
    fill(list, problems, problemLine);
  }

  return { element, show };
}
