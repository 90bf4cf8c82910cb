name: Cultist
size: medium
type: humanoid
tag: any race
alignment: any non-good alignment
ac: 12
armor: leather armor
hp: 9
hit_dice: 2d8
speed: 30
abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
cr: 1/8
skills: {deception: 2, religion: 2}
languages: any one language (usually Common)
emblem: cut-palm
traits:
  Dark Devotion: {use: dark devotion}
attacks:
  - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing, reach: 5}
