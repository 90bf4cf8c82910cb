name: Gibbering Mouther
size: medium
type: aberration
alignment: neutral
ac: 9
hp: 67
hit_dice: 9d8+27
speed: {walk: 10, swim: 10}
abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
cr: 2
senses: {darkvision: 60}
condition_immunities: [prone]
emblem: eye-monster
traits:
  Aberrant Ground: {use: aberrant ground, dc: 10}
  Gibbering: {use: gibbering, dc: 10}
multiattack: {Bites: 1, text: {use: routine, routine: "Bites, plus Blinding Spittle if ready"}}
attacks:
  - {name: Bites, to_hit: 2, damage: 5d6 piercing, reach: 5, on_hit: {use: mouther bites, dc: 10}}
actions:
  Blinding Spittle (Recharge 5-6): {use: blinding spittle, dc: 13}
