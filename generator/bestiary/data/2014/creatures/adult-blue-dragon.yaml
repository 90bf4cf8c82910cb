name: Adult Blue Dragon
size: huge
type: dragon
alignment: lawful evil
ac: 19
armor: natural armor
hp: 225
hit_dice: 18d12+108
speed: {walk: 40, burrow: 30, fly: 80}
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
cr: 16
saves: {dex: 5, con: 11, wis: 7, cha: 9}
skills: {perception: 12, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 12, damage: 2d10+7 piercing, reach: 10, plus: [1d10 lightning]}
  - {name: Claw, to_hit: 12, damage: 2d6+7 slashing, reach: 5}
  - {name: Tail, to_hit: 12, damage: 2d8+7 bludgeoning, reach: 15}
areas:
  - name: Lightning Breath
    save: dex
    dc: 19
    area: "{ft 90} by {ft 5} line"
    damage: 12d10 lightning
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 17}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+7, feet: 10, dc: 20}
