name: Hill Giant
size: huge
type: giant
alignment: chaotic evil
ac: 13
hp: 105
hit_dice: 10d12+40
speed: 40
initiative: 2
abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
cr: 5
skills: {perception: 2}
languages: Giant
emblem: spiked-mace
multiattack: {Tree Club: 2, text: {use: any mix, count: Two, first: Tree Club, second: Trash Lob}}
attacks:
  - name: Tree Club
    to_hit: 8
    damage: 3d8+5 bludgeoning
    reach: 10
    on_hit: {use: knock prone, size: Large}
  - {name: Trash Lob, to_hit: 8, damage: 2d10+5 bludgeoning, range: 60/240, on_hit: {use: sickened}}
