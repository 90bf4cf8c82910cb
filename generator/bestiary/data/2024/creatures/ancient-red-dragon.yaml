name: Ancient Red Dragon
size: gargantuan
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 22
hp: 507
hit_dice: 26d20+234
speed: {walk: 40, climb: 40, fly: 80}
initiative: 14
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 27}
cr: 24
saves: {dex: 7, wis: 9}
skills: {perception: 16, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 23, +15 to hit; no materials
    spells: >-
      At will: command (level 2), detect magic, scorching ray (level 3). 1/day each: fireball (level
      6), scrying
multiattack: {Rend: 3, text: Three Rend attacks. Scorching ray (level 3) may replace one.}
attacks:
  - {name: Rend, to_hit: 17, damage: 2d8+10 slashing, reach: 15, plus: [3d6 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 24, area: "{ft 90} cone", damage: 26d6 fire, recharge: 5-6}
legendary_actions:
  Commanding Presence: {use: cast command}
  Fiery Rays: It casts scorching ray (level 3). Once a round.
  Pounce: {use: pounce}
