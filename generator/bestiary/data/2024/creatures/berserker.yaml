name: Berserker
size: medium
type: humanoid
alignment: neutral
ac: 13
armor: hide armor
hp: 67
hit_dice: 9d8+27
speed: 30
abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
cr: 2
languages: Common
emblem: crossed-axes
traits:
  Bloodied Frenzy: "At half HP or fewer: advantage on attacks and saves."
attacks:
  - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing, reach: 5}
