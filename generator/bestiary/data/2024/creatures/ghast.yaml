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
saves: {wis: 2}
senses: {darkvision: 60}
languages: Common
resistances: [necrotic]
immunities: [poison]
condition_immunities: [charmed, exhaustion, poisoned]
emblem: broken-skull
traits:
  Stench: >-
    Anyone starting a turn within {ft 5} makes a {dc 10} Con save or is poisoned until their next
    turn. Success: immune for 24 hours.
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5, plus: [2d8 necrotic]}
  - name: Claw
    to_hit: 5
    damage: 2d6+3 slashing
    reach: 5
    on_hit: "Unless undead: {dc 10} Con save or paralyzed through their next turn."
