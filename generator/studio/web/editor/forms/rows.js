// Rows that can be added and taken out. Each stays with its id, wherever the others go.

import { button, fill, h, keyed, once, signButton } from "../../dom.js";
import { words } from "../../words.js";
import { askName } from "../dialog.js";
import { freshId } from "../drafts/values.js";
import { frame } from "./field.js";

const keysIn = (binding) => Object.keys(typeof binding.get() === "object" ? binding.get() : {});

function rowsOf(binding, options, { ids, makeRow, remove, adder, renamer = (_id) => null }) {
  const list = h("div.rows");

  function row(id) {
    const control = makeRow(id);
    const remover = signButton(
      "×",
      words.removeFrom(options.label),
      once(() => {
        adder.focus();
        remove(id);
      }),
    );
    return { ...control, element: h("div.entry", {}, control.element, renamer(id), remover) };
  }

  const show = () => keyed(list, ids(), row).forEach((one) => one.refresh());
  const field = frame(binding, { ...options, width: "" }, { parts: [list, adder], show, depth: 0 });
  const focusLast = () => list.lastChild?.querySelector("input, select, textarea")?.focus();
  return { ...field, focusLast };
}

export function rowsControl(binding, options, makeItem) {
  const adder = button(
    words.addTo(options.key),
    once(() => {
      binding.at(freshId()).begin(words.steps.addingRow(options.key));
      control.focusLast();
    }),
    "quiet",
  );
  const control = rowsOf(binding, options, {
    ids: () => keysIn(binding),
    makeRow: (id) => makeItem(binding.at(id), ""),
    remove(id) {
      const label = words.steps.removing(binding.at(id, "name").get(), options.key);
      binding.at(id).set(null, { label });
    },
    adder,
  });
  return control;
}

/**
 * A table whose rows go by names that mean something elsewhere. `options.names` offers some.
 * Where `options.builtIn` lists those that are the game's, any other can be renamed.
 */
export function tableControl(binding, options, makeItem) {
  const opened = new Set();
  const ids = () => [...new Set([...keysIn(binding), ...opened])];
  const adder = options.names
    ? h("select", { ariaLabel: words.addTo(options.key), onchange: () => open(adder["value"]) })
    : button(
      words.addTo(options.key),
      async () => open(await askName({ title: options.label || words.addTo(options.key) })),
    );

  function open(name) {
    if (name) opened.add(name);
    const first = name && !keysIn(binding).includes(name) && options.starter?.(name);
    if (first) binding.at(name).set(first);
    refresh();
    control.focusLast();
  }

  function remove(name) {
    opened.delete(name);
    binding.at(name).set(null);
  }

  async function rename(old) {
    const taken = [...options.builtIn, ...ids().filter((name) => name !== old)];
    const name = await askName({ title: words.renameThe(old), old, taken });
    if (!name || name === old) return;
    if (opened.delete(old) && !keysIn(binding).includes(old)) return open(name);
    // The whole table is one change, which tells Muster that no row was removed.
    const rows = Object.entries(binding.get() ?? {});
    const renamed = rows.map(([key, row]) => [key === old ? name : key, row]);
    binding.set(Object.fromEntries(renamed), { label: words.steps.renaming(old, name) });
    adder.focus();
  }

  const renamer = (name) =>
    options.builtIn && !options.builtIn.includes(name.toLowerCase())
      ? button(words.rename, () => rename(name), "quiet", { ariaLabel: words.renameThe(name) })
      : null;
  const makeRow = (name) => makeItem(binding.at(name), name);
  const control = rowsOf(binding, options, { ids, makeRow, remove, adder, renamer });

  function refresh() {
    const others = options.names?.().filter((name) => !ids().includes(name));
    if (others) fill(adder, ["", ...others], (n) => new Option(n || words.addTo(options.key), n));
    control.refresh();
  }

  return { ...control, refresh };
}
