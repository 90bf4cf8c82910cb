name: Young Silver Dragon
size: large
type: dragon
alignment: lawful good
ac: 18
armor: natural armor
hp: 168
hit_dice: 16d10+80
speed: {walk: 40, fly: 80}
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
cr: 9
saves: {dex: 4, con: 9, wis: 4, cha: 8}
skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 10, damage: 2d10+6 piercing, reach: 10}
  - {name: Claw, to_hit: 10, damage: 2d6+6 slashing, reach: 5}
areas:
  - name: Cold Breath
    save: con
    dc: 17
    area: "{ft 30} cone"
    damage: 12d8 cold
    recharge: 5-6
    text: {use: shared breath, other: Paralyzing Breath}
actions:
  Paralyzing Breath (Recharge 5-6): {use: paralyzing breath, feet: 30, dc: 17}
