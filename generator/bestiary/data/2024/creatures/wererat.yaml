name: Wererat
size: medium
type: monstrosity
tag: lycanthrope
alignment: lawful evil
ac: 13
hp: 60
hit_dice: 11d8+11
speed: {walk: 30, climb: 30}
abilities: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
cr: 2
skills: {perception: 4, stealth: 5}
senses: {darkvision: 60}
languages: Common (mute in rat form)
emblem: moon-sun
multiattack:
  Scratch: 2
  text: "Two attacks: Scratch or Hand Crossbow, in any mix. Bite may replace one."
attacks:
  - {name: Bite, to_hit: 5, damage: 2d4+3 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 11}}
  - {name: Scratch, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
  - {name: Hand Crossbow, to_hit: 5, damage: 1d6+3 piercing, range: 30/120}
bonus_actions:
  Shape-Shift: >-
    It shifts between humanoid, Medium hybrid and Small rat. A rat uses no weapon, and a humanoid
    cannot Bite. Gear stays as it is.
