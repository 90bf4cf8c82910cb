name: Clay Golem
size: large
type: construct
alignment: unaligned
ac: 14
armor: natural armor
hp: 133
hit_dice: 14d10+56
speed: 20
abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
cr: 9
senses: {darkvision: 60}
languages: understands the languages of its creator but can't speak
immunities:
  - acid
  - poison
  - psychic
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: vase
traits:
  Acid Absorption: {use: absorption, type: acid}
  Berserk: {use: berserk, hp: 60}
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 8, damage: 2d10+5 bludgeoning, reach: 5, on_hit: {use: clay slam, dc: 15}}
actions:
  Haste (Recharge 5-6): {use: haste}
