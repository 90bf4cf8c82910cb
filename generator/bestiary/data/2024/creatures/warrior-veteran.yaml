name: Warrior Veteran
size: medium
type: humanoid
alignment: neutral
ac: 17
armor: splint armor
hp: 65
hit_dice: 10d8+20
speed: 30
initiative: 3
abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
cr: 3
skills: {athletics: 5, perception: 2}
languages: Common and one more
emblem: crossed-swords
multiattack: {Greatsword: 2, text: Two Greatsword or Heavy Crossbow attacks.}
attacks:
  - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
  - {name: Heavy Crossbow, to_hit: 3, damage: 2d10+1 piercing, range: 100/400}
reactions:
  Parry: {use: parry, bonus: 2}
