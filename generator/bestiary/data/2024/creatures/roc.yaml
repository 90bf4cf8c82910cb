name: Roc
size: gargantuan
type: monstrosity
alignment: unaligned
ac: 15
hp: 248
hit_dice: 16d20+80
speed: {walk: 20, fly: 120}
initiative: 8
abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
cr: 11
saves: {dex: 4, wis: 4}
skills: {perception: 8}
emblem: bird-claw
multiattack: {Beak: 2, text: Two Beak attacks. Talons may replace one.}
attacks:
  - {name: Beak, to_hit: 13, damage: 3d12+9 piercing, reach: 10}
  - name: Talons
    to_hit: 13
    damage: 4d6+9 slashing
    reach: 5
    on_hit: {use: hold, size: Huge, dc: 19}
bonus_actions:
  Swoop (Recharge 5-6): >-
    It flies up to half its speed, provoking no opportunity attack, and drops a creature it
    grapples.
