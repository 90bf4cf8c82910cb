name: Giant Seahorse
size: large
type: beast
alignment: unaligned
ac: 14
hp: 16
hit_dice: 3d10
speed: {walk: 5, swim: 40}
abilities: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}
cr: 1/2
emblem: ocean-emblem
traits:
  Water Breathing: {use: water breathing}
attacks:
  - name: Ram
    to_hit: 4
    damage: 2d6+2 bludgeoning
    reach: 5
    on_hit: {use: ramming charge, dice: 2d8+2}
bonus_actions:
  Bubble Dash: Underwater, it swims up to half its speed, provoking no opportunity attack.
