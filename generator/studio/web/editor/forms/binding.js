// A binding is a place in a draft. A control reads it and sets it, and knows no more.

import { labelFor, words } from "../../words.js";
import { Draft } from "../drafts/draft.js";
import { changed, draftOf } from "../drafts/drafts.js";
import { beginStep, newGesture } from "../drafts/gestures.js";
import { isBlank, isSame, isWithin, valueAt } from "../drafts/values.js";
import { entryWith, store } from "../store.js";

/**
 * @typedef {object} Owner
 * @property {Draft} draft
 * @property {(isQuiet?: boolean) => void} changed
 * @property {() => any} [entry] The entry in a file that the draft is of, if there is one.
 */

export class Binding {
  /** @param {Owner} owner */
  constructor(owner, keys = []) {
    this.owner = owner;
    this.draft = owner.draft;
    this.keys = keys;
  }

  at(...keys) {
    return new Binding(this.owner, [...this.keys, ...keys]);
  }

  get() {
    return valueAt(this.draft.value, this.keys);
  }

  /** @param {Partial<import("../drafts/draft.js").Change>} [how] */
  set(value, how = {}) {
    this.#put(isBlank(value) ? null : value, how);
  }

  /** Makes this a row with nothing in it. */
  begin(label) {
    this.#put({}, { label });
  }

  /** Lets what was held be saved. */
  release() {
    const held = this.draft.within(this.keys).filter(({ isHeld }) => isHeld);
    for (const change of held) change.isHeld = false;
    if (held.length) this.owner.changed();
  }

  discard() {
    if (this.owner.entry) beginStep(this.draft, newGesture(), words.steps.discarding);
    this.draft.drop(this.keys);
    this.owner.changed();
  }

  /** Sends a change again, now that the user has answered what was asked about it. */
  insist(change) {
    const was = valueAt(this.draft.stored(), change.keys) ?? null;
    Object.assign(change, { was, isConfirmed: true, outcome: null });
    this.owner.changed();
  }

  /** Whether the file lacks something here that is not simply on its way. */
  isUnsaved(isDeep = true) {
    const isHere = ({ keys }) => isDeep || keys.length === this.keys.length;
    const waiting = this.draft.within(this.keys).filter(isHere);
    return Boolean(this.owner.entry) &&
      waiting.some(({ isHeld, outcome }) => isHeld || outcome || store.isGone);
  }

  /** `depth` is how many keys further in a note may be about. */
  notes(depth = 0) {
    const isHere = ({ keys }) =>
      keys && isWithin(keys, this.keys) && keys.length <= this.keys.length + depth;
    const inFile = (this.owner.entry?.()?.problems ?? []).filter((problem) =>
      problem.severity === "error" && isHere(problem) && !this.draft.at(problem.keys)
    );
    return [...this.draft.notes.filter(isHere), ...inFile];
  }

  #put(value, { gesture = newGesture(), ...how }) {
    const { draft, keys } = this;
    // Until a new row is saved, all that is typed into it is part of adding it.
    const row = draft.changes.find((one) => isSame(one.value, {}) && isWithin(keys, one.keys));
    const label = row?.label ?? how.label ?? this.#describe(value);
    if (this.owner.entry) beginStep(draft, gesture, how.label ?? this.#describe(value));
    const noted = draft.notes.length;
    draft.put({ ...how, keys, value, gesture, label });
    // A note may stand outside the field, as a row's on what it still needs does.
    this.owner.changed(how.isHeld && draft.notes.length === noted);
  }

  #describe(value) {
    const entry = this.owner.entry?.();
    if (!entry) return "";
    let [field, name, label, parent] = [store.setup.forms[entry.section], "", "", entry.section];
    this.keys.forEach((key, at) => {
      if (field?.kind === "rows") {
        const named = [...this.keys.slice(0, at + 1), "name"];
        name = this.#nameAt(named) ?? name;
      } else if (field?.kind === "group") {
        [label, parent] = [labelFor(key, parent) || words.panels[key] || label, key];
      }
      field = field?.fields?.[key] ?? field?.item;
    });
    const isListed = words.nameOf(entry) === entry.name;
    name ||= (isListed && this.#nameAt(["name"])) || words.nameOf(entry);
    const isRename = this.keys.at(-1) === "name" && (isListed || this.keys.length > 1);
    return isRename && value && value !== name
      ? words.steps.renaming(name, value)
      : words.steps.changing(label, name);
  }

  /** The name that a row will have when this change is saved, unless this is a change to it. */
  #nameAt(keys) {
    const earlier = this.draft.changes.findLast((one) =>
      isSame(one.keys, keys) && !one.isHeld && !one.outcome
    );
    return earlier?.value ?? valueAt(this.draft.stored(), keys) ??
      (isSame(keys, this.keys) ? undefined : valueAt(this.draft.value, keys));
  }
}

/** One entry, whatever becomes of its name and its place in the file. */
export class Handle {
  constructor({ id, section }) {
    this.id = id;
    this.section = section;
    this.binding = new Binding({ draft: draftOf(id), changed, entry: () => this.entry });
  }

  /** Undefined once it has gone. */
  get entry() {
    return entryWith(this.id);
  }
}

/** A value that lives in the page alone. `show` is called after each change. */
export const local = (show) =>
  new Binding({ draft: Object.assign(new Draft(() => null), { isAside: true }), changed: show });

/** The same, but kept through a reload under this `id`, and listed as not saved under this `name`. */
export function aside(id, name, show, stored = () => null) {
  function onChange() {
    changed(true);
    show();
  }
  return new Binding({ draft: draftOf(id, { name, stored }), changed: onChange });
}
