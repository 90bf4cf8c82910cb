// Typed values. Each key that is pressed goes into the draft, which is saved at a pause or at the end.

import { h } from "../../dom.js";
import { withoutMarks, words } from "../../words.js";
import { newGesture, turns } from "../drafts/gestures.js";
import { spliceOf } from "../drafts/splices.js";
import { isBlank, isSame } from "../drafts/values.js";
import { asText } from "./as-text.js";
import { frame, suggesting } from "./field.js";

const IDLE_MS = 450;

/** Changes only the stretch that differs, so that the cursor stays by its words. */
function rewrite(input, text) {
  const old = input.value;
  if (old === text) return;
  if (document.activeElement !== input) return void (input.value = text);
  // Where letters repeat, a stretch that has the cursor within it is the less likely one.
  const splices = [true, false].map((isLate) => spliceOf(old, text, isLate));
  const cursor = input.selectionEnd;
  const { start, end, put } = splices.find((one) => cursor <= one.start || cursor >= one.end) ??
    splices[0];
  input.setRangeText(put, start, end, "preserve");
}

/** Going to another window is not leaving the field, and neither is the field's being removed. */
export function onLeave(input, leave) {
  input.addEventListener(
    "blur",
    () => queueMicrotask(() => input.isConnected && document.activeElement !== input && leave()),
  );
}

/** `waits` saves only on Enter or on leaving, for a value whose first letters mean something else. */
export function textControl(binding, options) {
  const { long, waits, suggestions, usual, format = asText, isVerbatim } = options;
  const parse = options.parse ?? ((typed) => (isVerbatim ? typed : typed.trim()));
  const input = h(long ? "textarea" : "input", { autocomplete: "off" });
  const list = suggestions && suggesting(input, suggestions);
  const marksHint = h("p.hint", {}, words.marksHint);
  const parts = [...(options.around?.(input) ?? [input]), list];
  const field = frame(binding, options, { input, parts, show });
  let gesture = newGesture();
  let timer;

  function show() {
    if (usual) input.placeholder = asText(usual());
    const isEdited = document.activeElement === input;
    const text = binding.draft.at(binding.keys)?.typed ?? format(binding.get());
    // A space at the end is not saved, and must not be taken from under the cursor.
    if (isEdited && input.value && format(parse(input.value)) === text) return;
    // Marks such as {dc 11} show only while the text is being edited.
    rewrite(input, isEdited || isVerbatim ? text : withoutMarks(text));
  }

  function finish() {
    clearTimeout(timer);
    gesture = newGesture();
    binding.release();
  }

  input.oninput = (/** @type {InputEvent} */ event) => {
    const [typed, value] = [input.value, parse(input.value)];
    // A field that is emptied is most often about to be filled again.
    const isPatient = waits || (isBlank(value) && !long);
    // An undo ends a gesture, though the cursor stays in the field.
    const how = {
      gesture: `${gesture} ${turns.asked}`,
      isHeld: true,
      waits: isPatient,
      isProse: long,
    };
    binding.set(value, isSame(typed, value) ? how : { ...how, typed });
    field.refresh();
    clearTimeout(timer);
    // Each paragraph is a step of its own.
    if (event.inputType === "insertLineBreak" && typed[input.selectionEnd - 2] === "\n") finish();
    else if (!isPatient) timer = setTimeout(() => binding.release(), IDLE_MS);
  };
  input.onfocus = () => {
    const { value, selectionStart, selectionEnd } = input;
    show();
    if (input.value === value) return;
    if (selectionEnd - selectionStart === value.length) input.select();
    // It stays, since to take it away would move what is being clicked next.
    field.element.append(marksHint);
  };
  onLeave(input, () => {
    finish();
    show();
  });
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !long) finish();
    if (event.key === "Escape" && !long && binding.owner.entry && binding.draft.at(binding.keys)) {
      event.preventDefault();
      event.stopPropagation();
      binding.discard();
    }
  };
  return { ...field, input, finish };
}
