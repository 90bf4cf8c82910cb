name: Storm Giant
size: huge
type: giant
alignment: chaotic good
ac: 16
armor: scale mail
hp: 230
hit_dice: 20d12+100
speed: {walk: 50, swim: 50}
abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18}
cr: 13
saves: {str: 14, con: 10, wis: 9, cha: 9}
skills: {arcana: 8, athletics: 14, history: 8, perception: 9}
languages: Common, Giant
resistances: [cold]
immunities: [lightning, thunder]
spellcasting: {ability: cha}
emblem: lightning-storm
traits:
  Amphibious: {use: amphibious}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 17
    components: no materials
    spells: >-
      At will: detect magic, feather fall, levitate, light. 3/day each: control weather, water
      breathing
multiattack: {Greatsword: 2}
attacks:
  - {name: Greatsword, to_hit: 14, damage: 6d6+9 slashing, reach: 10}
  - {name: Rock, to_hit: 14, damage: 4d12+9 bludgeoning, range: 60/240}
areas:
  - name: Lightning Strike
    save: dex
    dc: 17
    area: "{ft 10} radius"
    damage: 12d8 lightning
    recharge: 5-6
    text: {use: lightning strike}
