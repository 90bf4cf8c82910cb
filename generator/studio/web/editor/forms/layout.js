// Where the keys of each form go. A key that is named nowhere here goes under "More".

const LOOK = ["figure", "emblem", "art", "color", "type_line", "flavor"];
const FEATURES = ["traits", "actions", "bonus_actions", "reactions", "legendary_actions"];
const GREAT_ACTIONS = ["lair_actions", "mythic_actions", "epic_actions"];

// What a house system may change, by the system that it extends.
const SETTINGS = {
  swarm: [
    "members",
    "size",
    "strength_bonus",
    "modifier",
    "volley",
    "area_multiplier",
    "morale_dc",
    "command_range",
    "miss_damage",
    "orders",
    "heals",
  ],
  column: ["columns", "morale_dcs", "on_save", "foot_move", "charge"],
};

/** The first panel of each is always open. The others are folds, by the names of their titles. */
export const PANELS = {
  units: {
    main: [
      "name",
      "base",
      "solo",
      "count",
      "rank",
      "ancestry",
      "faction",
      "leader",
      "system",
      "copies",
    ],
    arms: ["weapons", "spells", "mount", "edition", "multiattack", "drop"],
    look: LOOK,
    features: FEATURES,
    battle: ["arrives", "hp_now", "disguise", "secret"],
    overruled: ["set"],
  },
  leaders: {
    main: ["name", "faction", "level", "cha", "wis", "saves", "base", "feats"],
    arms: [
      "ac",
      "hp",
      "speed",
      "initiative",
      "abilities",
      "weapons",
      "attacks",
      "multiattack",
      "spells",
      "proficiency",
      "mount",
      "ancestry",
      "edition",
      "drop",
    ],
    look: LOOK,
    features: FEATURES,
    battle: ["arrives", "hp_now", "secret", "points"],
  },
  cards: { main: ["name", "kind", "text", "faction", "copies", "secret"], look: LOOK },
  systems: {
    main: ["name", "extends", ...SETTINGS.swarm, ...SETTINGS.column, "multiattack", "rules"],
    ranks: ["ranks"],
  },
  factions: { main: ["name", "color", "emblem"], pictures: ["crest", "back"] },
  creatures: {
    main: ["name", "base", "size", "type", "ac", "hp", "speed", "cr", "abilities"],
    attacks: ["weapons", "attacks", "areas", "multiattack"],
    defenses: [
      "saves",
      "skills",
      "senses",
      "languages",
      "armor",
      "resistances",
      "immunities",
      "vulnerabilities",
      "condition_immunities",
    ],
    features: [...FEATURES, "legendary_uses", ...GREAT_ACTIONS, "drop"],
    look: LOOK,
  },
  settings: { main: ["title", "system", "edition", "options"] },
  battle: {
    main: ["name", "players", "objective", "rounds", "goal", "distance"],
    events: ["events"],
    alliances: ["alliances"],
    siege: ["siege", "structures"],
  },
  print: {
    main: ["theme", "card", "style", "backs", "paper", "layout", "language", "metric"],
    look: ["look"],
    printer: ["flip", "back_offset", "bleed"],
  },
  zine: {
    main: ["title", "subtitle", "author", "size", "theme", "language"],
    cover: ["cover", "logo", "back_cover", "blurb", "isbn", "code"],
  },
  "battle.siege": {
    main: ["name", "faction", "ac", "hp", "to_hit", "damage", "range", "copies"],
    area: ["save", "dc", "area", "on_success"],
    battle: ["arrives", "hp_now", "secret", "text"],
    look: LOOK,
  },
  "battle.structures": { main: ["name", "faction", "ac", "hp", "threshold", "hp_now", "secret"] },
  "battle.map": { main: ["size"], pictures: ["file", "gm_file"] },
  "map.features": { main: ["name", "kind", "text", "arrives", "secret"] },
  "creatures.attacks": { main: ["name", "to_hit", "damage", "reach", "range"] },
  export: {
    main: ["to", "profile", "thickness", "sheets_at", "rules_card", "credits_card"],
    only: ["only"],
  },
  build: { only: ["only"] },
  book: { main: ["secrets"] },
  publish: { main: ["press", "spine", "profile"] },
};

export const LONG_TEXT = [
  "flavor",
  "text",
  "objective",
  "blurb",
  "on_hit",
  "rules",
  ...FEATURES,
  ...GREAT_ACTIONS,
];
export const WIDE = [
  "battle.name",
  "map.size",
  "zine.title",
  "zine.subtitle",
  "settings.title",
  "export.to",
  "export.sheets_at",
  "export.credits_card",
  "print.copyright",
];
export const PICTURES = [
  "art",
  "crest",
  "back",
  "cover",
  "back_cover",
  "logo",
  "set_symbol",
  "file",
  "gm_file",
];

// A download's options that a command takes only with another.
const ONLY_WITH = {
  profile: ({ to, press }) => to === "dtc" || press === "drivethru",
  thickness: ({ to }) => to === "tuckbox",
  sheets_at: ({ to }) => to === "tts",
  spine: ({ press }) => Boolean(press),
};

/** Another system's setting stays in view for as long as it has a value to clear. */
const isOfAnotherSystem = (key, values) =>
  values.extends && values[key] === undefined &&
  Object.entries(SETTINGS).some(([parent, keys]) =>
    parent !== values.extends && keys.includes(key)
  );

export const applies = (key, values) =>
  ONLY_WITH[key]?.(values ?? {}) ?? !isOfAnotherSystem(key, values ?? {});
