name: Ancient Silver Dragon
size: gargantuan
type: dragon
alignment: lawful good
ac: 22
armor: natural armor
hp: 487
hit_dice: 25d20+225
speed: {walk: 40, fly: 80}
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
cr: 23
saves: {dex: 7, con: 16, wis: 9, cha: 13}
skills: {arcana: 11, history: 11, perception: 16, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 17, damage: 2d10+10 piercing, reach: 15}
  - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
  - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
areas:
  - name: Cold Breath
    save: con
    dc: 24
    area: "{ft 90} cone"
    damage: 15d8 cold
    recharge: 5-6
    text: {use: shared breath, other: Paralyzing Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 21}
  Paralyzing Breath (Recharge 5-6): {use: paralyzing breath, feet: 90, dc: 24}
  Change Shape: {use: dragon change shape}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+10, feet: 15, dc: 25}
