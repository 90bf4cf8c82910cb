name: Balor
size: huge
type: fiend
tag: demon
alignment: chaotic evil
ac: 19
armor: natural armor
hp: 262
hit_dice: 21d12+126
speed: {walk: 40, fly: 80}
abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
cr: 19
saves: {str: 14, con: 12, wis: 9, cha: 12}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: fireball-sword
traits:
  Death Throes: {use: death throes, dice: 20d6, dc: 20}
  Fire Aura: {use: fire aura, dice: 3d6}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Longsword: 1, Whip: 1}
attacks:
  - name: Longsword
    to_hit: 14
    damage: 3d8+8 slashing
    plus: [3d8 lightning]
    reach: 10
    on_hit: {use: triple critical}
  - name: Whip
    to_hit: 14
    damage: 2d6+8 slashing
    plus: [3d6 fire]
    reach: 30
    on_hit: {use: pull, dc: 20, feet: 25}
actions:
  Teleport: {use: teleport, feet: 120}
