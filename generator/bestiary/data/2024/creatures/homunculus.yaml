name: Homunculus
plural: Homunculi
size: tiny
type: construct
alignment: neutral
ac: 13
hp: 4
hit_dice: 1d4+2
speed: {walk: 20, fly: 40}
abilities: {str: 4, dex: 15, con: 14, int: 10, wis: 10, cha: 7}
cr: 0
saves: {wis: 2, cha: 0}
senses: {darkvision: 60}
languages: understands Common and one more (no speech)
immunities: [poison]
condition_immunities: [charmed, poisoned]
emblem: round-bottom-flask
traits:
  Telepathic Bond: On one plane, it and its master speak mind to mind.
attacks:
  - name: Bite
    to_hit: 4
    damage: 1 piercing
    reach: 5
    on_hit: >-
      {dc 12} Con save or poisoned through the attacker's next turn; on a failure by 5 or more,
      poisoned for 1 minute, and unconscious until then or until damaged.
