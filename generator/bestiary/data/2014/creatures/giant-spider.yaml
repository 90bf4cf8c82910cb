name: Giant Spider
size: large
type: beast
alignment: unaligned
ac: 14
armor: natural armor
hp: 26
hit_dice: 4d10+4
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
cr: 1
skills: {stealth: 7}
senses: {blindsight: 10, darkvision: 60}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Web Sense: {use: web sense}
  Web Walker: {use: web walker}
attacks:
  - name: Bite
    to_hit: 5
    damage: 1d8+3 piercing
    reach: 5
    on_hit: {use: paralyzing venom, dice: 2d8, dc: 11, saved: half}
  - name: Web
    to_hit: 5
    range: 30/60
    recharge: 5-6
    on_hit: {use: web, target: The target, dc: 12, immune: "bludgeoning, poison and psychic"}
