// Every draft of this tab. Each is sent until it is saved, or until Muster says why it cannot be.

import { words } from "../../words.js";
import {
  announce,
  edit,
  entryWith,
  inOrder,
  inTurn,
  onChange,
  precedeCommands,
  store,
} from "../store.js";
import { reported, toast } from "../toast.js";
import { Draft } from "./draft.js";
import { endSteps, turns, turnUnsavedStep, unsavedSteps } from "./gestures.js";
import { keep } from "./keeping.js";

/** @type {Map<string, Draft>} */
const drafts = new Map();
let areKept = true;

export function draftOf(id, aside = undefined) {
  if (!drafts.has(id)) drafts.set(id, new Draft(() => entryWith(id)?.value));
  return Object.assign(drafts.get(id), aside && { ...aside, isAside: true });
}

export const unsaved = () => [...drafts].filter(([, draft]) => draft.changes.length);
export const wouldLoseWork = () => !areKept || store.commands > 0;

export function restore(kept) {
  // To close the page is to leave its field, so nothing is held any longer.
  for (const { id, changes, ...about } of kept) {
    const draft = Object.assign(draftOf(id), about);
    draft.changes = [
      ...draft.changes,
      ...changes.map((one) => ({ ...one, isHeld: false, turn: 0 })),
    ];
  }
  changed();
}

/** To be called after any change to a draft. One that `isQuiet` shows in its own field alone. */
export function changed(isQuiet = false) {
  keepAll();
  announce(!isQuiet);
  sendAll();
}

function keepAll() {
  areKept = keep(
    unsaved().map(([id, draft]) => {
      draft.name = draft.isAside ? draft.name : words.nameOf(entryWith(id)) ?? draft.name;
      return { id, name: draft.name, isAside: draft.isAside, changes: draft.changes };
    }),
  );
}

const queued = new Set();

function sendAll() {
  for (const [id, draft] of unsaved()) {
    if (draft.isAside || queued.has(id) || !entryWith(id)) continue;
    if (!draft.nextToSend(store.overview.state).length) continue;
    queued.add(id);
    inTurn(() => send(id, draft)).finally(() => {
      queued.delete(id);
      changed();
    });
  }
}

async function send(id, draft) {
  const sent = (draft.sending = draft.nextToSend(store.overview.state));
  if (!sent.length) return;
  const changes = sent.map((
    { keys, value, was, gesture, label, isConfirmed = false, outcome },
  ) => ({
    keys,
    value,
    was,
    gesture,
    label,
    is_confirmed: isConfirmed,
    is_contested: Boolean(outcome?.is_contested),
  }));
  const { outcomes, error } = await edit({ action: "save", entry: id, changes });
  const refusals = sent.map(({ keys }) => ({ objections: [{ keys, message: error }] }));
  draft.settle(outcomes ?? refusals, store.overview.state);
  for (const { gesture, isSaved } of sent) if (isSaved) endSteps(gesture);
}

/** `name` is undo or redo. */
export const nextStep = (name) => unsavedSteps[name].at(-1)?.label ?? store.overview?.[name];

export async function takeStep(name) {
  if (!store.overview) return;
  for (const [, draft] of unsaved()) {
    for (const change of draft.isAside ? [] : draft.changes) change.isHeld &&= change.waits;
  }
  const known = [...unsavedSteps.undo];
  const turn = turns.asked += 1;
  await reported(inOrder(async () => {
    const label = turnUnsavedStep(name, known);
    if (label) toast(words.turned[name](label));
    const answer = label || !store.overview[name] ? {} : await turnSavedStep(name, turn);
    turns.taken = turn;
    return answer;
  })).finally(() => (turns.taken = Math.max(turns.taken, turn)));
  changed();
}

async function turnSavedStep(name, turn) {
  const before = new Map(store.overview.entries.map(({ id, value }) => [id, value]));
  const answer = await edit({ action: name });
  for (const [id, draft] of unsaved()) if (!draft.isAside) draft.followTurn(turn, before.get(id));
  return answer;
}

// A command comes after all that was done before it, and before all that is done while it waits.
precedeCommands(() => {
  const ready = unsaved().filter(([, { isAside }]) => !isAside)
    .map(([id, draft]) => ({ id, draft, changes: draft.changes.filter(({ isHeld }) => !isHeld) }));
  return async () => {
    for (const { id, draft, changes } of ready) {
      const isWaiting = (one) => !one.outcome && draft.changes.includes(one);
      while (entryWith(id) && changes.some(isWaiting)) await send(id, draft);
    }
    keepAll();
  };
});

// A change elsewhere may be just what a refused draft was waiting for.
onChange(() => queueMicrotask(sendAll));
