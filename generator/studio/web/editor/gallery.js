// Choosing by sight: bases, emblems and figures.

import { button, h, setText } from "../dom.js";
import { get } from "../server.js";
import { humanized, words } from "../words.js";
import { dialog } from "./dialog.js";
import { drawWhenSeen, forgetDrawing } from "./drawings.js";
import { entries, store } from "./store.js";

const SHORTEST_STEM = 4;
const basesByEdition = new Map();

export async function builtInBases(edition = store.setup.editions[0]) {
  if (!basesByEdition.has(edition)) basesByEdition.set(edition, await get("bases", { edition }));
  return basesByEdition.get(edition);
}

function tile(item, pick) {
  const picture = h("span.art", {}, item.icon && h("img", { alt: "" }));
  if (item.icon) drawWhenSeen(picture.firstChild, item.icon);
  if (item.color) picture.style.setProperty("--color", item.color);
  const detail = item.detail && h("small", {}, item.detail);
  const label = [picture, h("b", {}, item.label ?? item.name), detail].filter(Boolean);
  return button(label, () => pick(item), "tile", { tabIndex: -1 });
}

/** One stop for Tab, with the arrow keys inside it. */
function withArrowKeys(grid) {
  grid.onkeydown = (event) => {
    const tiles = [...grid.children];
    const across = tiles.filter((one) => one.offsetTop === tiles[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const next = step && tiles[tiles.indexOf(event.target) + step];
    if (!next) return;
    event.preventDefault();
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  };
  return grid;
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

function matching(items, query) {
  const typed = query.trim().toLowerCase();
  const rank = (
    { name },
  ) => (name.toLowerCase() === typed ? 0 : name.toLowerCase().startsWith(typed) ? 1 : 2);
  const has = (item) => {
    const text = `${item.name} ${item.plural ?? ""} ${item.words ?? ""} ${item.type ?? ""}`
      .toLowerCase();
    return typed.split(/\s+/).every((word) => text.includes(word));
  };
  const inAnotherLanguage = (item) => item.other_names?.some((name) => name.includes(plain(typed)));
  const found = items.filter(has);
  return (found.length ? found : items.filter(inAnotherLanguage)).sort((one, other) =>
    rank(one) - rank(other)
  );
}

/** Takes a run of words that is one of the `known` out of those typed. */
function takeOut(typed, known) {
  for (const length of [2, 1]) {
    for (let at = 0; at + length <= typed.length; at += 1) {
      const found = known(typed.slice(at, at + length).join(" "));
      if (found) return [found, typed.toSpliced(at, length)];
    }
  }
  return [undefined, typed];
}

/** For a search with an ancestry or a kind of troops in it, as "dwarf crossbowmen" has both. */
function asTroops(bases, query, edition) {
  const peoples = store.setup.ancestry_words[edition];
  const troopsCalled = (word) =>
    store.setup.troops.find(({ name, plural }) =>
      word === name || (word.length >= SHORTEST_STEM && plural.startsWith(word))
    );
  const typed = query.trim().toLowerCase().split(/[\s-]+/);
  const [ancestry, others] = takeOut(
    typed,
    (word) => Object.hasOwn(peoples, word) && peoples[word],
  );
  const [troops, rest] = takeOut(others, troopsCalled);
  if (!ancestry && !troops) return [];
  const canBe = (base) => ancestry || !rest.length ? base.is_of_any_people : base.type !== "beast";
  return matching(bases.filter(canBe), rest.join(" ")).map((base, at) => {
    // The first goes without saying, where no creature was asked for.
    const kind = troops
      ? [(at || rest.length) && base.name, humanized(troops.plural)]
      : [base.plural];
    const label = [ancestry, ...kind].filter(Boolean).join(" ");
    const drawn = {
      ancestry: ancestry ?? "",
      ...(troops && { weapons: troops.weapons.join(","), title: label }),
    };
    return {
      ...base,
      ancestry,
      weapons: troops?.weapons,
      label,
      detail: troops ? words.armedWith(base, troops.weapons) : words.withAncestry(base),
      icon: base.edition ? `${base.icon}&${new URLSearchParams(drawn)}` : base.icon,
    };
  });
}

function isSiege(query) {
  const known = store.setup.bodies.filter((body) => body.words.startsWith("siege"))
    .flatMap((body) => [body.name, ...body.words.split(" ")]);
  const isMeant = (word) => (name) =>
    word.replace(/e?s$/, "") === name.replace(/e$/, "") || word === name ||
    (word.length >= SHORTEST_STEM && name.startsWith(word));
  return query.toLowerCase().split(/\s+/).some((word) => word && known.some(isMeant(word)));
}

/**
 * `itemsNow` gives the items that pass the filters, which are controls to show beside the search.
 * `advise` may say where to look for what was not found.
 */
export function pickFrom(title, kind, itemsNow, filters = [], find = matching, advise = undefined) {
  return dialog(title, `gallery.${kind}`, (close) => {
    const search = h("input", {
      type: "search",
      ariaLabel: words.search,
      placeholder: words.search,
    });
    const grid = withArrowKeys(h("div.tiles"));
    const count = h("p.count", { role: "status" }, words.loading);
    async function show() {
      const items = find(await itemsNow(), search.value);
      grid.querySelectorAll("img").forEach(forgetDrawing);
      grid.replaceChildren(...items.map((item) => tile(item, close)));
      grid.firstChild?.setAttribute("tabindex", 0);
      grid.scrollTop = 0;
      setText(count, (!items.length && advise?.(search.value)) || words.found(items.length));
    }
    search.onkeydown = async (event) => {
      if (!["Enter", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      await showing;
      grid.firstChild?.[event.key === "Enter" ? "click" : "focus"]();
    };
    let showing;
    const oninput = () => (showing = show().catch(() => setText(count, words.studioGone)));
    oninput();
    return [h("div.filters", { oninput }, search, filters, count), grid];
  });
}

/** @returns {[HTMLLabelElement, HTMLSelectElement]} */
function filter(label, choices, any = words.any) {
  const select = h("select", {}, any && new Option(any, ""));
  select.append(...choices.map((choice) => new Option(humanized(choice), choice)));
  return [h("label", {}, label, select), select];
}

/** Resolves with the base's name and its edition, which for one's own creature is undefined. */
export function pickBase(title, startingEdition, { withTroops = false } = {}) {
  const { editions, sizes, ratings } = store.setup;
  const filters = [
    filter(words.keys.type, []),
    filter(words.keys.size, sizes),
    filter(words.lowestRating, ratings),
    filter(words.highestRating, ratings),
    filter(words.keys.edition, editions, null),
  ];
  const [type, size, lowest, highest, edition] = filters.map(([, select]) => select);
  edition.value = startingEdition ?? editions[0];

  async function itemsNow() {
    const builtIn = await builtInBases(edition.value);
    if (type.length === 1) {
      const types = [...new Set(builtIn.map((base) => base.type))].sort();
      type.append(...types.map((name) => new Option(humanized(name), name)));
    }
    const own = entries("creatures").map(({ name, value, usual, icon }) => (
      {
        name,
        icon,
        type: value.type ?? usual?.type,
        size: humanized(value.size ?? usual?.size ?? ""),
        is_legendary: Boolean(value.legendary_actions ?? usual?.is_legendary),
        cr: value.cr,
        detail: words.own,
      }
    ));
    const described = builtIn.map((base) => (
      { ...base, edition: edition.value, detail: words.baseDetail(base) }
    ));
    return [...own, ...described].filter((base) =>
      [[type, base.type], [size, base.size]].every(([{ value }, has]) => !value || value === has) &&
      (!lowest.value || ratings.indexOf(base.cr) >= ratings.indexOf(lowest.value)) &&
      (!highest.value || ratings.indexOf(base.cr) <= ratings.indexOf(highest.value))
    );
  }

  const find = (bases, query) => [
    ...matching(bases, query),
    ...(withTroops ? asTroops(bases, query, edition.value) : []),
  ];
  const advise = (query) => isSiege(query) && words.siegeIsElsewhere;
  return pickFrom(title, "figures", itemsNow, filters.map(([label]) => label), find, advise);
}
