name: Roper
size: large
type: monstrosity
alignment: neutral evil
ac: 20
armor: natural armor
hp: 93
hit_dice: 11d10+33
speed: {walk: 10, climb: 10}
abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
cr: 5
skills: {perception: 6, stealth: 5}
senses: {darkvision: 60}
emblem: tentacle
traits:
  False Appearance: {use: false appearance, thing: a stalagmite or other cave rock}
  Grasping Tendrils: {use: grasping tendrils, dc: 15}
  Spider Climb: {use: spider climb}
multiattack:
  Tendril: 4
  Bite: 1
  text: {use: routine, routine: "Four Tendril attacks, Reel, then one Bite"}
attacks:
  - {name: Bite, to_hit: 7, damage: 4d8+4 piercing, reach: 5}
  - {name: Tendril, to_hit: 7, reach: 50, on_hit: {use: tendril, dc: 15}}
actions:
  Reel: {use: reel}
