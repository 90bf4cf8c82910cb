name: Ancient Blue Dragon
size: gargantuan
type: dragon
alignment: lawful evil
ac: 22
armor: natural armor
hp: 481
hit_dice: 26d20+208
speed: {walk: 40, burrow: 40, fly: 80}
abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
cr: 23
saves: {dex: 7, con: 15, wis: 10, cha: 12}
skills: {perception: 17, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 16, damage: 2d10+9 piercing, reach: 15, plus: [2d10 lightning]}
  - {name: Claw, to_hit: 16, damage: 2d6+9 slashing, reach: 10}
  - {name: Tail, to_hit: 16, damage: 2d8+9 bludgeoning, reach: 20}
areas:
  - name: Lightning Breath
    save: dex
    dc: 23
    area: "{ft 120} by {ft 10} line"
    damage: 16d10 lightning
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 20}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+9, feet: 15, dc: 24}
