name: Erinyes
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 18
hp: 178
hit_dice: 21d8+84
speed: {walk: 30, fly: 60}
initiative: 7
abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
cr: 12
saves: {dex: 7, con: 8, cha: 8}
skills: {perception: 6, persuasion: 8}
senses: {truesight: 120}
languages: Infernal, telepathy {ft 120}
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: bat-sword
traits:
  Diabolical Restoration: {use: diabolical restoration}
  Magic Resistance: {use: magic resistance}
  Magic Rope: >-
    Entangling Rope needs its rope (AC 20, 90 HP, immune to poison and psychic), which crumbles at 0
    HP, at its death, or after 1 hour apart. A rest restores the rope.
multiattack: {Withering Sword: 3, text: Three Withering Sword attacks and Entangling Rope.}
attacks:
  - {name: Withering Sword, to_hit: 8, damage: 2d8+4 slashing, reach: 5, plus: [2d10 necrotic]}
areas:
  - name: Entangling Rope
    save: str
    dc: 16
    area: one creature within {ft 120}
    damage: 4d6 force
    on_success: none
    text: >-
      Failure: also restrained until the rope is destroyed, loosed (bonus action) or used again.
reactions:
  Parry: {use: parry, bonus: 4}
