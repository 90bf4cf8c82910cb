name: Frost Giant
size: huge
type: giant
alignment: neutral evil
ac: 15
armor: patchwork armor
hp: 138
hit_dice: 12d12+60
speed: 40
abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
cr: 8
saves: {con: 8, wis: 3, cha: 4}
skills: {athletics: 9, perception: 3}
languages: Giant
immunities: [cold]
emblem: frost-emblem
multiattack: {Greataxe: 2}
attacks:
  - {name: Greataxe, to_hit: 9, damage: 3d12+6 slashing, reach: 10}
  - {name: Rock, to_hit: 9, damage: 4d10+6 bludgeoning, range: 60/240}
