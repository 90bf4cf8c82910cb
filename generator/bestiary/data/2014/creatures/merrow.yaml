name: Merrow
plural: Merrow
size: large
type: monstrosity
alignment: chaotic evil
ac: 13
armor: natural armor
hp: 45
hit_dice: 6d10+12
speed: {walk: 10, swim: 40}
abilities: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
cr: 2
senses: {darkvision: 60}
languages: Abyssal, Aquan
emblem: harpoon-trident
traits:
  Amphibious: {use: amphibious}
multiattack:
  Bite: 1
  Harpoon: 1
  text: {use: swap, routine: Bite and Harpoon, swap: Claws, replaced: the Harpoon}
attacks:
  - {name: Bite, to_hit: 6, damage: 1d8+4 piercing, reach: 5}
  - {name: Claws, to_hit: 6, damage: 2d4+4 slashing, reach: 5}
  - name: Harpoon
    to_hit: 6
    damage: 2d6+4 piercing
    reach: 5
    range: 20/60
    on_hit: {use: harpoon}
