name: Young Silver Dragon
size: large
type: dragon
tag: metallic
alignment: lawful good
ac: 18
hp: 168
hit_dice: 16d10+80
speed: {walk: 40, fly: 80}
initiative: 4
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
cr: 9
saves: {dex: 4, wis: 4}
skills: {history: 6, perception: 8, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
multiattack: {Rend: 3, text: Three Rend attacks. Paralyzing Breath may replace one.}
attacks:
  - {name: Rend, to_hit: 10, damage: 2d8+6 slashing, reach: 10}
areas:
  - {name: Cold Breath, save: con, dc: 17, area: "{ft 30} cone", damage: 11d8 cold, recharge: 5-6}
actions:
  Paralyzing Breath: {use: paralyzing breath, feet: 30, dc: 17}
