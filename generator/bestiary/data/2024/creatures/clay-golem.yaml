name: Clay Golem
size: large
type: construct
alignment: unaligned
ac: 14
hp: 123
hit_dice: 13d10+52
speed: 30
initiative: 3
abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
cr: 9
senses: {darkvision: 60}
languages: Common and one more
resistances: [bludgeoning, piercing, slashing]
immunities: [acid, poison, psychic]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: vase
traits:
  Acid Absorption: It regains HP equal to any acid damage dealt to it, and takes none.
  Berserk: >-
    If it starts a turn at half HP or fewer, a 6 on a d6 sends it berserk until destroyed or healed
    past half. Each turn it attacks the nearest creature it sees or, if none can be reached, an
    object.
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
multiattack: {Slam: 2, text: "Two Slams, or three in a turn that it Hastens."}
attacks:
  - name: Slam
    to_hit: 9
    damage: 1d10+5 bludgeoning
    reach: 5
    plus: [1d12 acid]
    on_hit: The target's max HP falls by the acid damage.
bonus_actions:
  Hasten (Recharge 5-6): It Dashes and Disengages.
