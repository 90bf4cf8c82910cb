name: Shrieker Fungus
plural: Shrieker Fungi
size: medium
type: plant
alignment: unaligned
ac: 5
hp: 13
hit_dice: 3d8
speed: 5
abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
cr: 0
senses: {blindsight: 30}
condition_immunities: [blinded, charmed, deafened, frightened]
emblem: super-mushroom
reactions:
  Shriek: >-
    When a creature or bright light comes within {ft 30}, it screams for 1 minute. The sound carries
    {ft 300}.
