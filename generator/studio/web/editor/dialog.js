// Dialogs. The browser keeps the focus inside one, and gives it back afterwards.

import { button, h, newId, signButton } from "../dom.js";
import { words } from "../words.js";

/** `build` gets a function that closes the dialog with a result. Resolves with that, or null. */
export function dialog(title, kind, build) {
  return new Promise((resolve) => {
    let result = null;
    const close = (value = null) => {
      result = value;
      element.close();
    };
    const heading = h("h2", { id: newId() }, title);
    const element = h(
      `dialog.${kind}`,
      { "aria-labelledby": heading.id },
      h("header", {}, heading, signButton("×", words.close, () => close())),
      build(close),
    );
    element.onclose = () => {
      element.remove();
      resolve(result);
    };
    document.body.append(element);
    element.showModal();
    /** @type {HTMLElement} */ (element.querySelector("input, textarea"))?.focus();
  });
}

/** `answers` are labels, by name. Resolves with the name of the one chosen, or null. */
export const choose = (title, question, answers) =>
  dialog(title, "small", (close) => {
    const buttons = Object.entries(answers).map(([name, label], at) =>
      button(label, () => close(name), at ? "" : "primary", { autofocus: !at })
    );
    return h("div.question", {}, h("p", {}, question), h("div.row", {}, buttons));
  });

/**
 * With an `old` name, it asks for one in its place. None of those `taken` will do.
 * @param {{ title: string, label?: string, old?: string, taken?: string[] }} options
 */
export function askName({ title, label = words.keys.name, old = "", taken = [] }) {
  return dialog(title, "small", (close) => {
    const input = h("input", { required: true, autocomplete: "off", pattern: ".*\\S.*" });
    input.value = old;
    input.select();
    input.oninput = () => {
      const rival = taken.find((name) => name.toLowerCase() === input.value.trim().toLowerCase());
      input.setCustomValidity(rival ? words.nameTaken(rival) : "");
    };
    const onsubmit = (event) => {
      event.preventDefault();
      close(input.value.trim());
    };
    const submit = button(old ? words.rename : words.add, null, "primary", { type: "submit" });
    return h("form", { onsubmit }, h("label.field", {}, label, input), submit);
  });
}
