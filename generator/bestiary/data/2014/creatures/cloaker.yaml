name: Cloaker
size: large
type: aberration
alignment: chaotic neutral
ac: 14
armor: natural armor
hp: 78
hit_dice: 12d10+12
speed: {walk: 10, fly: 40}
abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
cr: 8
skills: {stealth: 5}
senses: {darkvision: 60}
languages: Deep Speech, Undercommon
emblem: batwings
traits:
  Damage Transfer: {use: damage transfer, holding: it clings to}
  False Appearance:
    use: false appearance
    thing: a dark leather cloak, if its underside is hidden
  Light Sensitivity: {use: light sensitivity}
multiattack: {Bite: 1, Tail: 1}
attacks:
  - {name: Bite, to_hit: 6, damage: 2d6+3 piercing, reach: 5, on_hit: {use: cloaker bite, dc: 16}}
  - {name: Tail, to_hit: 6, damage: 1d8+3 slashing, reach: 10}
actions:
  Moan: {use: moan, dc: 13}
  Phantasms (1/rest): {use: phantasms}
