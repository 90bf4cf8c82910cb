name: Adult Green Dragon
size: huge
type: dragon
alignment: lawful evil
ac: 19
armor: natural armor
hp: 207
hit_dice: 18d12+90
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
cr: 15
saves: {dex: 6, con: 10, wis: 7, cha: 8}
skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [poison]
condition_immunities: [poisoned]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10, plus: [2d6 poison]}
  - {name: Claw, to_hit: 11, damage: 2d6+6 slashing, reach: 5}
  - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
areas:
  - name: Poison Breath
    save: con
    dc: 18
    area: "{ft 60} cone"
    damage: 16d6 poison
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 16}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+6, feet: 10, dc: 19}
