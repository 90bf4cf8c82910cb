name: Adult Black Dragon
size: huge
type: dragon
alignment: chaotic evil
ac: 19
armor: natural armor
hp: 195
hit_dice: 17d12+85
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
cr: 14
saves: {dex: 7, con: 10, wis: 6, cha: 8}
skills: {perception: 11, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10, plus: [1d8 acid]}
  - {name: Claw, to_hit: 11, damage: 2d6+6 slashing, reach: 5}
  - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
areas:
  - name: Acid Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 12d8 acid
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 16}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+6, feet: 10, dc: 19}
