name: Ancient Gold Dragon
size: gargantuan
type: dragon
alignment: lawful good
ac: 22
armor: natural armor
hp: 546
hit_dice: 28d20+252
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
cr: 24
saves: {dex: 9, con: 16, wis: 10, cha: 16}
skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 17, damage: 2d10+10 piercing, reach: 15}
  - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
  - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
areas:
  - name: Fire Breath
    save: dex
    dc: 24
    area: "{ft 90} cone"
    damage: 13d10 fire
    recharge: 5-6
    text: {use: shared breath, other: Weakening Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 24}
  Weakening Breath (Recharge 5-6): {use: weakening breath, feet: 90, dc: 24}
  Change Shape: {use: dragon change shape}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+10, feet: 15, dc: 25}
