name: Stone Giant
size: huge
type: giant
alignment: neutral
ac: 17
armor: natural armor
hp: 126
hit_dice: 11d12+55
speed: 40
abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
cr: 7
saves: {dex: 5, con: 8, wis: 4}
skills: {athletics: 12, perception: 4}
senses: {darkvision: 60}
languages: Giant
emblem: mountains
traits:
  Stone Camouflage: {use: camouflage, where: among rocks}
multiattack: {Greatclub: 2}
attacks:
  - {name: Greatclub, to_hit: 9, damage: 3d8+6 bludgeoning, reach: 15}
  - name: Rock
    to_hit: 9
    damage: 4d10+6 bludgeoning
    range: 60/240
    on_hit: {use: knock prone, dc: 17}
reactions:
  Rock Catching: {use: rock catching, dc: 10}
