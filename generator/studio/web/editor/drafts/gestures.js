// A gesture is one thing that the user did, and is what one Undo takes back.

import { freshId } from "./values.js";

/** Changes that are given the same one make one step. */
export const newGesture = freshId;

/** Gestures that have not reached a file, each with its draft's changes on the other side of it. */
export const unsavedSteps = { undo: [], redo: [] };

/** How many times Undo or Redo has been asked for, and how many of those have been carried out. */
export const turns = { asked: 0, taken: 0 };

export function beginStep(draft, gesture, label) {
  unsavedSteps.redo = [];
  if (unsavedSteps.undo.at(-1)?.gesture === gesture) return;
  unsavedSteps.undo.push({ draft, gesture, label, changes: draft.changes });
}

/** A file has taken this gesture, or with none given, something later than them all. */
export function endSteps(gesture = undefined) {
  const { undo } = unsavedSteps;
  const at = gesture ? undo.findIndex((step) => step.gesture === gesture) : undo.length;
  const goesOn = undo[at]?.draft.changes.some((change) => change.gesture === gesture);
  unsavedSteps.undo = undo.slice(goesOn ? at : at + 1);
}

/**
 * `name` is undo or redo, of one of the `known` steps. Returns its label, or nothing if Muster has
 * the next step.
 */
export function turnUnsavedStep(name, known) {
  const step = unsavedSteps[name].findLast((one) => name === "redo" || known.includes(one));
  if (!step) return undefined;
  const later = unsavedSteps[name].splice(unsavedSteps[name].indexOf(step)).slice(1);
  unsavedSteps[name].push(...later);
  const { draft, changes } = step;
  unsavedSteps[name === "undo" ? "redo" : "undo"].push({ ...step, changes: draft.changes });
  const isLater = (change) => later.some(({ gesture }) => gesture === change.gesture);
  draft.changes = [...changes.filter(({ isSaved }) => !isSaved), ...draft.changes.filter(isLater)];
  draft.triedOn = "";
  return step.label;
}
