// Builds a form from Muster's description of its fields.

import { h } from "../../dom.js";
import { hintFor, labelFor } from "../../words.js";
import { checksControl, chipsControl, choiceControl, flagControl } from "./choices.js";
import { frame } from "./field.js";
import { applies, LONG_TEXT, PICTURES, WIDE } from "./layout.js";
import { panels } from "./panels.js";
import { pictureControl } from "./picture.js";
import { rowsControl, tableControl } from "./rows.js";
import { fileControl, rankOptions, specialControl } from "./special.js";
import { textControl } from "./text.js";

/** The control for one key of a group. `context` has the form's name, root binding and entry. */
export function keyControl(group, binding, key, context, more = {}) {
  const field = group.fields[key];
  const parent = group.key ?? context.name;
  return control(binding.at(key), {
    ...field,
    key,
    parent,
    context,
    label: labelFor(key, parent),
    hint: hintFor(key, parent, field.help),
    isRequired: group.required?.includes(key),
    ...more,
  });
}

function control(binding, field) {
  const long = LONG_TEXT.includes(field.key);
  const isWide = long || WIDE.includes(`${field.parent}.${field.key}`) ||
    ["group", "list", "table", "rows"].includes(field.kind);
  const usual = () => field.context.usual?.(field) ?? field.default;
  const options = { width: isWide ? "" : "half", usual, ...field };
  const special = specialControl(field);
  if (special) return special(binding, options);
  if (PICTURES.includes(field.key) && (field.kind === "text" || field.fields?.file)) {
    const rest = field.fields &&
      Object.keys(field.fields).filter((key) => !["file", "focus"].includes(key));
    return pictureControl(
      binding,
      options,
      rest?.map((key) => keyControl(field, binding, key, field.context)),
    );
  }
  const item = (part, label) => {
    const { key, parent, context } = field;
    return control(part, { ...field.item, key, parent, context, label, isItem: true });
  };
  switch (field.kind) {
    case "group":
      return groupControl(binding, options);
    case "rows":
      return rowsControl(binding, options, item);
    case "table": {
      const names = field.key === "attacks" && (() => field.context.entry?.()?.attacks ?? []);
      const own = field.key === "ranks" ? rankOptions() : {};
      return tableControl(binding, { ...options, names: names || undefined, ...own }, item);
    }
    case "list":
      return field.item.choices
        ? checksControl(binding, { ...options, choices: () => field.item.choices })
        : chipsControl(binding, options);
    case "choice":
      return choiceControl(binding, { ...options, choices: () => field.choices });
    case "file":
      return fileControl(binding, options);
    case "flag":
      return flagControl(binding, options);
    default:
      return textControl(binding, {
        waits: field.key === "name",
        ...options,
        long,
      });
  }
}

function groupControl(binding, group) {
  const parts = panels(
    `${group.parent}.${group.key}`,
    Object.keys(group.fields),
    binding,
    (key) => keyControl(group, binding, key, group.context),
  );
  return frame(binding, { ...group, hint: null, width: "group" }, {
    parts: parts.map((part) => part.element),
    show: () => parts.forEach((part) => part.refresh()),
    depth: 0,
  });
}

function whereItApplies(control, doesApply) {
  function refresh() {
    control.element.hidden = !doesApply();
    control.refresh();
  }
  return { ...control, refresh };
}

/**
 * `without` are keys that are shown elsewhere. The other options go to the controls.
 * @param {string} name
 * @param {any} group
 * @param {import("./binding.js").Binding} binding
 * @param {{ without?: string[], [option: string]: any }} [options]
 */
export function form(name, group, binding, { without = [], ...rest } = {}) {
  const context = { name, root: binding, fields: group.fields, ...rest };
  const offered = Object.keys(group.fields).filter((key) => !without.includes(key));
  const parts = panels(
    name,
    offered,
    binding,
    (key) =>
      whereItApplies(keyControl(group, binding, key, context), () => applies(key, binding.get())),
  );
  const element = h("fieldset.form", {}, parts.map((part) => part.element));
  const refresh = () => parts.forEach((part) => part.refresh());

  function reveal(keys) {
    const part = parts.find((one) => one.keys?.some((key) => keys.includes(key)));
    if (!part) return;
    part.element.open = true;
    part.refresh();
    (part.element.querySelector(".notes:not(:empty)") ?? part.element).scrollIntoView({
      block: "center",
    });
  }

  refresh();
  return { element, refresh, reveal };
}
