name: Spy
size: medium
type: humanoid
alignment: neutral
ac: 12
hp: 27
hit_dice: 6d8
speed: {walk: 30, climb: 30}
initiative: 4
abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
cr: 1
skills: {deception: 5, insight: 4, investigation: 5, perception: 6, sleight of hand: 4, stealth: 6}
languages: Common and one more
emblem: key
attacks:
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5, plus: [2d6 poison]}
  - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing, range: 30/120, plus: [2d6 poison]}
bonus_actions:
  Cunning Action: {use: cunning action}
