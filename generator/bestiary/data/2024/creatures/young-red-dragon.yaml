name: Young Red Dragon
size: large
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 18
hp: 178
hit_dice: 17d10+85
speed: {walk: 40, climb: 40, fly: 80}
initiative: 4
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
cr: 10
saves: {dex: 4, wis: 4}
skills: {perception: 8, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 10, damage: 2d6+6 slashing, reach: 10, plus: [1d6 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 17, area: "{ft 30} cone", damage: 16d6 fire, recharge: 5-6}
