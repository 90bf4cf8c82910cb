name: Giant Owl
size: large
type: beast
alignment: neutral
ac: 12
hp: 19
hit_dice: 3d10+3
speed: {walk: 5, fly: 60}
abilities: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10}
cr: 1/4
skills: {perception: 5, stealth: 4}
senses: {darkvision: 120}
languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak
emblem: bird-mask
traits:
  Flyby: {use: flyby}
  Keen Hearing and Sight: {use: keen hearing and sight}
attacks:
  - {name: Talons, to_hit: 3, damage: 2d6+1 slashing, reach: 5}
