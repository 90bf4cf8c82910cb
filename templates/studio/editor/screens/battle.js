// A battle: its terms and events, who comes when, and whether it is fair.

import { button, h } from "../../dom.js";
import { words } from "../../words.js";
import { entryForm } from "../entry-form.js";
import { entries, Handle, store } from "../store.js";
import { reported } from "../toast.js";
import { forces } from "./forces.js";
import { sideBySide } from "./pages.js";
import { verdict } from "./verdict.js";

export function battleScreen(openInArmy) {
  const handle = new Handle(entries("battle")[0]);
  const [terms, units, balance] = [entryForm(handle), forces(openInArmy), verdict()];
  const callOff = button(words.removeBattle, () => reported(handle.binding.set(null)), "danger");
  const left = h(
    "div.side",
    {},
    h("section.part", {}, h("h2", {}, words.parts.battle), terms.element, callOff),
  );
  const desk = sideBySide(
    "battle",
    left,
    h("div.field-of-battle", {}, balance.element, units.element),
  );
  const start = button(words.startBattle, async () => {
    const name = store.overview.title ?? words.battleName;
    const players = entries("factions").slice(0, 1).map((faction) => faction.name);
    await reported(handle.binding.set({ name, ...(players.length ? { players } : {}) }));
    desk.querySelector("input")?.focus();
  }, "primary.large");
  const invitation = h(
    "div.start",
    {},
    h("h2", {}, words.battleTitle),
    h("p.lead", {}, words.battleLead),
    start,
  );
  const element = h("div.screen");

  function refresh() {
    const shown = handle.entry.value ? desk : invitation;
    if (element.firstChild !== shown) element.replaceChildren(shown);
    if (shown === desk) { for (const part of [terms, units, balance]) part.refresh(); }
  }

  return { element, refresh };
}
