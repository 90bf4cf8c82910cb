name: Adult Gold Dragon
size: huge
type: dragon
alignment: lawful good
ac: 19
armor: natural armor
hp: 256
hit_dice: 19d12+133
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
cr: 17
saves: {dex: 8, con: 13, wis: 8, cha: 13}
skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 10}
  - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 5}
  - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 15}
areas:
  - name: Fire Breath
    save: dex
    dc: 21
    area: "{ft 60} cone"
    damage: 12d10 fire
    recharge: 5-6
    text: {use: shared breath, other: Weakening Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 21}
  Weakening Breath (Recharge 5-6): {use: weakening breath, feet: 60, dc: 21}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 10, dc: 22}
