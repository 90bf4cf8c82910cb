name: Adult Red Dragon
size: huge
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 19
hp: 256
hit_dice: 19d12+133
speed: {walk: 40, climb: 40, fly: 80}
initiative: 12
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 23}
cr: 17
saves: {dex: 6, wis: 7}
skills: {perception: 13, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 20, +12 to hit; no materials
    spells: "At will: command (level 2), detect magic, scorching ray. 1/day: fireball"
multiattack: {Rend: 3, text: Three Rend attacks. Scorching ray may replace one.}
attacks:
  - {name: Rend, to_hit: 14, damage: 1d10+8 slashing, reach: 10, plus: [2d4 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 21, area: "{ft 60} cone", damage: 17d6 fire, recharge: 5-6}
legendary_actions:
  Commanding Presence: {use: cast command}
  Fiery Rays: It casts scorching ray. Once a round.
  Pounce: {use: pounce}
