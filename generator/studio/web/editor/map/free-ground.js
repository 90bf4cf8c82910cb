// Where a thing goes that is put on the table with no pointer: on free ground, by its own side.

import { boundsOf, forcesToPlace, isSameName } from "./table.js";

const GAP_INCHES = 0.5;
const MOST_STEPS = 48;
// Shares of the table: the middles of its south, north, west and east sides.
const HOMES = [[1 / 2, 7 / 8], [1 / 2, 1 / 8], [1 / 8, 1 / 2], [7 / 8, 1 / 2]];

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const best = (some, ...costs) =>
  some.map((one) => ({ one, costs: costs.map((cost) => cost(one)) })).reduce((kept, next) =>
    next.costs.map((cost, at) => cost - kept.costs[at]).find(Boolean) < 0 ? next : kept
  ).one;

/** A path has a box for each stretch. */
function boxesOf(shape, margin = 0) {
  const stretches = shape.points?.slice(1).map((to, at) => ({ points: [shape.points[at], to] }));
  const reach = margin + (shape.width ?? 0) / 2;
  return (stretches ?? [shape]).map(boundsOf).map(([near, far]) => [
    near.map((at) => at - reach),
    far.map((at) => at + reach),
  ]);
}

function sharedArea([near, far], [from, to]) {
  const along = (axis) => Math.min(far[axis], to[axis]) - Math.max(near[axis], from[axis]);
  return Math.max(along(0), 0) * Math.max(along(1), 0);
}

/** The zones on the table, by what they are to the force of this name. */
function zonesFor(name, pieces, battle) {
  const forces = forcesToPlace();
  const forceOf = (name) => forces.find((force) => isSameName(force.name, name));
  const factionOf = (name) => forceOf(name)?.isFaction ? name : forceOf(name)?.faction ?? "";
  const has = (side, faction) => [side ?? []].flat().some((one) => isSameName(one, faction));
  const own = factionOf(name);
  const alliances = Object.values(battle?.alliances ?? {}).map((one) => one?.factions);
  const side = [own, ...[battle?.players, ...alliances].filter((one) => has(one, own)).flat()];
  const zones = pieces.filter(({ kind }) => kind === "zone");
  const kin = zones.filter((zone) => has(own, factionOf(zone.name)));
  return {
    camp: kin.find((zone) => forceOf(zone.name)?.isFaction && !zone.shape.isSpot),
    friend: kin[0] ?? zones.find((zone) => has(side, factionOf(zone.name))),
    foes: zones.filter((zone) => !has(side, factionOf(zone.name))),
    isOfPlayers: has(battle?.players, own),
  };
}

/** With no friend on the table, a force starts as far from its foes as it can. */
function homeOf({ camp, friend, foes, isOfPlayers }, table) {
  if (friend) return (camp ?? friend).shape.middle;
  const homes = HOMES.map((shares) => shares.map((share, axis) => share * table.size[axis]));
  if (!foes.length) return homes[isOfPlayers ? 0 : 1];
  return best(homes, (home) => -Math.min(...foes.map(({ shape }) => apart(home, shape.middle))));
}

/** `shapeAt` gives its shape for a point. On a full table, it covers as little as it can. */
export function freePoint(force, shapeAt, pieces, battle, table) {
  const zones = force ? zonesFor(force, pieces, battle) : undefined;
  const home = zones ? homeOf(zones, table) : table.size.map((side) => side / 2);
  const taken = pieces.filter((piece) => piece !== zones?.camp)
    .flatMap(({ shape }) => boxesOf(shape, GAP_INCHES * table.inch));
  const [across, down] = table.size.map((side) => {
    const step = table.step * Math.ceil(side / MOST_STEPS / table.step);
    return Array.from({ length: Math.floor(side / step) + 1 }, (_, number) => number * step);
  });
  const covered = (point) =>
    boxesOf(shapeAt(point)).flatMap((box) => taken.map((other) => sharedArea(box, other)))
      .reduce((sum, area) => sum + area, 0);
  const points = across.flatMap((x) => down.map((y) => [x, y]));
  return best(points, covered, (point) => apart(point, home));
}
