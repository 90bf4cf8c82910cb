name: Sphinx of Lore
size: large
type: celestial
alignment: lawful neutral
ac: 17
hp: 170
hit_dice: 20d10+60
speed: {walk: 40, fly: 60}
initiative: 10
abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
cr: 11
skills: {arcana: 12, history: 12, perception: 8, religion: 12}
senses: {truesight: 120}
languages: Celestial, Common
resistances: [necrotic, radiant]
immunities: [psychic]
condition_immunities: [charmed, frightened]
spellcasting: {ability: int}
emblem: lion
traits:
  Inscrutable: {use: inscrutable}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Int, DC 16; no materials
    spells: >-
      At will: detect magic, identify, mage hand, minor illusion, prestidigitation. 1/day each:
      dispel magic, legend lore, locate object, plane shift, remove curse, tongues
multiattack: {Claw: 3}
attacks:
  - {name: Claw, to_hit: 8, damage: 3d6+4 slashing, reach: 5}
areas:
  - name: Mind-Rending Roar
    save: wis
    dc: 16
    area: "{ft 300} radius"
    damage: 10d6 psychic
    on_success: none
    recharge: 5-6
    text: "Enemies only. Failure: also incapacitated until the attacker's next turn."
legendary_actions:
  Arcane Prowl: {use: arcane prowl}
  Weight of Years: {use: weight of years, dc: 16, dice: 3d10}
