name: Balor
size: huge
type: fiend
tag: demon
alignment: chaotic evil
ac: 19
hp: 287
hit_dice: 23d12+138
speed: {walk: 40, fly: 80}
initiative: 14
abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
cr: 19
saves: {con: 12, wis: 9}
skills: {perception: 9}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, lightning]
immunities: [fire, poison]
condition_immunities: [charmed, frightened, poisoned]
emblem: fireball-sword
traits:
  Death Throes: >-
    It explodes at death: {damage 9d6 area} fire and {damage 9d6 area} force damage to all within
    {ft 30} ({dc 20} Dex save for half). Slain outside the Abyss, it is reborn there at once.
  Fire Aura: {use: fire aura, dice: 3d8}
  Legendary Resistance (3/day): {use: legendary resistance}
  Magic Resistance: {use: magic resistance}
multiattack: {Flame Whip: 1, Lightning Blade: 1}
attacks:
  - name: Flame Whip
    to_hit: 14
    damage: 3d6+8 force
    reach: 30
    plus: [5d6 fire]
    on_hit: A Huge or smaller target is dragged up to {ft 25} closer and falls prone.
  - name: Lightning Blade
    to_hit: 14
    damage: 3d8+8 force
    reach: 10
    plus: [4d10 lightning]
    on_hit: The target has no reactions until the attacker's next turn.
bonus_actions:
  Teleport: >-
    It sends itself, or a willing demon within {ft 10}, to a free space it sees up to {ft 60} off.
