name: Adult Brass Dragon
size: huge
type: dragon
alignment: chaotic good
ac: 18
armor: natural armor
hp: 172
hit_dice: 15d12+75
speed: {walk: 40, burrow: 30, fly: 80}
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
cr: 13
saves: {dex: 5, con: 10, wis: 6, cha: 8}
skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10}
  - {name: Claw, to_hit: 11, damage: 2d6+6 slashing, reach: 5}
  - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
areas:
  - name: Fire Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 13d6 fire
    recharge: 5-6
    text: {use: shared breath, other: Sleep Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 16}
  Sleep Breath (Recharge 5-6): {use: sleep breath, feet: 60, dc: 18, time: 10 minutes}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+6, feet: 10, dc: 19}
