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
condition_immunities: [charmed, exhaustion, poisoned]
emblem: bone-bite
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, reach: 5, plus: [1d6 necrotic]}
  - name: Claw
    to_hit: 4
    damage: 1d4+2 slashing
    reach: 5
    on_hit: "Unless undead or an elf: {dc 10} Con save or paralyzed through their next turn."
