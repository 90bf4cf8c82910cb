name: Androsphinx
size: large
type: monstrosity
alignment: lawful neutral
ac: 17
armor: natural armor
hp: 199
hit_dice: 19d10+95
speed: {walk: 40, fly: 60}
abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
cr: 17
saves: {dex: 6, con: 11, int: 9, wis: 10}
skills: {arcana: 9, perception: 10, religion: 15}
senses: {truesight: 120}
languages: Common, Sphinx
immunities: [psychic, "bludgeoning, piercing, and slashing from nonmagical attacks"]
condition_immunities: [charmed, frightened]
spellcasting: {ability: wis, level: 12}
emblem: lion
traits:
  Inscrutable: >-
    Nothing reads its thoughts or feelings, and it may refuse any divination. Insight against it has
    disadvantage.
  Magic Weapons: {use: magic weapons}
  Spellcasting:
    use: spellcasting
    level: 12
    class: cleric
    figures: Wis, DC 18, +10 to hit; no materials
    spells: >-
      Cantrips: sacred flame, spare the dying, thaumaturgy. 1st (4 slots): command, detect evil and
      good, detect magic. 2nd (3): lesser restoration, zone of truth. 3rd (3): dispel magic,
      tongues. 4th (3): banishment, freedom of movement. 5th (2): flame strike, greater restoration.
      6th (1): heroes' feast
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 12, damage: 2d10+6 slashing, reach: 5}
actions:
  Roar (3/day): >-
    Each of the day's roars reaches all who hear it within {ft 500}. First: {dc 18} Wis save or
    frightened for 1 minute. Second: {dc 18} Wis save or deafened, frightened and paralyzed for 1
    minute. (For both, save again after each turn.) Third: {damage 8d10 area} thunder damage
    ({dc 18} Con save for half), and prone on a failure.
legendary_actions:
  Claw Attack: One Claw attack.
  Teleport (Costs 2 Actions): {use: teleport, feet: 120}
  Cast a Spell (Costs 3 Actions): It casts one of its spells, spending a slot.
