// Values that are ticked, or chosen from a list.

import { button, fill, h, once, signButton } from "../../dom.js";
import { choiceLabel, words } from "../../words.js";
import { newGesture } from "../drafts/gestures.js";
import { isBlank } from "../drafts/values.js";
import { asText } from "./as-text.js";
import { frame, suggesting } from "./field.js";
import { onLeave } from "./text.js";

const NEW = "\0new";
const same = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();
const listIn = (binding) => [binding.get() ?? []].flat();

export function flagControl(binding, options) {
  const usual = Boolean(options.default);
  const input = h("input", { type: "checkbox" });
  input.onchange = () => binding.set(input.checked === usual ? null : input.checked);
  const show = () => void (input.checked = binding.get() ?? usual);
  return frame(binding, { ...options, width: `flag.${options.width ?? "half"}` }, { input, show });
}

/**
 * `choices` is a function. `create` makes a new one, and resolves with its name.
 * `values` has what is stored for a choice, where that is not its text.
 */
export function choiceControl(binding, options) {
  const { key, choices, create, isRequired, asTyped } = options;
  const label = (choice) => (asTyped ? choice : choiceLabel(key, choice));
  const input = h("select");

  function show() {
    const value = asText(binding.get() ?? options.default);
    const known = choices().find((choice) => same(choice, value));
    const offered = [...choices(), ...(known || !value ? [] : [value])].map((c) => [label(c), c]);
    const usual = options.usual?.();
    const blank = options.placeholder ??
      (usual ? words.usually(label(String(usual))) : words.blankChoice(key, options.parent));
    if (!isRequired && !options.default) offered.unshift([blank, ""]);
    else if (!value) offered.unshift([words.choose, ""]);
    if (create) offered.push([create.label, NEW]);
    fill(input, offered, ([text, choice]) => new Option(text, choice));
    input.value = known ?? value;
  }

  input.onchange = async () => {
    if (input.value !== NEW) return binding.set(options.values?.[input.value] ?? input.value);
    const gesture = newGesture();
    const made = await create.run(gesture);
    if (made) binding.set(made, { gesture });
    else show();
  };
  return frame(binding, options, { input, show });
}

export function checksControl(binding, options) {
  const boxes = h("div.checks");
  const inputs = () => [...boxes.querySelectorAll("input")];

  function show() {
    const [chosen, choices] = [listIn(binding), options.choices()];
    const unknown = chosen.filter((one) => !choices.some((choice) => same(choice, one)));
    fill(boxes, [...choices, ...unknown], (value) => {
      const text = options.asTyped ? value : choiceLabel(options.key, value);
      return h("label", {}, h("input", { type: "checkbox", value }), text);
    });
    for (const input of inputs()) input.checked = chosen.some((one) => same(one, input.value));
  }

  // The others keep their order and their spelling.
  boxes.onchange = (event) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const others = listIn(binding).filter((one) => !same(one, value));
    binding.set(checked ? [...others, value] : others);
  };
  return frame(binding, options, { parts: [boxes], show });
}

/** A short list of names, each of which can be taken off. */
export function chipsControl(binding, options) {
  const chips = h("ul.chips");
  const input = h("input", { autocomplete: "off", placeholder: options.placeholder });
  const list = options.suggestions && suggesting(input, options.suggestions);
  const row = h("div.row", {}, input, button(words.add, () => input.focus()), list);
  const field = frame(binding, options, { input, parts: [chips, row], show });
  const partsOf = (typed) =>
    (options.has_commas ? typed.split(",") : [typed]).map((one) => one.trim()).filter(Boolean);

  /** What is being typed is in the draft already, at the end of the list. */
  function typing() {
    const change = binding.draft.at(binding.keys);
    return change?.isHeld ? change.typed : "";
  }

  function names() {
    const all = listIn(binding);
    return all.slice(0, all.length - partsOf(typing()).length);
  }

  function remove(index) {
    binding.set(names().toSpliced(index, 1));
    input.focus();
  }

  function show() {
    if (input.value.trim() || typing()) input.value = typing();
    fill(chips, names(), (name, index) => {
      const remover = signButton("×", words.remove(name), once(() => remove(index)));
      return h("li", {}, name, remover);
    });
  }

  input.oninput = () => {
    const [typed, parts] = [input.value, partsOf(input.value)];
    const how = isBlank(parts) ? {} : { typed, isHeld: true, waits: true };
    binding.set([...names(), ...parts], how);
    field.refresh();
  };
  onLeave(input, () => binding.release());
  input.onkeydown = ({ key }) => {
    if (key === "Enter") binding.release();
    if (key === "Escape" && binding.isUnsaved()) binding.discard();
  };
  return field;
}
