name: Deep Gnome (Svirfneblin)
size: small
type: humanoid
tag: gnome
alignment: neutral good
ac: 15
armor: chain shirt
hp: 16
hit_dice: 3d6+6
speed: 20
abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
cr: 1/2
skills: {investigation: 3, perception: 2, stealth: 4}
senses: {darkvision: 120}
languages: Gnomish, Terran, Undercommon
spellcasting: {ability: int}
emblem: mining-diamonds
traits:
  Stone Camouflage: {use: camouflage, where: among rocks}
  Gnome Cunning: {use: gnome cunning}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Int, DC 11
    components: no materials
    spells: "At will: nondetection (self only). 1/day each: blindness/deafness, blur, disguise self"
attacks:
  - {name: War Pick, to_hit: 4, damage: 1d8+2 piercing, reach: 5}
  - name: Poisoned Dart
    to_hit: 4
    damage: 1d4+2 piercing
    range: 30/120
    on_hit: {use: poisoned, dc: 12}
