name: Flesh Golem
size: medium
type: construct
alignment: neutral
ac: 9
hp: 127
hit_dice: 15d8+60
speed: 30
abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
cr: 5
senses: {darkvision: 60}
languages: understands Common and one more (no speech)
immunities: [lightning, poison]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: defibrillate
traits:
  Aversion to Fire: Fire damage gives it disadvantage on attacks and checks through its next turn.
  Berserk: >-
    If it starts a turn at half HP or fewer, a 6 on a d6 sends it berserk until destroyed or healed
    past half. Each turn it attacks the nearest creature it sees or, if none can be reached, an
    object. Its maker, heard within {ft 60}, can calm it until its next turn (action: DC 15
    Persuasion).
  Immutable Form: {use: immutable form}
  Lightning Absorption: {use: lightning absorption, type: lightning}
  Magic Resistance: {use: magic resistance}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, reach: 5, plus: [1d8 lightning]}
