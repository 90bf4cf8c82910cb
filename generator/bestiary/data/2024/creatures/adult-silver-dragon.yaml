name: Adult Silver Dragon
size: huge
type: dragon
tag: metallic
alignment: lawful good
ac: 19
hp: 216
hit_dice: 16d12+112
speed: {walk: 40, fly: 80}
initiative: 10
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 22}
cr: 16
saves: {dex: 5, wis: 6}
skills: {history: 8, perception: 11, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 19, +11 to hit; no materials
    spells: >-
      At will: detect magic, hold monster, ice knife, shapechange (a beast or humanoid; no temporary
      HP, no concentration). 1/day each: ice storm (level 5), zone of truth
multiattack: {Rend: 3, text: Three Rend attacks. Paralyzing Breath or ice knife may replace one.}
attacks:
  - {name: Rend, to_hit: 13, damage: 2d8+8 slashing, reach: 10, plus: [1d8 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 20, area: "{ft 60} cone", damage: 12d8 cold, recharge: 5-6}
actions:
  Paralyzing Breath: {use: paralyzing breath, feet: 60, dc: 20}
legendary_actions:
  Chill: {use: chill}
  Cold Gale: {use: cold gale, dice: 4d6, dc: 19}
  Pounce: {use: pounce}
