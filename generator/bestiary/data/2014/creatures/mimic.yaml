name: Mimic
size: medium
type: monstrosity
tag: shapechanger
alignment: neutral
ac: 12
armor: natural armor
hp: 58
hit_dice: 9d8+18
speed: 15
abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
cr: 2
skills: {stealth: 5}
senses: {darkvision: 60}
immunities: [acid]
condition_immunities: [prone]
emblem: bear-trap
traits:
  Shapechanger: {use: shapechanger, forms: an object, changes: Its figures do not change.}
  Adhesive: {use: adhesive, dc: 13}
  False Appearance: {use: false appearance, thing: the object whose form it has taken}
  Grappler: {use: grappler}
attacks:
  - name: Pseudopod
    to_hit: 5
    damage: 1d8+3 bludgeoning
    reach: 5
    on_hit: {use: adhesive pseudopod}
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, plus: [1d8 acid], reach: 5}
