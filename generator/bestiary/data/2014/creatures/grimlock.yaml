name: Grimlock
size: medium
type: humanoid
tag: grimlock
alignment: neutral evil
ac: 11
hp: 11
hit_dice: 2d8+2
speed: 30
abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
cr: 1/4
skills: {athletics: 5, perception: 3, stealth: 3}
senses: {blindsight: 30}
languages: Undercommon
condition_immunities: [blinded]
emblem: broken-bone
traits:
  Blind Senses: {use: blind senses}
  Keen Hearing and Smell: {use: keen hearing and smell}
  Stone Camouflage: {use: camouflage, where: among rocks}
attacks:
  - {name: Spiked Bone Club, to_hit: 5, damage: 1d4+3 bludgeoning, plus: [1d4 piercing], reach: 5}
