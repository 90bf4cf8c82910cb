name: Vampire Familiar
size: medium
type: humanoid
alignment: neutral evil
ac: 15
hp: 65
hit_dice: 10d8+20
speed: {walk: 30, climb: 30}
initiative: 5
abilities: {str: 17, dex: 16, con: 15, int: 10, wis: 10, cha: 14}
cr: 3
saves: {dex: 5, wis: 2}
skills: {perception: 4, persuasion: 4, stealth: 7}
senses: {darkvision: 60}
languages: Common and one more
resistances: [necrotic]
condition_immunities: [charmed (except by its vampire)]
emblem: batwings
traits:
  Vampiric Connection: >-
    On one plane, it and its vampire speak mind to mind, and the vampire can use its senses.
multiattack: {Umbral Dagger: 2}
attacks:
  - name: Umbral Dagger
    to_hit: 5
    damage: 1d4+3 piercing
    reach: 5
    range: 20/60
    plus: [3d4 necrotic]
    on_hit: {use: paralyzing venom}
bonus_actions:
  Deathless Agility: It Dashes or Disengages.
