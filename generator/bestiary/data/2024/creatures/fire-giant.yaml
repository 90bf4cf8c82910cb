name: Fire Giant
size: huge
type: giant
alignment: lawful evil
ac: 18
hp: 162
hit_dice: 13d12+78
speed: 30
initiative: 3
abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
cr: 9
saves: {dex: 3, con: 10, cha: 5}
skills: {athletics: 11, perception: 6}
languages: Giant
immunities: [fire]
emblem: fire-shield
multiattack:
  Flame Sword: 2
  text: {use: any mix, count: Two, first: Flame Sword, second: Hammer Throw}
attacks:
  - {name: Flame Sword, to_hit: 11, damage: 4d6+7 slashing, reach: 10, plus: [3d6 fire]}
  - name: Hammer Throw
    to_hit: 11
    damage: 3d10+7 bludgeoning
    range: 60/240
    plus: [1d8 fire]
    on_hit: >-
      The target is pushed up to {ft 15}, and has disadvantage on its next attack, through its next
      turn.
