name: Adult Copper Dragon
size: huge
type: dragon
alignment: chaotic good
ac: 18
armor: natural armor
hp: 184
hit_dice: 16d12+80
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
cr: 14
saves: {dex: 6, con: 10, wis: 7, cha: 8}
skills: {deception: 8, perception: 12, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10}
  - {name: Claw, to_hit: 11, damage: 2d6+6 slashing, reach: 5}
  - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
areas:
  - name: Acid Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 12d8 acid
    recharge: 5-6
    text: {use: shared breath, other: Slowing Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 16}
  Slowing Breath (Recharge 5-6): {use: slowing breath, feet: 60, dc: 18}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+6, feet: 10, dc: 19}
