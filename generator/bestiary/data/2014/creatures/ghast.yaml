name: Ghast
size: medium
type: undead
alignment: chaotic evil
ac: 13
hp: 36
hit_dice: 8d8
speed: 30
abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
cr: 2
senses: {darkvision: 60}
languages: Common
resistances: [necrotic]
immunities: [poison]
condition_immunities: [poisoned, charmed, exhaustion]
emblem: broken-skull
traits:
  Stench: {use: stench, feet: 5, dc: 10}
  Turn Defiance: {use: turn defiance}
attacks:
  - {name: Bite, to_hit: 3, damage: 2d8+3 piercing, reach: 5}
  - name: Claws
    to_hit: 5
    damage: 2d6+3 slashing
    reach: 5
    on_hit: {use: paralyzing claws, exempt: undead, dc: 10}
