name: Shadow
size: medium
type: undead
alignment: chaotic evil
ac: 12
hp: 27
hit_dice: 5d8+5
speed: 40
abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
cr: 1/2
skills: {stealth: 6}
senses: {darkvision: 60}
resistances: [acid, cold, fire, lightning, thunder]
immunities: [necrotic, poison]
vulnerabilities: [radiant]
condition_immunities:
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: hood
traits:
  Amorphous: {use: amorphous}
  Sunlight Weakness: "In sunlight: disadvantage on attacks, checks and saves."
attacks:
  - name: Draining Swipe
    to_hit: 4
    damage: 1d6+2 necrotic
    reach: 5
    on_hit: >-
      The target loses 1d4 Str, and dies at Str 0. A humanoid so slain rises as a shadow in 1d4
      hours.
bonus_actions:
  Shadow Stealth: In dim light or darkness, it Hides.
