name: Werebear
size: medium
type: monstrosity
tag: lycanthrope
alignment: neutral good
ac: 15
hp: 135
hit_dice: 18d8+54
speed: 30
initiative: 3
abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
cr: 5
skills: {perception: 7}
senses: {darkvision: 60}
languages: Common (mute in bear form)
emblem: pawprint
multiattack: {Rend: 2, text: "Two attacks: Handaxe or Rend, in any mix. Bite may replace one."}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d12+4 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 14}}
  - {name: Handaxe, to_hit: 7, damage: 3d6+4 slashing, reach: 5, range: 20/60}
  - {name: Rend, to_hit: 7, damage: 2d8+4 slashing, reach: 5}
bonus_actions:
  Shape-Shift: >-
    It shifts between humanoid, Large hybrid and Large bear (speed {ft 40}, climb {ft 30}). A bear
    uses no weapon, and a humanoid has only weapons. Gear stays as it is.
