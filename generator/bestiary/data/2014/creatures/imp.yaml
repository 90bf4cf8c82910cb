name: Imp
size: tiny
type: fiend
tag: devil
alignment: lawful evil
ac: 13
hp: 10
hit_dice: 3d4+3
speed: {walk: 20, fly: 40}
abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
cr: 1
skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
senses: {darkvision: 120}
languages: Infernal, Common
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: batwings
traits:
  Shapechanger:
    use: shapechanger
    forms: a rat (walk {ft 20}), raven ({ft 20}, fly {ft 60}) or spider ({ft 20}, climb {ft 20})
    changes: Only its speed changes, and its Sting is a bite.
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
attacks:
  - name: Sting
    to_hit: 5
    damage: 1d4+3 piercing
    reach: 5
    on_hit: {use: poison for half, dice: 3d6, dc: 11}
actions:
  Invisibility: {use: invisibility, ends: attacks}
