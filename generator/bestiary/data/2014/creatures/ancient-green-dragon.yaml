name: Ancient Green Dragon
size: gargantuan
type: dragon
alignment: lawful evil
ac: 21
armor: natural armor
hp: 385
hit_dice: 22d20+154
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
cr: 22
saves: {dex: 8, con: 14, wis: 10, cha: 11}
skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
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
  - {name: Bite, to_hit: 15, damage: 2d10+8 piercing, reach: 15, plus: [3d6 poison]}
  - {name: Claw, to_hit: 15, damage: 4d6+8 slashing, reach: 10}
  - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
areas:
  - name: Poison Breath
    save: con
    dc: 22
    area: "{ft 90} cone"
    damage: 22d6 poison
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 19}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 15, dc: 23}
