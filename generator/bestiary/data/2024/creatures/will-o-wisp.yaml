name: Will-o'-Wisp
size: tiny
type: undead
alignment: chaotic evil
ac: 19
hp: 27
hit_dice: 11d4
speed: {walk: 5, fly: 50, hover: true}
abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
cr: 2
senses: {darkvision: 120}
languages: Common and one more
resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
immunities: [lightning, poison]
condition_immunities:
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: lantern-flame
traits:
  Ephemeral: It can hold and wear nothing.
  Illumination: {use: illumination, feet: 20, feet2: 20}
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
attacks:
  - {name: Shock, to_hit: 4, damage: 2d8+2 lightning, reach: 5}
bonus_actions:
  Consume Life: >-
    A living creature at 0 HP that it sees within {ft 5} makes a {dc 10} Con save or dies; on that
    death it regains 3d6 HP.
  Vanish: >-
    It and its light are invisible while it concentrates, until it attacks or uses Consume Life.
