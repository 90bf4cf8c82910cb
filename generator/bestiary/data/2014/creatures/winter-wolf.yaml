name: Winter Wolf
size: large
type: monstrosity
alignment: neutral evil
ac: 13
armor: natural armor
hp: 75
hit_dice: 10d10+20
speed: 50
abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
cr: 3
skills: {perception: 5, stealth: 3}
languages: Common, Giant, Winter Wolf
immunities: [cold]
emblem: wolf-howl
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
  Pack Tactics: {use: pack tactics}
  Snow Camouflage: {use: camouflage, where: in snow}
attacks:
  - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 5, on_hit: {use: knock prone, dc: 14}}
areas:
  - {name: Cold Breath, save: dex, dc: 12, area: "{ft 15} cone", damage: 4d8 cold, recharge: 5-6}
