name: Adult Silver Dragon
size: huge
type: dragon
alignment: lawful good
ac: 19
armor: natural armor
hp: 243
hit_dice: 18d12+126
speed: {walk: 40, fly: 80}
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
cr: 16
saves: {dex: 5, con: 12, wis: 6, cha: 10}
skills: {arcana: 8, history: 8, perception: 11, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 13, damage: 2d10+8 piercing, reach: 10}
  - {name: Claw, to_hit: 13, damage: 2d6+8 slashing, reach: 5}
  - {name: Tail, to_hit: 13, damage: 2d8+8 bludgeoning, reach: 15}
areas:
  - name: Cold Breath
    save: con
    dc: 20
    area: "{ft 60} cone"
    damage: 13d8 cold
    recharge: 5-6
    text: {use: shared breath, other: Paralyzing Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 18}
  Paralyzing Breath (Recharge 5-6): {use: paralyzing breath, feet: 60, dc: 20}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 10, dc: 22}
