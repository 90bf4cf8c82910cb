name: Dragon Turtle
size: gargantuan
type: dragon
alignment: neutral
ac: 20
armor: natural armor
hp: 341
hit_dice: 22d20+110
speed: {walk: 20, swim: 40}
abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
cr: 17
saves: {dex: 6, con: 11, wis: 7}
senses: {darkvision: 120}
languages: Aquan, Draconic
resistances: [fire]
emblem: sea-serpent
traits:
  Amphibious: {use: amphibious}
multiattack:
  Bite: 1
  Claw: 2
  text:
    use: swap
    routine: One Bite and two Claw attacks
    swap: One Tail attack
    replaced: both Claws
attacks:
  - {name: Bite, to_hit: 13, damage: 3d12+7 piercing, reach: 15}
  - {name: Claw, to_hit: 13, damage: 2d8+7 slashing, reach: 10}
  - name: Tail
    to_hit: 13
    damage: 3d12+7 bludgeoning
    reach: 15
    on_hit: {use: push prone, dc: 20, feet: 10}
areas:
  - name: Steam Breath
    save: con
    dc: 18
    area: "{ft 60} cone"
    damage: 15d6 fire
    recharge: 5-6
    text: {use: scalding}
