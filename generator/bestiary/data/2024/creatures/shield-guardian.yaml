name: Shield Guardian
size: large
type: construct
alignment: unaligned
ac: 17
hp: 142
hit_dice: 15d10+60
speed: 30
abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
cr: 7
senses: {blindsight: 10, darkvision: 60}
languages: understands any orders (no speech)
immunities: [poison]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: heavy-shield
traits:
  Bound: >-
    On one plane with its amulet, it knows the way and distance there, and the wearer can summon it
    by mind. Within {ft 60}, it takes half the wearer's damage (rounded up) in their place.
  Regeneration: {use: regeneration}
  Spell Storing: >-
    It holds one spell of up to level 4, cast into it from within {ft 5} by its amulet's wearer. It
    casts that once, as they set it and with no components. A new spell replaces the old.
multiattack: {Fist: 2}
attacks:
  - {name: Fist, to_hit: 7, damage: 2d6+4 bludgeoning, reach: 10, plus: [2d6 force]}
reactions:
  Protection: >-
    When its amulet's wearer is hit within {ft 5}, they gain +5 AC against that attack, and until
    the protector's next turn.
