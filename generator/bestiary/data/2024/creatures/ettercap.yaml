name: Ettercap
size: medium
type: monstrosity
alignment: neutral evil
ac: 13
hp: 44
hit_dice: 8d8+8
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
cr: 2
skills: {perception: 3, stealth: 4, survival: 3}
senses: {darkvision: 60}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Web Walker: {use: web walker}
multiattack: {Bite: 1, Claw: 1}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    plus: [1d4 poison]
    on_hit: {use: poisoned briefly}
  - {name: Claw, to_hit: 4, damage: 2d4+2 slashing, reach: 5}
actions:
  Web Strand (Recharge 5-6): >-
    A Large or smaller creature it sees within {ft 30} makes a {dc 12} Dex save or is restrained
    until the web is cut (AC 10, 5 HP, vulnerable to fire, immune to bludgeoning, poison and
    psychic).
bonus_actions:
  Reel: It drags one creature in its Web Strand, within {ft 30}, up to {ft 25} closer.
