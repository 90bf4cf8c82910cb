name: Bugbear Warrior
size: medium
type: fey
tag: goblinoid
alignment: chaotic evil
ac: 14
armor: hide armor
hp: 33
hit_dice: 6d8+6
speed: 30
abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
cr: 1
skills: {stealth: 6, survival: 2}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: spiked-mace
traits:
  Abduct: {use: abduct}
attacks:
  - name: Grab
    to_hit: 4
    damage: 2d6+2 bludgeoning
    reach: 10
    on_hit: {use: grab, size: Medium, dc: 12}
  - name: Light Hammer
    to_hit: 4
    damage: 3d4+2 bludgeoning
    reach: 10
    range: 20/60
    on_hit: {use: advantage on the held}
