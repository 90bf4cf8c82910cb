name: Cockatrice
size: small
type: monstrosity
alignment: unaligned
ac: 11
hp: 22
hit_dice: 5d6+5
speed: {walk: 20, fly: 40}
abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
cr: 1/2
senses: {darkvision: 60}
condition_immunities: [petrified]
emblem: bird-mask
attacks:
  - name: Petrifying Bite
    to_hit: 3
    damage: 1d4+1 piercing
    reach: 5
    on_hit: >-
      {dc 11} Con save or restrained. A second save after the target's next turn ends this or
      petrifies it for 24 hours.
