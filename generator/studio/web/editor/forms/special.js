// The keys that deserve a better control than their type alone would give.

import { h, keyed } from "../../dom.js";
import { words } from "../../words.js";
import { askName } from "../dialog.js";
import { valueAt } from "../drafts/values.js";
import { add, entries, entryWith, namesOf, store } from "../store.js";
import { reported } from "../toast.js";
import { asText } from "./as-text.js";
import { checksControl, chipsControl, choiceControl } from "./choices.js";
import { frame } from "./field.js";
import { baseControl, bodyControl, colorControl, emblemControl } from "./looks.js";
import { textControl } from "./text.js";

const MOST_ROUNDS = 100;
export const TABLE_SIZES = ["36 x 24 in", "48 x 36 in", "72 x 48 in", "24 x 24 in", "90 x 60 cm"];
const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

/** The published system that the army uses, or that its house rules vary. */
function armysRules() {
  const used = String(entries("settings")[0]?.value?.system ?? "").toLowerCase();
  const house = entries("systems").find(({ name }) => name.toLowerCase() === used);
  return String(house?.value?.extends ?? used).toLowerCase() === "column" ? "column" : "swarm";
}

/** Resolves with the new entry, or nothing. */
export async function addNamed(section, gesture = undefined) {
  const name = await askName({ title: words.addEntry[section] });
  if (!name) return undefined;
  const starter = { leaders: { level: 5 }, systems: { extends: armysRules() } }[section];
  return entryWith((await reported(add({ [section]: [{ name, ...starter }] }, gesture))).shown);
}

const reference = (section, canCreate) => (binding, options) =>
  choiceControl(binding, {
    ...options,
    asTyped: true,
    // A leader with no faction takes its unit's.
    usual() {
      const entry = options.context.entry?.();
      return entry?.leads && !entry.value?.faction ? entry[options.key] : undefined;
    },
    choices: () =>
      namesOf(section).filter((name) => canCreate || name !== options.context.entry?.()?.name),
    create: canCreate && {
      label: `${words.addEntry[section]}…`,
      run: async (gesture) => (await addNamed(section, gesture))?.name ?? null,
    },
  });

/** @param {(binding: any, options: any) => object} control */
const suggested = (names, control = textControl) => (binding, options) =>
  control(binding, { ...options, waits: true, suggestions: () => names(options.context) });

/** The usual choices, and those that the army's house rules add. */
const withHouseRules = (added) => (binding, options) =>
  choiceControl(binding, {
    ...options,
    choices: () => [...new Set([...options.choices, ...entries("systems").flatMap(added)])],
  });

const ticked = (...sections) => (binding, options) =>
  checksControl(binding, {
    ...options,
    width: "",
    asTyped: true,
    choices: () => sections.flatMap(namesOf),
  });

const cardNames = () =>
  [
    ...entries("units"),
    ...entries("leaders"),
    ...entries("cards"),
    ...Object.values(entries("battle")[0].siege ?? {}),
  ]
    .filter(({ is_destroyed }) => !is_destroyed)
    .flatMap(({ name, copy_names = [] }) => [...new Set([name, ...copy_names])]);

function scoresControl(binding, options) {
  const scores = ABILITIES.map((key) =>
    textControl(binding.at(key), {
      label: words.abilities[key],
      usual: () => options.usual()?.[key],
    })
  );
  return frame(binding, { ...options, width: "" }, {
    parts: [h("div.six", {}, scores.map((score) => score.element))],
    show: () => scores.forEach((score) => score.refresh()),
    depth: 0,
  });
}

/** One number for every copy, or one for each. */
function perCopyControl(binding, options) {
  const parse = (typed) => {
    const parts = typed.split(/[,;]/).map((part) => part.trim()).filter(Boolean);
    return parts.length > 1 ? parts : parts[0];
  };
  return textControl(binding, { ...options, width: options.width || "half", waits: true, parse });
}

function eventsControl(binding, options) {
  const list = h("div.events");
  const lines = {
    long: true,
    format: (texts) => [texts ?? []].flat().join("\n"),
    parse: (typed) => {
      const texts = typed.split("\n").map((line) => line.trim()).filter(Boolean);
      return texts.length > 1 ? texts : texts[0];
    },
  };
  const roundOf = (key) => Number(key.replace(/\D/g, ""));

  function show() {
    const written = Object.keys(binding.get() ?? {});
    const usual = store.setup.forms.battle.fields.rounds.default;
    // An event past the last round must be seen to be moved.
    const last = Math.max(
      Number(options.context.root.get()?.rounds) || usual,
      ...written.map(roundOf),
    );
    const keys = Array.from(
      { length: Math.min(last, MOST_ROUNDS) },
      (_, at) => written.find((key) => roundOf(key) === at + 1) ?? `${at + 1}`,
    );
    const make = (key) =>
      textControl(binding.at(key), { ...lines, label: words.round(roundOf(key)) });
    for (const control of keyed(list, keys, make)) control.refresh();
  }

  return frame(binding, { ...options, width: "" }, { parts: [list], show, depth: 0 });
}

