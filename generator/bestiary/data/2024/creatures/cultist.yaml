name: Cultist
size: medium
type: humanoid
alignment: neutral
ac: 12
armor: leather armor
hp: 9
hit_dice: 2d8
speed: 30
abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
cr: 1/8
saves: {wis: 2}
skills: {deception: 2, religion: 2}
languages: Common
emblem: cut-palm
attacks:
  - {name: Ritual Sickle, to_hit: 3, damage: 1d4+1 slashing, reach: 5, plus: [1 necrotic]}
