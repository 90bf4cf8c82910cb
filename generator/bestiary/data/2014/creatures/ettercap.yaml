name: Ettercap
size: medium
type: monstrosity
alignment: neutral evil
ac: 13
armor: natural armor
hp: 44
hit_dice: 8d8+8
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
cr: 2
skills: {perception: 3, stealth: 4, survival: 3}
senses: {darkvision: 60}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Web Sense: {use: web sense}
  Web Walker: {use: web walker}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d8+2 piercing
    plus: [1d8 poison]
    reach: 5
    on_hit: {use: poisoned, dc: 11}
  - {name: Claws, to_hit: 4, damage: 2d4+2 slashing, reach: 5}
  - name: Web
    to_hit: 4
    range: 30/60
    recharge: 5-6
    on_hit: {use: web, target: A Large or smaller target, dc: 11, immune: bludgeoning}
