// What has been changed in one form, and is not in its file yet. It may be incomplete or invalid.

import { turns } from "./gestures.js";
import { carriedOver } from "./splices.js";
import { isBlank, isSame, isWithin, valueAt, withValue } from "./values.js";

/**
 * @typedef {object} Change
 * @property {string[]} keys
 * @property {any} value
 * @property {any} was The stored value that it was made on.
 * @property {string} gesture
 * @property {string} label
 * @property {string} [typed] The text in its field, where that is not the value itself.
 * @property {boolean} [isHeld] It is still being made, and is not to be sent.
 * @property {boolean} [waits] It is held until its field is left.
 * @property {boolean} [isProse] It is running text, whose parts can be changed apart.
 * @property {number} [turn] How many undos and redos had been asked for when it was made.
 * @property {boolean} [isConfirmed]
 * @property {boolean} [isSaved]
 * @property {any} [outcome] Why Muster did not save it.
 */

export class Draft {
  /** @type {Change[]} */
  changes = [];
  /** @type {Change[]} */
  sending = [];
  /** The state of the files in which its changes were last refused. */
  triedOn = "";
  /** It is of something that has no entry yet, and is never sent. */
  isAside = false;
  /** What it is of, for when that has gone. */
  name = "";
  #overlaid = { stored: null, changes: null, value: null };

  /** `stored` gives the value that the changes lie over. */
  constructor(stored) {
    this.stored = stored;
  }

  get value() {
    const [stored, { changes }] = [this.stored(), this];
    if (this.#overlaid.stored !== stored || this.#overlaid.changes !== changes) {
      const value = changes.reduce((all, one) => withValue(all, one.keys, one.value), stored);
      this.#overlaid = { stored, changes, value };
    }
    return this.#overlaid.value;
  }

  within(keys) {
    return this.changes.filter((change) => isWithin(change.keys, keys));
  }

  at(keys) {
    return this.changes.findLast((change) => isSame(change.keys, keys));
  }

  put(change) {
    const { keys, gesture } = change;
    const stored = valueAt(this.stored(), keys) ?? null;
    const was = this.at(keys) ? this.at(keys).was : stored;
    // An earlier gesture that is on its way stays, to be a step of its own.
    const stays = (one) =>
      !isWithin(one.keys, keys) || this.sending.includes(one) ||
      (!this.isAside && !one.outcome && !one.isHeld && one.gesture !== gesture);
    this.changes = this.changes.filter(stays);
    const isNeedless = isSame(change.value, stored) && !this.#related(keys).length;
    if (!isNeedless) this.changes = [...this.changes, { ...change, was, turn: turns.asked }];
  }

  drop(keys) {
    this.changes = this.changes.filter((change) => !isWithin(change.keys, keys));
  }

  /** The next gesture's changes, with all that were refused before, since they may pass now. */
  nextToSend(state) {
    const ready = this.changes.filter(({ isHeld, turn }) => !isHeld && !(turn > turns.taken));
    const fresh = ready.find(({ outcome }) => !outcome);
    if (!fresh && this.triedOn === state) return [];
    return ready.filter(({ outcome, gesture }) => outcome || gesture === fresh?.gesture);
  }

  /** Takes in Muster's answer to the changes that it is `sending`. Null is for one that was saved. */
  settle(outcomes, state) {
    const sent = this.sending;
    [this.sending, this.triedOn] = [[], state];
    sent.forEach((one, at) =>
      Object.assign(one, { outcome: outcomes[at], isSaved: !outcomes[at] })
    );
    const isCovered = (one, at) =>
      this.changes.slice(at + 1).some((later) => isWithin(one.keys, later.keys));
    this.changes = this.changes.filter((one, at) =>
      !one.isSaved && !(one.outcome && isCovered(one, at))
    );
    for (const saved of sent.filter(({ isSaved }) => isSaved)) {
      for (const later of this.#related(saved.keys)) {
        // Text that was typed on from a saved text has yet to meet what was merged into that.
        later.was = saved.isProse && isSame(later.keys, saved.keys)
          ? saved.value
          : valueAt(this.stored(), later.keys) ?? null;
      }
    }
  }

  /**
   * An undo or a redo has just made the stored value of what was stored `before`. What was typed
   * while that `turn` was on its way is made again on its result, so that both count.
   */
  followTurn(turn, before) {
    for (const change of this.changes.filter((one) => one.turn >= turn)) {
      const [old, was] = [before, this.stored()].map((all) => valueAt(all, change.keys) ?? null);
      if (isSame(old, was)) continue;
      const texts = [change.was, change.typed ?? change.value, was].map((text) => text ?? "");
      if (change.isProse) {
        const areTexts = texts.every((text) => typeof text === "string");
        const text = areTexts ? carriedOver(texts[0], texts[1], texts[2]) : undefined;
        // Muster may yet merge it, word by word.
        if (text === undefined) continue;
        const value = change.typed === undefined ? text : text.trim();
        Object.assign(change, { value: value || null, typed: change.typed && text });
      }
      change.was = was;
    }
    this.changes = [...this.changes];
  }

  /** Why changes are not saved, each with the keys of the field that it should stand at. */
  get notes() {
    return this.changes.flatMap((change) => {
      const { keys, outcome } = change;
      if (outcome?.is_contested || outcome?.is_gone) return [{ ...outcome, keys, change }];
      const objections = outcome?.objections ?? [];
      const told = objections.filter(({ message }) => message).map((one) => ({ ...one, change }));
      const lacks = objections.filter(({ message }) => !message).map((one) => one.keys)
        .filter((keys) => isBlank(valueAt(this.value, keys)) || !this.at(keys)?.isHeld);
      if (!lacks.length) return told;
      const [first] = lacks;
      const needs = lacks.map((keys) => keys.at(-1));
      return [...told, { keys: first.length > 1 ? first.slice(0, -1) : first, needs, change }];
    });
  }

  #related(keys) {
    return this.changes.filter((one) => isWithin(one.keys, keys) || isWithin(keys, one.keys));
  }
}
