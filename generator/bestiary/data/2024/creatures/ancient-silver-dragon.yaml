name: Ancient Silver Dragon
size: gargantuan
type: dragon
tag: metallic
alignment: lawful good
ac: 22
hp: 468
hit_dice: 24d20+216
speed: {walk: 40, fly: 80}
initiative: 14
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 26}
cr: 23
saves: {dex: 7, wis: 9}
skills: {history: 11, perception: 16, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 23, +15 to hit; no materials
    spells: >-
      At will: detect magic, hold monster, ice knife (level 2), shapechange (a beast or humanoid; no
      temporary HP, no concentration). 1/day each: control weather, ice storm (level 7), teleport,
      zone of truth
multiattack:
  Rend: 3
  text: Three Rend attacks. Paralyzing Breath or ice knife (level 2) may replace one.
attacks:
  - {name: Rend, to_hit: 17, damage: 2d8+10 slashing, reach: 15, plus: [2d8 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 24, area: "{ft 90} cone", damage: 15d8 cold, recharge: 5-6}
actions:
  Paralyzing Breath: {use: paralyzing breath, feet: 90, dc: 24}
legendary_actions:
  Chill: {use: chill}
  Cold Gale: {use: cold gale, dice: 4d6, dc: 23}
  Pounce: {use: pounce}
