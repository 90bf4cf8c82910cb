name: Wererat
size: medium
type: humanoid
tag: human, shapechanger
alignment: lawful evil
ac: 12
hp: 33
hit_dice: 6d8+6
speed: 30
abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
cr: 2
skills: {perception: 2, stealth: 4}
languages: Common
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
emblem: moon-sun
traits:
  Shapechanger: {use: lycanthrope, beast: giant rat, changes: Only its size changes.}
  Keen Smell: {use: keen smell}
multiattack:
  Shortsword: 2
  text: {use: swap, routine: Any two weapon attacks, swap: A Bite, replaced: one}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 11}}
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
