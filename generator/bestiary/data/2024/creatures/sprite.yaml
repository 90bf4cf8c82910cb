name: Sprite
size: tiny
type: fey
alignment: neutral good
ac: 15
hp: 10
hit_dice: 4d4
speed: {walk: 10, fly: 40}
abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
cr: 1/4
skills: {perception: 3, stealth: 8}
languages: Common, Elvish, Sylvan
spellcasting: {ability: cha}
emblem: fairy
attacks:
  - {name: Needle Sword, to_hit: 6, damage: 1d4+4 piercing, reach: 5}
  - name: Enchanting Bow
    to_hit: 6
    damage: 1 piercing
    range: 40/160
    on_hit: The target is charmed until the attacker's next turn.
actions:
  Heart Sight: >-
    It learns the feelings and alignment of a creature it sees within {ft 5} that fails a {dc 10}
    Cha save (celestials, fiends and undead always fail).
  Invisibility: {use: invisibility}
