name: Vampire Spawn
plural: Vampire Spawn
size: medium
type: undead
alignment: neutral evil
ac: 16
hp: 90
hit_dice: 12d8+36
speed: 30
abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
cr: 5
saves: {dex: 6, wis: 3}
skills: {perception: 3, stealth: 6}
senses: {darkvision: 60}
languages: Common and one more
resistances: [necrotic]
emblem: batwings
traits:
  Spider Climb: {use: spider climb}
  Vampire Weakness: >-
    It enters no home uninvited. Ending a turn in running water: 20 acid damage. Starting one in
    sunlight: 20 radiant; sunlight also gives it disadvantage on attacks and checks. While
    incapacitated, a piercing weapon through the heart destroys it.
multiattack: {Claw: 2, text: Two Claw attacks and Bite.}
attacks:
  - name: Claw
    to_hit: 6
    damage: 2d4+3 slashing
    reach: 5
    on_hit: {use: pincer, size: Medium, dc: 13}
areas:
  - name: Bite
    save: con
    dc: 14
    area: one creature within {ft 5}
    damage: 1d4+3 piercing plus 3d6 necrotic
    on_success: none
    text: >-
      Only a willing, grappled, incapacitated or restrained target. It heals by the necrotic damage,
      and the target's max HP falls as much.
bonus_actions:
  Deathless Agility: It Dashes or Disengages.
