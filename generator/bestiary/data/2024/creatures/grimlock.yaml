name: Grimlock
size: medium
type: aberration
alignment: neutral evil
ac: 11
hp: 11
hit_dice: 2d8+2
speed: {walk: 30, climb: 30}
abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
cr: 1/4
skills: {athletics: 5, perception: 3, stealth: 5}
senses: {blindsight: 30}
emblem: broken-bone
attacks:
  - {name: Bone Cudgel, to_hit: 5, damage: 1d6+3 bludgeoning, reach: 5, plus: [1d4 psychic]}
