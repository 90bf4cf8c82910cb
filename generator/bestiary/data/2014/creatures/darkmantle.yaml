name: Darkmantle
size: small
type: monstrosity
alignment: unaligned
ac: 11
hp: 22
hit_dice: 5d6+5
speed: {walk: 10, fly: 30}
abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/2
skills: {stealth: 3}
senses: {blindsight: 60}
emblem: octopus
traits:
  Echolocation: {use: echolocation}
  False Appearance: {use: false appearance, thing: a stalactite or stalagmite}
attacks:
  - name: Crush
    to_hit: 5
    damage: 1d6+3 bludgeoning
    reach: 5
    on_hit: {use: darkmantle crush, dc: 13}
actions:
  Darkness Aura (1/day): {use: darkness aura}
