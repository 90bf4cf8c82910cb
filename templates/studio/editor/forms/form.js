// Builds a form from Muster's description of its fields.

import { h, setText } from "../../dom.js";
import { hintFor, labelFor, words } from "../../words.js";
import { held, isBlank } from "./binding.js";
import { checksControl, chipsControl, choiceControl, flagControl } from "./choices.js";
import { frame } from "./field.js";
import { LONG_TEXT, PANELS, PICTURES } from "./layout.js";
import { pictureControl } from "./picture.js";
import { listControl, tableControl } from "./rows.js";
import { specialControl } from "./special.js";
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
  const isWide = long || ["group", "list", "table"].includes(field.kind);
  const options = { width: isWide ? "" : "half", ...field };
  const special = field.isItem ? null : specialControl(field);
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
  const item = (part) => {
    const { key, context } = field;
    const label = field.item.kind === "group"
      ? ""
      : labelFor(field.kind === "table" ? "text" : key);
    return control(part, { ...field.item, key, context, label, isItem: true });
  };
  switch (field.kind) {
    case "group":
      return groupControl(binding, options);
    case "table":
      return tableControl(binding, options, item);
    case "list":
      if (field.item.choices) {
        return checksControl(binding, {
          ...options,
          choices: () => field.item.choices,
        });
      }
      if (field.item.fields || field.item.item || long) return listControl(binding, options, item);
      return chipsControl(binding, options);
    case "choice":
      return choiceControl(binding, {
        ...options,
        choices: () => field.choices,
        asTyped: field.is_file,
      });
    case "flag":
      return flagControl(binding, options);
    default:
      return textControl(binding, {
        placeholder: field.context.usual?.(field) ?? field.default ?? undefined,
        waits: field.key === "name",
        ...options,
        long,
      });
  }
}

function groupControl(stored, group) {
  const binding = held(stored, (draft) => group.required.every((key) => !isBlank(draft[key])));
  const controls = Object.keys(group.fields).map((key) =>
    keyControl(group, binding, key, group.context)
  );
  const grid = h("div.grid", {}, controls.map(({ element }) => element));
  const needs = h("p.needs");
  const field = frame({ ...group, width: "group" }, null, grid, needs);

  function refresh() {
    for (const one of controls) one.refresh();
    const missing = stored.get()
      ? []
      : group.required.filter((key) => isBlank(binding.get()?.[key]));
    setText(
      needs,
      missing.length ? words.needs(missing.map((key) => labelFor(key, group.key))) : "",
    );
  }

  grid.addEventListener("change", () => setTimeout(refresh));
  return { ...field, refresh };
}

// Folds stay as they were left, from one entry to the next.
const openFolds = new Set(["battle.events", "creatures.attacks"]);

function fold(id, title, binding, keys, build) {
  const [count, grid] = [h("span.badge"), h("div.grid")];
  const element = h(
    "details.fold",
    { open: openFolds.has(id) },
    h("summary", {}, title, count),
    grid,
  );
  let controls = null;

  function refresh() {
    const given = keys.filter((key) => !isBlank(binding.at(key).get())).length;
    setText(count, given ? words.given(given) : "");
    if (element.open && !controls) grid.append(...(controls = build()).map((one) => one.element));
    for (const one of controls ?? []) one.refresh();
  }

  element.ontoggle = () => {
    openFolds[element.open ? "add" : "delete"](id);
    refresh();
  };
  return { element, refresh, keys };
}

/** Common keys come first, and the rest are folded away. `without` are keys shown elsewhere. */
export function form(name, group, binding, { without = [], ...rest } = {}) {
  const context = { name, root: binding, ...rest };
  const offered = Object.keys(group.fields).filter((key) => !without.includes(key));
  const placed = Object.values(PANELS[name]).flat();
  const panels = { ...PANELS[name], more: offered.filter((key) => !placed.includes(key)) };
  const parts = Object.entries(panels).flatMap(([panel, named]) => {
    const keys = named.filter((key) => offered.includes(key));
    const build = () => keys.map((key) => keyControl(group, binding, key, context));
    if (!keys.length) return [];
    if (panel !== "main") {
      const title = words.panels[`${name}.${panel}`] ?? words.panels[panel];
      return fold(`${name}.${panel}`, title, binding, keys, build);
    }
    const controls = build();
    const element = h("div.grid", {}, controls.map((one) => one.element));
    return { element, refresh: () => controls.forEach((one) => one.refresh()) };
  });
  const element = h("fieldset.form", {}, parts.map((part) => part.element));
  const refresh = () => parts.forEach((part) => part.refresh());

  function reveal(keys) {
    const part = parts.find((one) => one.keys?.some((key) => keys.includes(key)));
    if (!part) return;
    part.element.open = true;
    part.refresh();
    part.element.scrollIntoView({ block: "start" });
  }

  refresh();
  return { element, refresh, reveal };
}
