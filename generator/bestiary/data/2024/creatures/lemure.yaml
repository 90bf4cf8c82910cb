name: Lemure
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 9
hp: 9
hit_dice: 2d8
speed: 20
abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
cr: 0
senses: {darkvision: 120}
languages: understands Infernal (no speech)
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [charmed, frightened, poisoned]
emblem: gloop
traits:
  Devil's Sight: {use: devil's sight}
  Hellish Restoration: >-
    Slain in the Nine Hells, it revives in 1d10 days and regains all HP, unless its killer was under
    bless, or holy water wets its remains.
attacks:
  - {name: Vile Slime, to_hit: 2, damage: 1d4 poison, reach: 5}
