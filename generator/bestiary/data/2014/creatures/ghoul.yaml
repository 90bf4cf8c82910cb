name: Ghoul
size: medium
type: undead
alignment: chaotic evil
ac: 12
hp: 22
hit_dice: 5d8
speed: 30
abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
cr: 1
senses: {darkvision: 60}
languages: Common
immunities: [poison]
condition_immunities: [poisoned, charmed, exhaustion]
emblem: bone-bite
attacks:
  - {name: Bite, to_hit: 2, damage: 2d6+2 piercing, reach: 5}
  - name: Claws
    to_hit: 4
    damage: 2d4+2 slashing
    reach: 5
    on_hit: {use: paralyzing claws, exempt: an elf or undead, dc: 10}
