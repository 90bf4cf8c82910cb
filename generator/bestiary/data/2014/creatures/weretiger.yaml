name: Weretiger
size: medium
type: humanoid
tag: human, shapechanger
alignment: neutral
ac: 12
hp: 120
hit_dice: 16d8+48
speed: 30
abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
cr: 4
skills: {perception: 5, stealth: 4}
senses: {darkvision: 60}
languages: Common
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
emblem: cat
traits:
  Shapechanger: {use: lycanthrope, beast: tiger, changes: Only its size changes.}
  Keen Hearing and Smell: {use: keen hearing and smell}
  Pounce: {use: trampling charge, feet: 15, attack: Claw, dc: 14, followup: Bite}
multiattack:
  Claw: 2
  text: {use: routine, routine: "Two Claw, two Scimitar or two Longbow attacks"}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d10+3 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 13}}
  - {name: Claw, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
  - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
