name: Young Gold Dragon
size: large
type: dragon
tag: metallic
alignment: lawful good
ac: 18
hp: 178
hit_dice: 17d10+85
speed: {walk: 40, fly: 80, swim: 40}
initiative: 6
abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
cr: 10
saves: {dex: 6, wis: 5}
skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 3, text: Three Rend attacks. Weakening Breath may replace one.}
attacks:
  - {name: Rend, to_hit: 10, damage: 2d10+6 slashing, reach: 10}
areas:
  - {name: Fire Breath, save: dex, dc: 17, area: "{ft 30} cone", damage: 10d10 fire, recharge: 5-6}
actions:
  Weakening Breath: {use: weakening breath, feet: 30, dc: 17, dice: 1d6}
