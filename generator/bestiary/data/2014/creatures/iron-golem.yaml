name: Iron Golem
size: large
type: construct
alignment: unaligned
ac: 20
armor: natural armor
hp: 210
hit_dice: 20d10+100
speed: 30
abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
cr: 16
senses: {darkvision: 120}
languages: understands the languages of its creator but can't speak
immunities:
  - fire
  - poison
  - psychic
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: anvil
traits:
  Fire Absorption: {use: absorption, type: fire}
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Sword: 2, text: {use: routine, routine: Any two melee attacks}}
attacks:
  - {name: Slam, to_hit: 13, damage: 3d8+7 bludgeoning, reach: 5}
  - {name: Sword, to_hit: 13, damage: 3d10+7 slashing, reach: 10}
areas:
  - name: Poison Breath
    save: con
    dc: 19
    area: "{ft 15} cone"
    damage: 10d8 poison
    recharge: 5-6
