name: Chuul
size: large
type: aberration
alignment: chaotic evil
ac: 16
armor: natural armor
hp: 93
hit_dice: 11d10+33
speed: {walk: 30, swim: 30}
abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
cr: 4
skills: {perception: 4}
senses: {darkvision: 60}
languages: understands Deep Speech but can't speak
immunities: [poison]
condition_immunities: [poisoned]
emblem: crab-claw
traits:
  Amphibious: {use: amphibious}
  Sense Magic: {use: sense magic}
multiattack:
  Pincer: 2
  text: {use: routine, routine: "Two Pincer attacks, plus Tentacles if it grapples anyone"}
attacks:
  - name: Pincer
    to_hit: 6
    damage: 2d6+4 bludgeoning
    reach: 10
    on_hit: {use: pincer, target: A Large or smaller target, dc: 14}
actions:
  Tentacles: {use: paralyzing tentacles, dc: 13}
