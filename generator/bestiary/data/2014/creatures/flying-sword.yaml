name: Flying Sword
size: small
type: construct
alignment: unaligned
ac: 17
armor: natural armor
hp: 17
hit_dice: 5d6
speed: {walk: 0, fly: 50, hover: true}
abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
cr: 1/4
saves: {dex: 4}
senses: {blindsight: 60}
immunities: [poison, psychic]
condition_immunities: [blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned]
emblem: spinning-sword
traits:
  Antimagic Susceptibility: {use: antimagic susceptibility}
  False Appearance: {use: false appearance, thing: "a plain sword, unless aloft"}
  Sightless: {use: sightless}
attacks:
  - {name: Longsword, to_hit: 3, damage: 1d8+1 slashing, reach: 5}
