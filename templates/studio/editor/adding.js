// The ways to add to an army. Each resolves with the entry to open, or nothing.

import { words } from "../words.js";
import { editionOf } from "./entry-form.js";
import { pickBase } from "./gallery.js";
import { importMonsters } from "./importer.js";
import { add, entries } from "./store.js";
import { toast } from "./toast.js";

export async function addUnit() {
  const last = entries("units").filter(({ fixed }) => !fixed).at(-1) ?? entries("settings")[0];
  const edition = editionOf({ file: last?.file });
  const base = await pickBase(words.pickBase, edition);
  if (!base) return null;
  const other = base.edition && base.edition !== edition ? { edition: base.edition } : {};
  const unit = { base: base.name, ...other };
  const answer = await add({ units: [unit] });
  if (!answer.error) return answer.shown;
  // What is too large to march in a unit can still take the field alone.
  const alone = await add({ units: [{ ...unit, solo: true }] });
  if (alone.error) toast(answer.error, "error");
  else toast(words.addedAlone(base.name));
  return alone.shown;
}

export async function addImported(...files) {
  return (await importMonsters(...files))?.shown;
}
