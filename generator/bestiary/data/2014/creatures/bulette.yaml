name: Bulette
size: large
type: monstrosity
alignment: unaligned
ac: 17
armor: natural armor
hp: 94
hit_dice: 9d10+45
speed: {walk: 40, burrow: 40}
abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
cr: 5
skills: {perception: 6}
senses: {darkvision: 60, tremorsense: 60}
emblem: shark
traits:
  Standing Leap: {use: standing leap, feet: 30, feet2: 15}
attacks:
  - {name: Bite, to_hit: 7, damage: 4d12+4 piercing, reach: 5}
areas:
  - name: Deadly Leap
    save: str
    dc: 16
    area: the space it lands in
    damage: 3d6+4 bludgeoning plus 3d6+4 slashing
    text: {use: deadly leap}
