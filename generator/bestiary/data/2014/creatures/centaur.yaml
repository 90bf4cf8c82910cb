name: Centaur
size: large
type: monstrosity
alignment: neutral good
ac: 12
hp: 45
hit_dice: 6d10+12
speed: 50
abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
cr: 2
skills: {athletics: 6, perception: 3, survival: 3}
languages: Elvish, Sylvan
emblem: sagittarius
traits:
  Charge: {use: charge, feet: 30, attack: Pike, dice: 3d6}
multiattack:
  Pike: 1
  Hooves: 1
  text: {use: either, first: Pike and Hooves, second: two Longbow attacks}
attacks:
  - {name: Pike, to_hit: 6, damage: 1d10+4 piercing, reach: 10}
  - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
