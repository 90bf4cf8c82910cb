name: Minotaur of Baphomet
size: large
type: monstrosity
alignment: chaotic evil
ac: 14
hp: 85
hit_dice: 10d10+30
speed: 40
abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
cr: 3
skills: {perception: 7, survival: 7}
senses: {darkvision: 60}
languages: Abyssal
emblem: taurus
attacks:
  - {name: Abyssal Glaive, to_hit: 6, damage: 1d12+4 slashing, reach: 10, plus: [3d6 necrotic]}
  - name: Gore
    to_hit: 6
    damage: 4d6+4 piercing
    reach: 5
    recharge: 5-6
    on_hit: {use: goring charge, feet: 10, size: Large, dice: 3d6}
