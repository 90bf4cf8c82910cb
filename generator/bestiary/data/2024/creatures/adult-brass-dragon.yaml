name: Adult Brass Dragon
size: huge
type: dragon
tag: metallic
alignment: chaotic good
ac: 18
hp: 172
hit_dice: 15d12+75
speed: {walk: 40, burrow: 30, fly: 80}
initiative: 10
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
cr: 13
saves: {dex: 5, wis: 6}
skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 16; no materials
    spells: >-
      At will: detect magic, minor illusion, scorching ray, shapechange (a beast or humanoid; no
      temporary HP, no concentration), speak with animals. 1/day each: detect thoughts, control
      weather
multiattack: {Rend: 3, text: Three Rend attacks. Sleep Breath or scorching ray may replace one.}
attacks:
  - {name: Rend, to_hit: 11, damage: 2d10+6 slashing, reach: 10, plus: [1d8 fire]}
areas:
  - name: Fire Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 10d8 fire
    recharge: 5-6
actions:
  Sleep Breath: {use: sleep breath, feet: 60, dc: 18}
legendary_actions:
  Blazing Light: It casts scorching ray.
  Pounce: {use: pounce}
  Scorching Sands: {use: scorching sands, dc: 16, dice: 6d8}
