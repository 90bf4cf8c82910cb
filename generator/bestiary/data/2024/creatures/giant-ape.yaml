name: Giant Ape
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 168
hit_dice: 16d12+64
speed: {walk: 40, climb: 40}
initiative: 5
abilities: {str: 23, dex: 14, con: 18, int: 5, wis: 12, cha: 7}
cr: 7
skills: {athletics: 9, perception: 4, survival: 4}
emblem: muscle-up
multiattack: {Fist: 2}
attacks:
  - {name: Fist, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 10}
areas:
  - name: Boulder Toss
    save: dex
    dc: 17
    area: "{ft 5} radius"
    damage: 7d6 bludgeoning
    recharge: 6
    text: "Centered on a point it sees within {ft 90}. Failure: also prone, if Large or smaller."
bonus_actions:
  Leap: {use: leap}
