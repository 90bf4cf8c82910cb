name: Marilith
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 18
armor: natural armor
hp: 189
hit_dice: 18d10+90
speed: 40
abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
cr: 16
saves: {str: 9, con: 10, wis: 8, cha: 10}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
emblem: dervish-swords
traits:
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
  Reactive: {use: reactive}
multiattack: {Longsword: 6, Tail: 1}
attacks:
  - {name: Longsword, to_hit: 9, damage: 2d8+4 slashing, reach: 5}
  - name: Tail
    to_hit: 9
    damage: 2d10+4 bludgeoning
    reach: 10
    on_hit: {use: coil, target: A Medium or smaller target, dc: 19}
actions:
  Teleport: {use: teleport, feet: 120}
reactions:
  Parry: {use: parry, bonus: 5}
