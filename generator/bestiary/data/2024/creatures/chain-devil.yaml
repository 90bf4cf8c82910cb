name: Chain Devil
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 15
hp: 85
hit_dice: 10d8+40
speed: 30
initiative: 5
abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
cr: 8
saves: {con: 7, wis: 4}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances: [bludgeoning, cold, piercing, slashing]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: chain
traits:
  Devil's Sight: {use: devil's sight}
  Diabolical Restoration: {use: diabolical restoration}
  Magic Resistance: {use: magic resistance}
multiattack: {Chain: 2, text: Two Chain attacks and Conjure Infernal Chain.}
attacks:
  - name: Chain
    to_hit: 7
    damage: 2d6+4 slashing
    reach: 10
    on_hit: A Large or smaller target is restrained and grappled (escape {dc 14}); it can hold two.
areas:
  - name: Conjure Infernal Chain
    save: dex
    dc: 15
    area: one creature within {ft 60}
    damage: 2d4+4 fire
    on_success: none
    text: >-
      Failure: also restrained through the attacker's next turn and, if Large or smaller, dragged up
      to {ft 30} closer.
reactions:
  Unnerving Gaze: >-
    A creature starting a turn within {ft 30}, in mutual sight, makes a {dc 15} Wis save or is
    frightened for that turn. Success: immune for 24 hours.
