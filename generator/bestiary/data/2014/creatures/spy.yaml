name: Spy
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 12
hp: 27
hit_dice: 6d8
speed: 30
abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
cr: 1
skills:
  deception: 5
  insight: 4
  investigation: 5
  perception: 6
  persuasion: 5
  sleight of hand: 4
  stealth: 4
languages: any two languages
emblem: key
traits:
  Cunning Action: {use: cunning action}
  Sneak Attack: {use: sneak attack, dice: 2d6}
multiattack: {Shortsword: 2}
attacks:
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
