name: Weretiger
size: medium
type: monstrosity
tag: lycanthrope
alignment: neutral
ac: 12
hp: 120
hit_dice: 16d8+48
speed: 30
abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
cr: 4
skills: {perception: 5, stealth: 4}
senses: {darkvision: 60}
languages: Common (mute in tiger form)
emblem: cat
multiattack: {Scratch: 2, text: {use: scratch or longbow}}
attacks:
  - {name: Bite, to_hit: 5, damage: 2d8+3 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 13}}
  - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 2d8+2 piercing, range: 150/600}
bonus_actions:
  Prowl: >-
    As a tiger or hybrid, it moves up to its speed, provoking no opportunity attack, and may then
    Hide.
  Shape-Shift: >-
    It shifts between humanoid, Large hybrid and Large tiger (speed {ft 40}). A tiger uses no
    weapon, and a humanoid cannot Bite. Gear stays as it is.