/** "Bite 1, Claw 2" is a routine. Anything else is a sentence. */
function routineControl(binding, options) {
  const parse = (typed) => {
    const counts = typed.split(",").map((part) => part.trim().match(/^(.+?):? (\d+)$/));
    if (!counts.every(Boolean)) return typed.trim();
    const text = valueAt(binding.draft.stored(), [...binding.keys, "text"]);
    return { ...Object.fromEntries(counts.map((found) => found.slice(1))), ...(text && { text }) };
  };
  const format = (value) => {
    const { text: _, ...routine } = typeof value === "object" ? value : {};
    return typeof value === "object" ? asText(routine) || value.text : asText(value);
  };
  return textControl(binding, { ...options, width: "", waits: true, format, parse });
}

const heldControl = (binding, options) =>
  choiceControl(binding, {
    ...options,
    placeholder: words.automatic,
    choices: () => ["none", ...store.setup.held],
  });

const bonuses = (binding, options) =>
  textControl(binding, { ...options, width: "half", waits: true });

/** The usual choices, and a way to type one that is not among them. */
const orAnother = (choices, kind = undefined) => (binding, options) =>
  choiceControl(binding, {
    ...options,
    choices: () => choices(options),
    create: {
      label: `${words.another[kind ?? options.key].title}…`,
      run: () => askName(words.another[kind ?? options.key]),
    },
  });

/** One of the folder's files, of the kind that the field asks for. */
export const fileControl = (binding, options) =>
  choiceControl(binding, {
    ...options,
    asTyped: true,
    choices: () =>
      store.overview.files.filter((name) => name.toLowerCase().endsWith(options.suffix)),
  });

export function rankOptions() {
  const builtIn = store.setup.forms.units.fields.rank.choices;
  // A row with no figure is not saved, so a rank that is not one of the usual starts with one.
  const starter = (name) => (builtIn.includes(name.toLowerCase()) ? null : { to_hit: 0 });
  return { builtIn, starter };
}

const sizeByMembers = (binding, options) =>
  choiceControl(binding, {
    ...options,
    choices: () => options.choices,
    placeholder: words.byMembers,
  });

/** For a flag whose default turns on something else, so that a tick box could not show it. */
function yesNoOrUsual(binding, options) {
  const values = { true: true, false: false };
  return choiceControl(binding, { ...options, choices: () => Object.keys(values), values });
}

const BY_KEY = {
  base: baseControl,
  mount: baseControl,
  body: bodyControl,
  color: colorControl,
  emblem: emblemControl,
  faction: reference("factions", true),
  leader: reference("leaders", true),
  system: withHouseRules(({ name }) => name),
  rank: withHouseRules(({ value }) => Object.keys(value?.ranks ?? {})),
  disguise: reference("units", false),
  players: ticked("factions"),
  factions: ticked("factions"),
  only: (binding, options) =>
    checksControl(binding, { ...options, width: "", asTyped: true, choices: cardNames }),
  morale_dcs: (binding, options) =>
    textControl(binding, { ...options, width: "half", waits: true }),
  abilities: scoresControl,
  modifiers: scoresControl,
  saves: bonuses,
  skills: bonuses,
  arrives: perCopyControl,
  hp_now: perCopyControl,
  events: eventsControl,
  weapons: suggested(() => store.setup.weapons, chipsControl),
  spells: suggested(() => store.setup.spells, chipsControl),
  drop: suggested(({ entry }) => entry?.()?.droppable ?? [], chipsControl),
  ancestry: suggested(() => store.setup.ancestries),
  theme: orAnother(() => store.setup.themes),
  card: orAnother(({ choices }) => choices),
  metric: yesNoOrUsual,
};

/** `parent` is the key of the group that holds this one. */
export function specialControl({ key, parent, kind, isItem }) {
  if (isItem) return null;
  if (key === "multiattack" && kind !== "flag") return routineControl;
  if (parent === "look" && ["paper", "ink", "accent"].includes(key)) return colorControl;
  if (parent === "cards" && key === "kind") return orAnother(({ choices }) => choices);
  if (parent === "systems" && key === "size") return sizeByMembers;
  if (parent === "map" && key === "size") return orAnother(() => TABLE_SIZES, "table");
  if (parent === "figure" && key === "mount") return bodyControl;
  if (parent === "figure" && key === "weapon") return heldControl;
  return Object.hasOwn(BY_KEY, key) ? BY_KEY[key] : null;
}
