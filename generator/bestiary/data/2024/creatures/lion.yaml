name: Lion
size: large
type: beast
alignment: unaligned
ac: 12
hp: 22
hit_dice: 4d10
speed: 50
abilities: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}
cr: 1
skills: {perception: 3, stealth: 4}
senses: {darkvision: 60}
emblem: lion
traits:
  Pack Tactics: {use: pack tactics}
  Running Leap: {use: running leap, feet: 10, feet2: 25}
multiattack: {Rend: 2, text: Two Rend attacks. Roar may replace one.}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
actions:
  Roar: >-
    A creature within {ft 15} makes a {dc 11} Wis save or is frightened until the roarer's next
    turn.
