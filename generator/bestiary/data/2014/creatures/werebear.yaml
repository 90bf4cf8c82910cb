name: Werebear
size: medium
type: humanoid
tag: human, shapechanger
alignment: neutral good
ac: 11
armor: natural armor
hp: 135
hit_dice: 18d8+54
speed: {walk: 40, climb: 30}
abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
cr: 5
skills: {perception: 7}
languages: Common
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
emblem: pawprint
traits:
  Shapechanger:
    use: lycanthrope
    beast: bear
    changes: Only its AC and size change (bear and hybrid are Large).
  Keen Smell: {use: keen smell}
multiattack: {Claw: 2, text: {use: either, first: Two Claw attacks, second: two Greataxe attacks}}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 14}}
  - {name: Claw, to_hit: 7, damage: 2d8+4 slashing, reach: 5}
  - {name: Greataxe, to_hit: 7, damage: 1d12+4 slashing, reach: 5}
