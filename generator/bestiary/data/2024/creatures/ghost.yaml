name: Ghost
size: medium
type: undead
alignment: neutral
ac: 11
hp: 45
hit_dice: 10d8
speed: {walk: 5, fly: 40, hover: true}
abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
cr: 4
senses: {darkvision: 60}
languages: Common and one more
resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
immunities: [necrotic, poison]
condition_immunities:
  - charmed
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
spellcasting: {ability: cha}
emblem: aura
traits:
  Ethereal Sight: From the Material Plane, it sees {ft 60} into the Ethereal.
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
multiattack: {Withering Touch: 2}
attacks:
  - {name: Withering Touch, to_hit: 5, damage: 3d10+3 necrotic, reach: 5}
areas:
  - name: Horrific Visage
    save: wis
    dc: 13
    area: "{ft 60} cone"
    damage: 2d6+3 psychic
    on_success: none
    text: >-
      Only non-undead who see it. Failure: also frightened until the attacker's next turn. Success:
      immune for 24 hours.
actions:
  Etherealness: >-
    It casts etherealness. From either side of the border it can be seen, but nothing else passes
    between.
  Possession (Recharge 6): >-
    A humanoid it sees within {ft 5} makes a {dc 13} Cha save or is possessed: aware but
    incapacitated. It runs the body, taking only the host's speed, Str, Dex and Con. Only effects
    aimed at undead can target it. It emerges within {ft 5} when the body hits 0 HP, or as a bonus
    action. A target that saves or is freed is immune for 24 hours.
