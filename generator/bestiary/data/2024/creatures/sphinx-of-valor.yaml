name: Sphinx of Valor
size: large
type: celestial
alignment: lawful neutral
ac: 17
hp: 199
hit_dice: 19d10+95
speed: {walk: 40, fly: 60}
initiative: 12
abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 23, cha: 18}
cr: 17
saves: {dex: 6, con: 11, int: 9, wis: 12}
skills: {arcana: 9, perception: 12, religion: 15}
senses: {truesight: 120}
languages: Celestial, Common
resistances: [necrotic, radiant]
immunities: [psychic]
condition_immunities: [charmed, frightened]
spellcasting: {ability: wis}
emblem: lion
traits:
  Inscrutable: {use: inscrutable}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 20; no materials
    spells: >-
      At will: detect evil and good, thaumaturgy. 1/day each: detect magic, dispel magic, greater
      restoration, heroes' feast, zone of truth
multiattack: {Claw: 2, text: Two Claw attacks and Roar.}
attacks:
  - {name: Claw, to_hit: 12, damage: 4d6+6 slashing, reach: 5}
actions:
  Roar (3/day): >-
    Each of the day's roars reaches enemies within {ft 500}. First: {dc 20} Wis save or frightened
    for 1 minute. Second: {dc 20} Wis save or paralyzed for 1 minute (save again after each turn).
    Third: {damage 8d10 area} thunder damage ({dc 20} Con save for half), and prone on a failure.
legendary_actions:
  Arcane Prowl: {use: arcane prowl}
  Weight of Years: {use: weight of years, dc: 16, dice: 3d10}
