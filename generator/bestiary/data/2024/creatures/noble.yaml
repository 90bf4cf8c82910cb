name: Noble
size: medium
type: humanoid
alignment: neutral
ac: 15
armor: breastplate
hp: 9
hit_dice: 2d8
speed: 30
abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
cr: 1/8
skills: {deception: 5, insight: 4, persuasion: 5}
languages: Common and two more
emblem: crown
attacks:
  - {name: Rapier, to_hit: 3, damage: 1d8+1 piercing, reach: 5}
reactions:
  Parry: {use: parry, bonus: 2}
