name: Adult Bronze Dragon
size: huge
type: dragon
alignment: lawful good
ac: 19
armor: natural armor
hp: 212
hit_dice: 17d12+102
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
cr: 15
saves: {dex: 5, con: 11, wis: 7, cha: 9}
skills: {insight: 7, perception: 12, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 12, damage: 2d10+7 piercing, reach: 10}
  - {name: Claw, to_hit: 12, damage: 2d6+7 slashing, reach: 5}
  - {name: Tail, to_hit: 12, damage: 2d8+7 bludgeoning, reach: 15}
areas:
  - name: Lightning Breath
    save: dex
    dc: 19
    area: "{ft 90} by {ft 5} line"
    damage: 12d10 lightning
    recharge: 5-6
    text: {use: shared breath, other: Repulsion Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 17}
  Repulsion Breath (Recharge 5-6): {use: repulsion breath, feet: 30, dc: 19, feet2: 60}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+7, feet: 10, dc: 20}
