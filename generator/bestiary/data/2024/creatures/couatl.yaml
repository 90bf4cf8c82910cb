name: Couatl
size: medium
type: celestial
alignment: lawful good
ac: 19
hp: 60
hit_dice: 8d8+24
speed: {walk: 30, fly: 90}
abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
cr: 4
saves: {con: 5, wis: 7}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
resistances: [bludgeoning, piercing, slashing]
immunities: [psychic, radiant]
spellcasting: {ability: wis}
emblem: feathered-wing
traits:
  Shielded Mind: Nothing reads its thoughts, or speaks to its mind without leave.
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 15; no components
    spells: >-
      At will: detect evil and good, detect magic, detect thoughts, shapechange (a beast or
      humanoid; no temporary HP, no concentration). 1/day each: create food and water, dream,
      greater restoration, scrying, sleep
attacks:
  - {name: Bite, to_hit: 7, damage: 1d12+5 piercing, reach: 5, on_hit: {use: poisoned for a round}}
areas:
  - name: Constrict
    save: str
    dc: 15
    area: one Medium or smaller creature within {ft 5}
    damage: 1d6+5 bludgeoning
    on_success: none
    text: {use: constrict, dc: 13}
bonus_actions:
  Divine Aid (2/day): It casts bless, lesser restoration or sanctuary.
