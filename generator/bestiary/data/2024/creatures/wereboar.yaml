name: Wereboar
size: medium
type: monstrosity
tag: lycanthrope
alignment: neutral evil
ac: 15
hp: 97
hit_dice: 15d8+30
speed: 30
initiative: 2
abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
cr: 4
skills: {perception: 2}
languages: Common (mute in boar form)
emblem: tooth
multiattack: {Tusk: 2, text: "Two attacks: Javelin or Tusk, in any mix. Gore may replace one."}
attacks:
  - {name: Gore, to_hit: 5, damage: 2d8+3 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 12}}
  - {name: Javelin, to_hit: 5, damage: 3d6+3 piercing, reach: 5, range: 30/120}
  - name: Tusk
    to_hit: 5
    damage: 2d6+3 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Medium, dice: 2d6}
bonus_actions:
  Shape-Shift: >-
    It shifts between humanoid, Medium hybrid and Small boar (speed {ft 40}). A boar uses no weapon,
    and a humanoid has only weapons. Gear stays as it is.
