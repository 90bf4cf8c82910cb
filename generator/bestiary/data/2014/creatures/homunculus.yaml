name: Homunculus
plural: Homunculi
size: tiny
type: construct
alignment: neutral
ac: 13
armor: natural armor
hp: 5
hit_dice: 2d4
speed: {walk: 20, fly: 40}
abilities: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
cr: 0
senses: {darkvision: 60}
languages: understands the languages of its creator but can't speak
immunities: [poison]
condition_immunities: [charmed, poisoned]
emblem: round-bottom-flask
traits:
  Telepathic Bond: {use: master's bond}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1 piercing
    reach: 5
    on_hit: {use: homunculus bite, dc: 10, dice: 1d10}
