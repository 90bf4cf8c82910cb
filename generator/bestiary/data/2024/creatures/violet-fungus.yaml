name: Violet Fungus
plural: Violet Fungi
size: medium
type: plant
alignment: unaligned
ac: 5
hp: 18
hit_dice: 4d8
speed: 5
abilities: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
cr: 1/4
senses: {blindsight: 30}
condition_immunities: [blinded, charmed, deafened, frightened]
emblem: super-mushroom
multiattack: {Rotting Touch: 2}
attacks:
  - {name: Rotting Touch, to_hit: 2, damage: 1d8 necrotic, reach: 10, ability: con}
