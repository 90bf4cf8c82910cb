name: Otyugh
size: large
type: aberration
alignment: neutral
ac: 14
hp: 104
hit_dice: 11d10+44
speed: 30
abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
cr: 5
saves: {con: 7}
senses: {darkvision: 120}
languages: Otyugh, telepathy {ft 120} (one way)
emblem: spiked-tentacle
multiattack: {Bite: 1, Tentacle: 2}
attacks:
  - name: Bite
    to_hit: 6
    damage: 2d8+3 piercing
    reach: 5
    on_hit: >-
      The target is poisoned. After each long rest, a {dc 15} Con save cures it, or else max HP
      falls by 1d10 until the cure.
  - name: Tentacle
    to_hit: 6
    damage: 2d8+3 piercing
    reach: 10
    on_hit: {use: pincer, size: Medium, dc: 13}
areas:
  - name: Tentacle Slam
    save: con
    dc: 14
    area: creatures it grapples
    damage: 3d8+3 bludgeoning
    text: "Failure: also stunned until the attacker's next turn."
