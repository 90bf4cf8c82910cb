name: Remorhaz
plural: Remorhazes
size: huge
type: monstrosity
alignment: unaligned
ac: 17
armor: natural armor
hp: 195
hit_dice: 17d12+85
speed: {walk: 30, burrow: 20}
abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
cr: 11
senses: {darkvision: 60, tremorsense: 60}
immunities: [cold, fire]
emblem: insect-jaws
traits:
  Heated Body: {use: heated body, dice: 3d6}
attacks:
  - name: Bite
    to_hit: 11
    damage: 6d10+7 piercing
    plus: [3d6 fire]
    reach: 10
    on_hit: {use: hold, dc: 17}
actions:
  Swallow:
    use: swallow and retch
    size: Medium
    swallows: deals its damage and swallows it
    dice: 6d6
    dc: 15
