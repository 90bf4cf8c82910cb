name: Couatl
size: medium
type: celestial
alignment: lawful good
ac: 19
armor: natural armor
hp: 97
hit_dice: 13d8+39
speed: {walk: 30, fly: 90}
abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
cr: 4
saves: {con: 5, wis: 7, cha: 6}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
resistances: [radiant]
immunities: [psychic, "bludgeoning, piercing, and slashing from nonmagical attacks"]
spellcasting: {ability: cha}
emblem: feathered-wing
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 14
    components: verbal components only
    spells: >-
      At will: detect evil and good, detect magic, detect thoughts. 3/day each: bless, create food
      and water, cure wounds, lesser restoration, protection from poison, sanctuary, shield. 1/day
      each: dream, greater restoration, scrying
  Magic Weapons: {use: magic weapons}
  Shielded Mind: {use: shielded mind}
attacks:
  - {name: Bite, to_hit: 8, damage: 1d6+5 piercing, reach: 5, on_hit: {use: sleep venom, dc: 13}}
  - name: Constrict
    to_hit: 6
    damage: 2d6+3 bludgeoning
    reach: 10
    on_hit: {use: constrict by size, size: Medium, dc: 15}
actions:
  Change Shape:
    use: change shape
    also: actions
    keeps: It keeps the rest, its speech, and its Bite if the form bites.
