name: Bog Lancer
type: npc
system:
  abilities:
    str: {value: 16, proficient: 0}
    dex: {value: 12, proficient: 0}
    con: {value: 14, proficient: 1}
    int: {value: 8, proficient: 0}
    wis: {value: 11, proficient: 0}
    cha: {value: 10, proficient: 0}
  attributes:
    ac: {calc: default, flat: 19}
    hp: {max: 26, formula: 4d8 + 8}
    movement: {walk: 30, swim: 20, fly: 0}
    senses: {darkvision: 60}
  details:
    alignment: Lawful Neutral
    type: {value: humanoid, subtype: Bogfolk}
    cr: 1
  traits:
    size: med
    dr:
      value: [poison]
    ci:
      value: [frightened]
    languages:
      value: [common]
  skills:
    ste: {value: 1}
    prc: {value: 0}
  source: {book: Marsh Tales, license: CC0-1.0}
items:
- name: Hide Armor
  type: equipment
  system:
    description: {value: <p></p>}
    equipped: true
    type: {value: medium}
    armor: {value: 12}
- name: Shield
  type: equipment
  system:
    description: {value: <p></p>}
    equipped: true
    type: {value: shield}
    armor: {value: 2}
- name: Reek
  type: feat
  system:
    description: {value: '<p>A creature that starts its turn within 10 feet of the lancer takes [[/damage
        1d4 poison average]] damage.</p>'}
- name: Multiattack
  type: feat
  system:
    description: {value: '<p>The [[lookup @name lowercase]] makes two [[/item .spear1]] attacks.</p>'}
    activities:
      a1:
        type: utility
        activation: {type: action}
- name: Spear
  type: weapon
  system:
    description: {value: '<p>[[/attack extended]]. [[/damage average extended]].</p>'}
    range: {value: 20, long: 60}
    properties: [thr]
    damage:
      base:
        number: 1
        denomination: 6
        types: [piercing]
    activities:
      a1:
        type: attack
        activation: {type: action}
        damage: {includeBase: true}
  _id: spear1
- name: Marsh Gas
  type: feat
  system:
    description: {value: '<p>Constitution Saving Throw: DC [[lookup @save.dc.value activity=a1]], each
        creature in a [[lookup @target.template.size activity=a1]]-foot &amp;Reference[Cone]. Failure:
        [[/damage average]] damage. Success: Half damage.</p>'}
    uses:
      recovery:
      - {period: recharge, formula: '5'}
    activities:
      a1:
        type: save
        activation: {type: action}
        save:
          dc: {calculation: con}
        target:
          template: {size: '15'}
        damage:
          parts:
          - number: 3
            denomination: 6
            types: [poison]
- name: Duck
  type: feat
  system:
    description: {value: <p>The lancer adds 2 to its AC against one ranged attack.</p>}
    activities:
      a1:
        type: utility
        activation: {type: reaction}
