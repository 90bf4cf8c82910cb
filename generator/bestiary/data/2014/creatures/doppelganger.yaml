name: Doppelganger
size: medium
type: monstrosity
tag: shapechanger
alignment: unaligned
ac: 14
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
cr: 3
skills: {deception: 6, insight: 3}
senses: {darkvision: 60}
languages: Common
condition_immunities: [charmed]
emblem: double-team
traits:
  Shapechanger:
    use: shapechanger
    forms: a humanoid (Small or Medium) that it has seen
    changes: Only its size changes.
  Ambusher: {use: ambusher}
  Surprise Attack: {use: surprise attack, dice: 3d6}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 6, damage: 1d6+4 bludgeoning, reach: 5}
actions:
  Read Thoughts: {use: read thoughts}
