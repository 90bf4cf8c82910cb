name: Ancient Brass Dragon
size: gargantuan
type: dragon
alignment: chaotic good
ac: 20
armor: natural armor
hp: 297
hit_dice: 17d20+119
speed: {walk: 40, burrow: 40, fly: 80}
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
cr: 20
saves: {dex: 6, con: 13, wis: 8, cha: 10}
skills: {history: 9, perception: 14, persuasion: 10, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 15}
  - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 10}
  - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 20}
areas:
  - name: Fire Breath
    save: dex
    dc: 21
    area: "{ft 90} by {ft 10} line"
    damage: 16d6 fire
    recharge: 5-6
    text: {use: shared breath, other: Sleep Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 18}
  Sleep Breath (Recharge 5-6): {use: sleep breath, feet: 90, dc: 21, time: 10 minutes}
  Change Shape: {use: dragon change shape}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 15, dc: 22}
