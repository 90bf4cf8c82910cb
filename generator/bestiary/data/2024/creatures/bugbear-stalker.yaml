name: Bugbear Stalker
size: medium
type: fey
tag: goblinoid
alignment: chaotic evil
ac: 15
armor: chain shirt
hp: 65
hit_dice: 10d8+20
speed: 30
abilities: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}
cr: 3
saves: {con: 4, wis: 3}
skills: {stealth: 6, survival: 3}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: spiked-mace
traits:
  Abduct: {use: abduct}
multiattack: {Morningstar: 2, text: Two Javelin or Morningstar attacks.}
attacks:
  - {name: Javelin, to_hit: 5, damage: 3d6+3 piercing, reach: 10, range: 30/120}
  - name: Morningstar
    to_hit: 5
    damage: 2d8+3 piercing
    reach: 10
    on_hit: {use: advantage on the held}
bonus_actions:
  Quick Grapple: >-
    A Medium or smaller creature it sees within {ft 10} makes a {dc 13} Dex save or is grappled
    (escape {dc 13}).
