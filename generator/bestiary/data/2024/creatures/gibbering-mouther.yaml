name: Gibbering Mouther
size: medium
type: aberration
alignment: chaotic neutral
ac: 9
hp: 52
hit_dice: 7d8+21
speed: {walk: 20, swim: 20}
abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
cr: 2
senses: {darkvision: 60}
condition_immunities: [prone]
emblem: eye-monster
traits:
  Aberrant Ground: Ground within {ft 10} is difficult terrain.
  Gibbering: >-
    Unless it is incapacitated, those who start a turn within {ft 20} make a {dc 10} Wis save, or a
    d8 rules that turn. 1-4: nothing. 5-6: only a full move in a random direction. 7-8: a melee
    attack on someone random in reach, if any.
attacks:
  - name: Bite
    to_hit: 2
    damage: 2d6 piercing
    reach: 5
    on_hit: A Medium or smaller target falls prone. It kills and absorbs anyone this drops to 0 HP.
areas:
  - name: Blinding Spittle
    save: dex
    dc: 10
    area: "{ft 10} radius"
    damage: 2d6 radiant
    on_success: none
    recharge: 5-6
    text: >-
      Centered on a point within {ft 30}. Failure: also blinded through the attacker's next turn.
