name: Salamander
size: large
type: elemental
alignment: neutral evil
ac: 15
hp: 90
hit_dice: 12d10+24
speed: {walk: 30, climb: 30}
abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
cr: 5
senses: {darkvision: 60}
languages: Primordial (Ignan)
immunities: [fire]
vulnerabilities: [cold]
emblem: flaming-trident
traits:
  Fire Aura: As its turn ends, those it chooses within {ft 5} take {damage 2d6 area} fire damage.
multiattack: {Flame Spear: 2, text: Two Flame Spear attacks. Constrict may replace one.}
attacks:
  - name: Flame Spear
    to_hit: 7
    damage: 2d8+4 piercing
    reach: 5
    range: 20/60
    plus: [2d6 fire]
    on_hit: A thrown spear flies back.
areas:
  - name: Constrict
    save: str
    dc: 15
    area: one Large or smaller creature within {ft 10}
    damage: 2d6+4 bludgeoning plus 2d6 fire
    on_success: none
    text: {use: constrict, dc: 14}
