name: Pseudodragon
size: tiny
type: dragon
alignment: neutral good
ac: 13
armor: natural armor
hp: 7
hit_dice: 2d4+2
speed: {walk: 15, fly: 60}
abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
cr: 1/4
skills: {perception: 3, stealth: 4}
senses: {blindsight: 10, darkvision: 60}
languages: understands Common and Draconic but can't speak
emblem: dragon
traits:
  Keen Senses: {use: keen senses}
  Magic Resistance: {use: magic resistance}
  Limited Telepathy: {use: limited telepathy, things: "ideas, feelings and images", feet: 100}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5}
  - name: Sting
    to_hit: 4
    damage: 1d4+2 piercing
    reach: 5
    on_hit: {use: knockout poison, dc: 11, time: 1 hour, badly: a failure by 5 or more}
