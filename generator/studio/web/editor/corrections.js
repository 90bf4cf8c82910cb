// Keeps the corrections to an import with their rows, however the source is mended meanwhile.

import { freshId, isSame } from "./drafts/values.js";

/** The first key of a correction whose row is not in the source. It lies over nothing. */
const STRAY = "stray";
// A row of fewer values, such as a trait, is too soon like another.
const FEWEST_COMPARED = 4;

const rowKeys = (field) =>
  Object.keys(field.fields).filter((key) => field.fields[key].kind === "rows");

function likenesses(field) {
  const compared = (one, other) =>
    Object.keys({ ...one, ...other }).filter((key) =>
      key !== "name" && !rowKeys(field).includes(key)
    );
  const differences = (one, other) =>
    compared(one, other).filter((key) => !isSame(one[key], other[key])).length;
  return [
    isSame,
    (one, other) => one.name === other.name,
    (one, other) => !differences(one, other),
    (one, other) => differences(one, other) === 1 && compared(one, other).length >= FEWEST_COMPARED,
  ];
}

/** For each row, the id of the known one that it is, unless that is in doubt. */
function idsOf(field, rows, known) {
  const ids = rows.map(() => undefined);
  likenesses(field).forEach((isLike, rank) => {
    const fits = (row) =>
      Object.keys(known).filter((id) => !ids.includes(id) && isLike(known[id], row));
    // Rows of one name pair off in order, but any other likeness must have no rival.
    const claims = rank < 2 ? [] : rows.flatMap((row, at) => (ids[at] ? [] : fits(row)));
    rows.forEach((row, at) => {
      const [id, ...rivals] = ids[at] ? [] : fits(row);
      const isSure = rank < 2 || (!rivals.length && claims.filter((c) => c === id).length === 1);
      if (id && isSure) ids[at] = id;
    });
  });
  return ids;
}

/**
 * Gives the rows that were just `read` the ids of those that were `known`. Returns them as `now`,
 * and as `known` with the corrected rows that have gone, which may yet come back.
 */
function relabelled(field, read, known, isCorrected, ids = undefined) {
  const rows = Object.values(read);
  ids ??= idsOf(field, rows, known);
  const result = { now: {}, known: {} };
  Object.keys(read).forEach((own, at) => {
    const id = ids[at] ?? (Object.hasOwn(known, own) ? freshId() : own);
    [result.now[id], result.known[id]] = [{ ...rows[at] }, { ...rows[at] }];
    for (const key of rowKeys(field)) {
      const { item } = field.fields[key];
      const inner = relabelled(item, rows[at][key] ?? {}, known[id]?.[key] ?? {}, isCorrected);
      for (const side of ["now", "known"]) {
        if (Object.keys(inner[side]).length) result[side][id][key] = inner[side];
      }
    }
  });
  for (const id of Object.keys(known).filter(isCorrected)) result.known[id] ??= known[id];
  return result;
}

/** The outermost row on the way of these keys that was known, and is there no more. */
function goneRow([first, ...keys], now, known) {
  for (const key of first === "creatures" ? keys : []) {
    [now, known] = [now?.[key], known?.[key]];
    if (known?.name && !now) return known;
  }
  return undefined;
}

/** Returns the `creatures` by their ids, and what is to be given as `known` the next time. */
export function realign(draft, field, creatures, known = {}) {
  const read = Object.fromEntries(creatures.map((one, at) => [`r${at} ${one.name}`, one]));
  const isCorrected = (id) => draft.changes.some(({ keys }) => keys.includes(id));
  // A lone creature is the same one, whatever becomes of it.
  const isLone = creatures.length === 1 && Object.keys(known).length === 1;
  const all = relabelled(field, read, known, isCorrected, isLone ? Object.keys(known) : undefined);
  draft.changes = draft.changes.map((change) => {
    const keys = change.keys.slice(change.keys[0] === STRAY ? 1 : 0);
    const row = goneRow(keys, all.now, all.known);
    return { ...change, keys: row ? [STRAY, ...keys] : keys, rowName: row?.name };
  });
  return { creatures: all.now, known: all.known };
}

/** A row that was removed both in the form and in the source is not missed. */
export const strays = (draft) =>
  draft.within([STRAY]).filter(({ value }) => value !== null)
    .map(({ keys, value, rowName }) => ({ keys, value, rowName }));
