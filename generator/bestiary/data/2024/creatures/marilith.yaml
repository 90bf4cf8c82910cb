name: Marilith
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 16
hp: 220
hit_dice: 21d10+105
speed: {walk: 40, climb: 40}
initiative: 10
abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
cr: 16
saves: {str: 9, con: 10, wis: 8, cha: 10}
skills: {perception: 8}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
emblem: dervish-swords
traits:
  Demonic Restoration: {use: demonic restoration}
  Magic Resistance: {use: magic resistance}
  Reactive: It has a reaction every turn, not just every round.
multiattack: {Pact Blade: 6, text: Six Pact Blade attacks and Constrict.}
attacks:
  - {name: Pact Blade, to_hit: 10, damage: 1d10+5 slashing, reach: 5, plus: [2d6 necrotic]}
areas:
  - name: Constrict
    save: str
    dc: 17
    area: one Medium or smaller creature within {ft 5}
    damage: 2d10+4 bludgeoning
    on_success: none
    text: {use: constrict, dc: 14}
bonus_actions:
  Teleport (Recharge 5-6): {use: teleport, feet: 120}
reactions:
  Parry: {use: parry, bonus: 5}
