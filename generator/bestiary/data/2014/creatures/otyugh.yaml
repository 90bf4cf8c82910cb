name: Otyugh
size: large
type: aberration
alignment: neutral
ac: 14
armor: natural armor
hp: 114
hit_dice: 12d10+48
speed: 30
abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
cr: 5
saves: {con: 7}
senses: {darkvision: 120}
languages: Otyugh
emblem: spiked-tentacle
traits:
  Limited Telepathy: {use: limited telepathy, things: one-way messages and images, feet: 120}
multiattack: {Bite: 1, Tentacle: 2}
attacks:
  - name: Bite
    to_hit: 6
    damage: 2d8+3 piercing
    reach: 5
    on_hit: {use: filth disease, dc: 15, dice: 1d10}
  - name: Tentacle
    to_hit: 6
    damage: 1d8+3 bludgeoning
    plus: [1d8 piercing]
    reach: 10
    on_hit: {use: otyugh tentacle, dc: 13}
areas:
  - name: Tentacle Slam
    save: con
    dc: 14
    area: creatures it grapples
    damage: 2d6+3 bludgeoning
    text: {use: tentacle slam}
