name: Wight
size: medium
type: undead
alignment: neutral evil
ac: 14
armor: studded leather armor
hp: 82
hit_dice: 11d8+33
speed: 30
initiative: 4
abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
cr: 3
skills: {perception: 3, stealth: 4}
senses: {darkvision: 60}
languages: Common and one more
resistances: [necrotic]
immunities: [poison]
condition_immunities: [exhaustion, poisoned]
emblem: cracked-helm
traits:
  Sunlight Sensitivity: {use: sunlight sensitivity}
multiattack:
  Necrotic Sword: 2
  text: "Two attacks: Necrotic Sword or Necrotic Bow, in any mix. Life Drain may replace one."
attacks:
  - {name: Necrotic Sword, to_hit: 4, damage: 1d8+2 slashing, reach: 5, plus: [1d8 necrotic]}
  - {name: Necrotic Bow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600, plus: [1d8 necrotic]}
areas:
  - name: Life Drain
    save: con
    dc: 13
    area: one creature within {ft 5}
    damage: 1d8+2 necrotic
    on_success: none
    text: >-
      Max HP falls by the damage. A humanoid so slain, unless revived or destroyed, rises in 24
      hours as its zombie (twelve at most).
