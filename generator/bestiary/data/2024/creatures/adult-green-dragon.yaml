name: Adult Green Dragon
size: huge
type: dragon
tag: chromatic
alignment: lawful evil
ac: 19
hp: 207
hit_dice: 18d12+90
speed: {walk: 40, fly: 80, swim: 40}
initiative: 11
abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
cr: 15
saves: {dex: 6, wis: 7}
skills: {deception: 9, perception: 12, persuasion: 9, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [poison]
condition_immunities: [poisoned]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 17; no materials
    spells: "At will: detect magic, mind spike (level 3). 1/day: geas"
multiattack: {Rend: 3, text: {use: rend or mind spike, level: 3}}
attacks:
  - {name: Rend, to_hit: 11, damage: 2d8+6 slashing, reach: 10, plus: [2d6 poison]}
areas:
  - name: Poison Breath
    save: con
    dc: 18
    area: "{ft 60} cone"
    damage: 16d6 poison
    recharge: 5-6
legendary_actions:
  Mind Invasion: {use: mind invasion, level: 3}
  Noxious Miasma: {use: noxious miasma, feet: 20, dc: 17, dice: 2d6}
  Pounce: {use: pounce}
