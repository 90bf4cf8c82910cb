name: Giant Owl
size: large
type: celestial
alignment: neutral
ac: 12
hp: 19
hit_dice: 3d10+3
speed: {walk: 5, fly: 60}
abilities: {str: 13, dex: 15, con: 12, int: 10, wis: 14, cha: 10}
cr: 1/4
saves: {wis: 4}
skills: {perception: 6, stealth: 6}
senses: {darkvision: 120}
languages: Celestial, understands Common, Elvish, and Sylvan (no speech)
resistances: [necrotic, radiant]
spellcasting: {ability: wis}
emblem: bird-mask
traits:
  Flyby: {use: flyby}
  Spellcasting:
    use: spellcasting
    figures: Wis; no components
    spells: "At will: detect evil and good, detect magic. 1/day: clairvoyance"
attacks:
  - {name: Talons, to_hit: 4, damage: 1d10+2 slashing, reach: 5}
