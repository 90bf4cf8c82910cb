name: Wereboar
size: medium
type: humanoid
tag: human, shapechanger
alignment: neutral evil
ac: 11
armor: natural armor
hp: 78
hit_dice: 12d8+24
speed: 30
abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
cr: 4
skills: {perception: 2}
languages: Common
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
emblem: tooth
traits:
  Shapechanger: {use: lycanthrope, beast: boar, changes: Only its AC changes.}
  Charge: {use: toppling charge, feet: 15, attack: Tusks, dice: 2d6, dc: 13}
  Relentless (1/rest): {use: relentless, most: 14}
multiattack:
  Maul: 1
  Tusks: 1
  text: {use: either, first: Maul and Tusks, second: two Maul attacks}
attacks:
  - {name: Maul, to_hit: 5, damage: 2d6+3 bludgeoning, reach: 5}
  - {name: Tusks, to_hit: 5, damage: 2d6+3 slashing, reach: 5, on_hit: {use: lycanthropy, dc: 12}}
