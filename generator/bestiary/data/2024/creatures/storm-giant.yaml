name: Storm Giant
size: huge
type: giant
alignment: chaotic good
ac: 16
hp: 230
hit_dice: 20d12+100
speed: {walk: 50, fly: 25, swim: 50, hover: true}
initiative: 7
abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 20, cha: 18}
cr: 13
saves: {str: 14, con: 10, wis: 10, cha: 9}
skills: {arcana: 8, athletics: 14, history: 8, perception: 10}
senses: {darkvision: 120, truesight: 30}
languages: Common, Giant
resistances: [cold]
immunities: [lightning, thunder]
spellcasting: {ability: wis}
emblem: lightning-storm
traits:
  Amphibious: {use: amphibious}
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 18; no materials
    spells: "At will: detect magic, light. 1/day: control weather"
multiattack:
  Storm Sword: 2
  text: {use: any mix, count: Two, first: Storm Sword, second: Thunderbolt}
attacks:
  - {name: Storm Sword, to_hit: 14, damage: 4d6+9 slashing, reach: 10, plus: [3d8 lightning]}
  - name: Thunderbolt
    to_hit: 14
    damage: 2d12+9 lightning
    range: 500
    on_hit: The target is blinded and deafened until the attacker's next turn.
areas:
  - name: Lightning Storm
    save: dex
    dc: 18
    area: "{ft 10} radius"
    damage: 10d10 lightning
    recharge: 5-6
    text: A column {ft 40} tall, at a point it sees within {ft 500}.
