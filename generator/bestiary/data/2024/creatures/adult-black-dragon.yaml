name: Adult Black Dragon
size: huge
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 19
hp: 195
hit_dice: 17d12+85
speed: {walk: 40, fly: 80, swim: 40}
initiative: 12
abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}
cr: 14
saves: {dex: 7, wis: 6}
skills: {perception: 11, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 17, +9 to hit; no materials
    spells: >-
      At will: acid arrow (level 3), detect magic, fear. 1/day each: speak with dead, vitriolic
      sphere
multiattack: {Rend: 3, text: {use: rend or acid arrow, level: 3}}
attacks:
  - {name: Rend, to_hit: 11, damage: 2d6+6 slashing, reach: 10, plus: [1d8 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 12d8 acid
    recharge: 5-6
legendary_actions:
  Cloud of Insects: {use: cloud of insects, dc: 17, dice: 4d10}
  Frightful Presence: It casts fear. Once a round.
  Pounce: {use: pounce}
