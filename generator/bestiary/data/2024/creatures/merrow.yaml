name: Merrow
plural: Merrow
size: large
type: monstrosity
alignment: chaotic evil
ac: 13
hp: 45
hit_dice: 6d10+12
speed: {walk: 10, swim: 40}
abilities: {str: 18, dex: 15, con: 15, int: 8, wis: 10, cha: 9}
cr: 2
senses: {darkvision: 60}
languages: Abyssal, Primordial (Aquan)
emblem: harpoon-trident
traits:
  Amphibious: {use: amphibious}
multiattack: {Harpoon: 2, text: "Two attacks: Bite, Claw or Harpoon, in any mix."}
attacks:
  - {name: Bite, to_hit: 6, damage: 1d4+4 piercing, reach: 5, on_hit: {use: poisoned for a round}}
  - {name: Claw, to_hit: 6, damage: 2d4+4 slashing, reach: 5}
  - name: Harpoon
    to_hit: 6
    damage: 2d6+4 piercing
    reach: 5
    range: 20/60
    on_hit: A Large or smaller target is dragged up to {ft 15} closer.
