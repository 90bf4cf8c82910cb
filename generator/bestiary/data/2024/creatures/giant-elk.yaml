name: Giant Elk
plural: Giant Elk
size: huge
type: celestial
alignment: neutral good
ac: 14
hp: 42
hit_dice: 5d12+10
speed: 60
initiative: 6
abilities: {str: 19, dex: 18, con: 14, int: 7, wis: 14, cha: 10}
cr: 2
saves: {str: 6, dex: 6}
skills: {perception: 4}
senses: {darkvision: 90}
languages: Celestial, understands Common, Elvish, and Sylvan (no speech)
resistances: [necrotic, radiant]
emblem: horns
attacks:
  - name: Ram
    to_hit: 6
    damage: 2d6+4 bludgeoning
    reach: 10
    plus: [2d4 radiant]
    on_hit: {use: goring charge, feet: 20, size: Huge, dice: 2d4}
