name: Ice Devil
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 18
armor: natural armor
hp: 180
hit_dice: 19d10+76
speed: 40
abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
cr: 14
saves: {dex: 7, con: 9, wis: 7, cha: 9}
senses: {blindsight: 60, darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: frostfire
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
multiattack: {Bite: 1, Claws: 1, Tail: 1}
attacks:
  - {name: Bite, to_hit: 10, damage: 2d6+5 piercing, plus: [3d6 cold], reach: 5}
  - {name: Claws, to_hit: 10, damage: 2d4+5 slashing, plus: [3d6 cold], reach: 5}
  - {name: Tail, to_hit: 10, damage: 2d6+5 bludgeoning, plus: [3d6 cold], reach: 10}
areas:
  - name: Wall of Ice
    save: dex
    dc: 17
    area: the wall's space
    damage: 10d6 cold
    text: {use: wall of ice, dice2: 5d6, dc2: 17}
