// Says whether all is saved, and lists what is not, on whichever screen it may be.

import { button, fill, h, once } from "../dom.js";
import { words } from "../words.js";
import { changed, draftOf, unsaved } from "./drafts/drafts.js";
import { beginStep, newGesture } from "./drafts/gestures.js";
import { asText } from "./forms/as-text.js";
import { noteText } from "./forms/field.js";
import { entryWith, store } from "./store.js";

const isStuck = ([id, draft]) =>
  draft.isAside || !entryWith(id) ||
  draft.changes.some(({ outcome }) => outcome);

export function saveState() {
  const all = unsaved();
  if (store.isGone) return "gone";
  const changes = all.flatMap(([, { isAside, changes }]) => (isAside ? [] : changes));
  if (store.commands || changes.some(({ isHeld, outcome }) => !isHeld && !outcome)) {
    return all.some(([id, { isAside }]) => !isAside && !entryWith(id)) ? "unsaved" : "saving";
  }
  return all.some(isStuck) ? "unsaved" : all.length ? "typing" : "saved";
}

function describe([id, draft]) {
  const [note] = draft.notes;
  const isGone = !draft.isAside && !entryWith(id);
  // With no form left to show it in, what was typed is given here, to be copied.
  const typed = () => draft.changes.map(({ value }) => asText(value)).filter(Boolean).join("; ");
  const reason = isGone
    ? words.goneWith(typed())
    : note
    ? noteText({ ...note, keys: [] })
    : words.unfinished;
  return {
    id,
    isGone,
    name: words.titled(draft.name),
    reason,
    keys: (note ?? draft.changes[0]).keys,
  };
}

function discard(id) {
  const draft = draftOf(id);
  beginStep(draft, newGesture(), words.steps.discarding);
  draft.drop([]);
  changed();
}

export function unsavedList(goTo) {
  const list = h("ul");
  const heading = h("b", {}, words.saveStates.unsaved);
  const element = h("section.unsaved-list", { ariaLabel: heading.textContent }, heading, list);

  const line = ({ id, isGone, name, reason, keys }) =>
    h(
      "li",
      {},
      isGone ? h("b", {}, name) : button(name, () => goTo(id, keys), "quiet"),
      h(isGone ? "span.whole" : "span", { title: reason }, reason),
      button(words.discard, once(() => discard(id)), "inline", {
        ariaLabel: words.discardOf(name),
      }),
    );

  function refresh() {
    fill(list, unsaved().filter(isStuck).map(describe), line);
    element.hidden = !list.children.length;
  }

  element.hidden = true;
  return { element, refresh };
}
