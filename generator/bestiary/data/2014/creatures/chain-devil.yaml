name: Chain Devil
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 16
armor: natural armor
hp: 85
hit_dice: 10d8+40
speed: 30
abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
cr: 8
saves: {con: 7, wis: 4, cha: 5}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: chain
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
multiattack: {Chain: 2}
attacks:
  - name: Chain
    to_hit: 8
    damage: 2d6+4 slashing
    reach: 10
    on_hit: {use: barbed chain, dc: 14, dice: 2d6}
actions:
  Animate Chains (1/rest): {use: animate chains}
reactions:
  Unnerving Mask: {use: unnerving mask, dc: 14}
