name: Roper
size: large
type: aberration
alignment: neutral evil
ac: 20
hp: 93
hit_dice: 11d10+33
speed: {walk: 10, climb: 20}
initiative: 5
abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
cr: 5
skills: {perception: 6, stealth: 5}
senses: {darkvision: 60}
emblem: tentacle
traits:
  Spider Climb: {use: spider climb}
multiattack: {Tentacle: 2, Bite: 2, text: "Two Tentacle attacks, Reel, and two Bites."}
attacks:
  - {name: Bite, to_hit: 7, damage: 3d8+4 piercing, reach: 5}
  - name: Tentacle
    to_hit: 7
    reach: 60
    on_hit: >-
      The target is poisoned and grappled (escape {dc 14}); it can hold six. Cutting a tentacle (AC
      20, 10 HP, immune to poison and psychic) frees its captive and does no other harm; it regrows
      next turn.
actions:
  Reel: It drags everyone it grapples up to {ft 30} closer.
