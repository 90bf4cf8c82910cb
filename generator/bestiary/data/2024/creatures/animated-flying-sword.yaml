name: Animated Flying Sword
size: small
type: construct
alignment: unaligned
ac: 17
hp: 14
hit_dice: 4d6
speed: {walk: 5, fly: 50, hover: true}
initiative: 4
abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
cr: 1/4
saves: {dex: 4}
senses: {blindsight: 60}
immunities: [poison, psychic]
condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: spinning-sword
attacks:
  - {name: Slash, to_hit: 4, damage: 1d8+2 slashing, reach: 5}
