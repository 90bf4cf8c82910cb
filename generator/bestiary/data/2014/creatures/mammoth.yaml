name: Mammoth
size: huge
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 126
hit_dice: 11d12+55
speed: 40
abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
cr: 6
emblem: horns
traits:
  Trampling Charge: {use: trampling charge, feet: 20, attack: Gore, dc: 18, followup: Stomp}
attacks:
  - {name: Gore, to_hit: 10, damage: 4d8+7 piercing, reach: 10}
  - {name: Stomp, to_hit: 10, damage: 4d10+7 bludgeoning, reach: 5, on_hit: {use: prone only}}
