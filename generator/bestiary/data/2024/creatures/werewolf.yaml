name: Werewolf
size: medium
type: monstrosity
tag: lycanthrope
alignment: chaotic evil
ac: 15
hp: 71
hit_dice: 11d8+22
speed: 30
initiative: 4
abilities: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
cr: 3
skills: {perception: 4, stealth: 4}
senses: {darkvision: 60}
languages: Common (mute in wolf form)
emblem: wolf-howl
traits:
  Pack Tactics: {use: pack tactics}
multiattack: {Scratch: 2, text: {use: scratch or longbow}}
attacks:
  - {name: Bite, to_hit: 5, damage: 2d8+3 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 12}}
  - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 2d8+2 piercing, range: 150/600}
bonus_actions:
  Shape-Shift: >-
    It shifts between humanoid, Large hybrid and Medium wolf (speed {ft 40}). A wolf uses no weapon,
    and a humanoid cannot Bite. Gear stays as it is.
