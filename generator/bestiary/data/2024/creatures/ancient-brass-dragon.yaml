name: Ancient Brass Dragon
size: gargantuan
type: dragon
tag: metallic
alignment: chaotic good
ac: 20
hp: 332
hit_dice: 19d20+133
speed: {walk: 40, burrow: 40, fly: 80}
initiative: 12
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 22}
cr: 20
saves: {dex: 6, wis: 8}
skills: {history: 9, perception: 14, persuasion: 12, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 20; no materials
    spells: >-
      At will: detect magic, minor illusion, scorching ray (level 3), shapechange (a beast or
      humanoid; no temporary HP, no concentration), speak with animals. 1/day each: control weather,
      detect thoughts
multiattack:
  Rend: 3
  text: Three Rend attacks. Sleep Breath or scorching ray (level 3) may replace one.
attacks:
  - {name: Rend, to_hit: 14, damage: 2d10+8 slashing, reach: 15, plus: [2d6 fire]}
areas:
  - name: Fire Breath
    save: dex
    dc: 21
    area: "{ft 90} by {ft 5} line"
    damage: 13d8 fire
    recharge: 5-6
actions:
  Sleep Breath: {use: sleep breath, feet: 90, dc: 21}
legendary_actions:
  Blazing Light: It casts scorching ray (level 3).
  Pounce: {use: pounce}
  Scorching Sands: {use: scorching sands, dc: 20, dice: 8d8}
