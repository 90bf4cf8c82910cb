// Draws a battle's map: a list to take things from, the table, and a form for what is selected.

import { h, keyed } from "../../dom.js";
import { address } from "../../server.js";
import { words } from "../../words.js";
import { newGesture } from "../drafts/gestures.js";
import { freshId } from "../drafts/values.js";
import { frame } from "../forms/field.js";
import { TABLE_SIZES } from "../forms/special.js";
import { freePoint } from "./free-ground.js";
import { pieceInspector, tableInspector } from "./inspector.js";
import { palette } from "./palette.js";
import { pieceOn } from "./piece.js";
import {
  changedKeys,
  featureShape,
  isSameName,
  moved,
  PATH_KINDS,
  piecesOf,
  tableOf,
  written,
  zoneShape,
} from "./table.js";

const GRID_INCHES = 2;
const FACTION_SHARES = [1 / 3, 1 / 6];

/** A river or a road crosses the whole table, and a wall a third of it. */
function firstPath(kind, [x, y], across) {
  const ends = kind === "wall" ? [x - across / 6, x + across / 6] : [0, across];
  return { points: ends.map((at) => [at, y]) };
}

export function mapEditor(battle) {
  const map = battle.binding.at("map");
  const [layer, backdrop] = [h("div.pieces"), h("img.backdrop", { alt: "", draggable: false })];
  const cloth = h(
    "div.cloth",
    { role: "group", ariaLabel: words.map.board, tabIndex: -1 },
    backdrop,
    layer,
  );
  const [offers, inspector] = [palette(place), h("fieldset.inspector")];
  const notes = frame(map, { label: "", width: "map-notes" }, { parts: [] });
  const element = h(
    "div.map-editor",
    {},
    offers.element,
    h("div.middle", {}, h("div.room", {}, cloth), notes.element),
    inspector,
  );
  let [table, pieces, selected, shown] = [tableOf(), new Map(), null, []];

  const board = {
    table: () => table,
    pieceWith: (id) => pieces.get(id),
    selected: () => selected,
    pixel: () => table.size[0] / (cloth.clientWidth || 1),
    isFixed: () => Boolean(battle.entry.fixed),
    select(id) {
      if (id === selected) return;
      selected = id;
      refresh();
    },
    reshape(id, shape, how) {
      const { keys, shape: old } = pieces.get(id);
      const binding = map.at(...keys);
      setAll(binding, changedKeys(old, shape, binding.at("edge").get()), how);
      refresh();
    },
    /** With no edge, it stays where it is. */
    lineUp(id, edge) {
      const { keys, name, shape } = pieces.get(id);
      const place = edge ? { edge } : { at: written(shape.middle), size: written(shape.size) };
      map.at(...keys).set(place, { label: words.steps.moving(name) });
    },
    remove(id) {
      const { keys, name } = pieces.get(id);
      cloth.focus();
      map.at(...keys).set(null, { label: words.steps.removing(name) });
    },
  };

  function setAll(binding, values, how) {
    const shared = { gesture: newGesture(), ...how };
    for (const [key, value] of Object.entries(values)) binding.at(key).set(value, shared);
  }

  /** Where a pointer is, or with none, on free ground. */
  function pointFor(offer, pointer) {
    if (!pointer) {
      const shapeAt = (point) =>
        (offer.force ? zoneShape : featureShape)(firstValue(offer, point), table);
      return freePoint(offer.force, shapeAt, [...pieces.values()], battle.binding.get(), table);
    }
    const { left, top, width, height } = cloth.getBoundingClientRect();
    const shares = [(pointer.clientX - left) / width, (pointer.clientY - top) / height];
    const isOnTable = shares.every((share) => share >= 0 && share <= 1);
    return isOnTable ? shares.map((share, axis) => share * table.size[axis]) : null;
  }

  function firstValue({ kind, feature }, point) {
    const at = (shape) => moved({ ...shape, middle: [0, 0] }, point, table).middle;
    if (kind === "faction") {
      const size = table.size.map((side, axis) => Math.round(side * FACTION_SHARES[axis]));
      return { at: written(at({ size })), size: written(size) };
    }
    if (!feature) return { at: written(at(zoneShape({}, table))) };
    if (!PATH_KINDS.includes(kind)) {
      return { ...feature, at: written(at(featureShape(feature, table))) };
    }
    const line = firstPath(kind, at({ size: [0, 0] }), table.size[0]);
    return { ...feature, path: moved(line, [0, 0], table).points.map(written) };
  }

  function place(offer, pointer = undefined) {
    const point = pointFor(offer, pointer);
    if (!point || board.isFixed()) return;
    const placed = Object.keys(map.at("deploy").get() ?? {}).find((n) =>
      isSameName(n, offer.force)
    );
    const keys = offer.force ? ["deploy", placed ?? offer.force] : ["features", freshId()];
    selected = keys.join(" ");
    const how = { gesture: newGesture(), label: words.steps.placing(offer.label) };
    if (!map.at("size").get()) map.at("size").set(TABLE_SIZES[0], how);
    if (!placed || pointer) map.at(...keys).set(firstValue(offer, point), how);
    board.select(keys.join(" "));
    refresh();
    shown[[...pieces.keys()].indexOf(selected)].focus();
  }

  function refresh() {
    table = tableOf(map.get());
    pieces = new Map(
      piecesOf(battle.binding.get(), table).map((piece) => [
        piece.keys.join(" "),
        { ...piece, isUnsaved: map.at(...piece.keys).notes(Infinity).length > 0 },
      ]),
    );
    if (!pieces.has(selected)) selected = null;
    const [across, down] = table.size;
    cloth.style.setProperty("--ratio", String(across / down));
    cloth.style.setProperty("--square", `${100 * GRID_INCHES * table.inch / across}cqw`);
    const name = map.at("gm_file").get() ?? map.at("file").get();
    backdrop.hidden = !name;
    if (name && backdrop.src !== address("picture", { name })) {
      backdrop.src = address("picture", { name });
    }
    offers.show(battle.binding.get());
    shown = keyed(layer, [...pieces.keys()], (id) => pieceOn(board, id));
    const makeForm = (id) => (id ? pieceInspector(map, board, id) : tableInspector(map));
    inspector.disabled = board.isFixed();
    for (const one of [...shown, ...keyed(inspector, [selected], makeForm), notes]) one.refresh();
    // With nothing selected, the table's own form says what is wrong with it.
    notes.element.hidden = !selected && map.at("size").notes().length > 0;
  }

  cloth.onclick = ({ target }) =>
    [cloth, layer, backdrop].includes(/** @type {any} */ (target)) && board.select(null);
  cloth.onkeydown = ({ key }) => void (key === "Escape" && (cloth.focus(), board.select(null)));
  new ResizeObserver(() => cloth.clientWidth && refresh()).observe(cloth);
  return { element, refresh };
}
