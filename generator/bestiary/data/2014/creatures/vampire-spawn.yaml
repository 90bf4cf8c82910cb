name: Vampire Spawn
plural: Vampire Spawn
size: medium
type: undead
alignment: neutral evil
ac: 15
armor: natural armor
hp: 82
hit_dice: 11d8+33
speed: 30
abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
cr: 5
saves: {dex: 6, wis: 3}
skills: {perception: 3, stealth: 6}
senses: {darkvision: 60}
languages: the languages it knew in life
resistances: [necrotic, "bludgeoning, piercing, and slashing from nonmagical attacks"]
emblem: batwings
traits:
  Regeneration: {use: vampire regeneration}
  Spider Climb: {use: spider climb}
  Vampire Weaknesses: {use: vampire weaknesses}
multiattack: {Claws: 1, Bite: 1, text: {use: either, first: Claws and Bite, second: Claws twice}}
attacks:
  - name: Bite
    to_hit: 6
    damage: 1d6+3 piercing
    plus: [2d6 necrotic]
    reach: 5
    on_hit: {use: vampire bite}
  - {name: Claws, to_hit: 6, damage: 2d4+3 slashing, reach: 5, on_hit: {use: grab instead, dc: 13}}
