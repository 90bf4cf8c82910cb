name: Rakshasa
size: medium
type: fiend
alignment: lawful evil
ac: 17
hp: 221
hit_dice: 26d8+104
speed: 40
initiative: 8
abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
cr: 13
skills: {deception: 10, insight: 8, perception: 8}
senses: {truesight: 60}
languages: Common, Infernal
vulnerabilities: [piercing from weapons of those under bless]
condition_immunities: [charmed, frightened]
spellcasting: {ability: cha}
emblem: arcane-mask
traits:
  Greater Magic Resistance: >-
    It passes every save against magic, and spell attacks miss it. Without its leave, no spell
    scries on it or reads its thoughts, type or alignment.
  Fiendish Restoration: {use: diabolical restoration}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 18; no materials
    spells: >-
      At will: detect magic, detect thoughts, disguise self, mage hand, minor illusion. 1/day each:
      fly, invisibility, major image, plane shift
multiattack: {Cursed Touch: 3}
attacks:
  - name: Cursed Touch
    to_hit: 10
    damage: 2d6+5 slashing
    reach: 5
    plus: [3d12 necrotic]
    ability: cha
    on_hit: "Cursed: rests do the target no good."
areas:
  - name: Baleful Command
    save: wis
    dc: 18
    area: "{ft 30} radius"
    damage: 8d6 psychic
    on_success: none
    recharge: 5-6
    text: "Enemies only. Failure: also frightened and incapacitated until the attacker's next turn."
