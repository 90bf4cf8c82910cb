name: Adult Bronze Dragon
size: huge
type: dragon
tag: metallic
alignment: lawful good
ac: 18
hp: 212
hit_dice: 17d12+102
speed: {walk: 40, fly: 80, swim: 40}
initiative: 10
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
cr: 15
saves: {dex: 5, wis: 7}
skills: {insight: 7, perception: 12, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 17, +10 to hit; no materials
    spells: >-
      At will: detect magic, guiding bolt (level 2), shapechange (a beast or humanoid; no temporary
      HP, no concentration), speak with animals, thaumaturgy. 1/day each: detect thoughts, water
      breathing
multiattack: {Rend: 3, text: {use: "rend, repulsion or bolt"}}
attacks:
  - {name: Rend, to_hit: 12, damage: 2d8+7 slashing, reach: 10, plus: [1d10 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 19
    area: "{ft 90} by {ft 5} line"
    damage: 10d10 lightning
    recharge: 5-6
actions:
  Repulsion Breath: {use: repulsion breath, dc: 19, feet: 60}
legendary_actions:
  Guiding Light: {use: guiding light, level: 2}
  Pounce: {use: pounce}
  Thunderclap: {use: thunderclap, feet: 90, dc: 17, dice: 3d6}
