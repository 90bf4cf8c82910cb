name: Giant Octopus
plural: Giant Octopuses
size: large
type: beast
alignment: unaligned
ac: 11
hp: 45
hit_dice: 7d10+7
speed: {walk: 10, swim: 60}
abilities: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
cr: 1
skills: {perception: 4, stealth: 5}
senses: {darkvision: 60}
emblem: octopus
traits:
  Water Breathing: It breathes only water, but can last 1 hour out of it.
attacks:
  - name: Tentacles
    to_hit: 5
    damage: 2d6+3 bludgeoning
    reach: 10
    on_hit: {use: hold, size: Medium, dc: 13}
reactions:
  Ink Cloud (1/day): >-
    Hurt underwater, it inks a {ft 10} cube around it, then swims up to its speed. The ink heavily
    obscures for 1 minute (a strong current clears it).
