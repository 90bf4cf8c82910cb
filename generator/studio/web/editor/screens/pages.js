// The real pages, beside a screen's form.

import { h, setText } from "../../dom.js";
import { problemStrip } from "../../viewer/problems.js";
import { viewer } from "../../viewer/viewer.js";
import { words } from "../../words.js";
import { inFormWords } from "../forms/advice.js";
import { store } from "../store.js";
import { saveState } from "../unsaved.js";

/**
 * `tabs` takes the place of the usual ones. `goTo` hears of a click on a problem's place.
 * @param {{ tabs?: Element, goTo?: (place: string) => void } & Parameters<typeof viewer>[0]} options
 */
export function pages({ tabs, goTo, ...options } = {}) {
  const [problems, status] = [problemStrip(goTo), h("span.status", { role: "status" })];
  const output = viewer({ ...options, onState, onTab: open });
  const element = h(
    "section.pages",
    {},
    h("div.bar", {}, tabs ?? output.tabs, status),
    problems.element,
    output.element,
  );

  function open(name) {
    busyWith(output.open(name));
  }

  function setStatus(text, mood = "") {
    setText(status, text);
    status.dataset.mood = mood;
  }

  function busyWith(work) {
    setStatus(words.layingOut(), "busy");
    work.catch(() => setStatus(shownVersion = ""));
  }

  function onState(state) {
    // The army's own problems are at the foot of every screen.
    const known = new Set(store.overview.problems.map(({ place }) => place));
    const { path } = store.overview.folder;
    const own = state.problems
      .map((problem) => ({
        ...problem,
        message: inFormWords(problem.message),
        place: problem.place.replace(path, "").replace(/^[\\/]/, ""),
      }))
      .filter(({ place }) => !place || !known.has(place));
    problems.show(own);
    setStatus(state.pending ? words.layingOut(state.pending) : "", "busy");
  }

  let shownVersion = "";

  /** A draft changes no page, so they are asked for only when a file has changed. */
  function refresh(tab = undefined, isNewTab = false) {
    if (shownVersion === store.overview.version && !isNewTab) return;
    // A layout of a version that is about to be replaced would only hold up the next.
    if (saveState() === "saving" && !isNewTab) return;
    shownVersion = store.overview.version;
    busyWith(tab ? output.open(tab) : output.refresh());
  }

  return { element, refresh };
}

/** On a narrow screen a form and its pages take turns. */
export function sideBySide(name, left, right) {
  const element = h(`div.screen.split.${name}`);
  const panes = Object.entries(words.splitPanes[name]).map(([value, label]) =>
    h("button", { value, onclick: () => show(value) }, label)
  );
  function show(value) {
    element.dataset.pane = value;
    for (const one of panes) one.ariaCurrent = String(one.value === value);
  }
  element.append(h("nav.panes", { ariaLabel: words.whatToShow }, panes), left, right);
  show("form");
  return Object.assign(element, { show });
}
