name: Solar
size: large
type: celestial
alignment: lawful good
ac: 21
armor: natural armor
hp: 243
hit_dice: 18d10+144
speed: {walk: 50, fly: 150}
abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
cr: 21
saves: {int: 14, wis: 14, cha: 17}
skills: {perception: 14}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
resistances: [radiant, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [necrotic, poison]
condition_immunities: [charmed, exhaustion, frightened, poisoned]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Angelic Weapons: {use: empowered weapons, type: radiant}
  Divine Awareness: {use: divine awareness}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 25
    components: no materials
    spells: >-
      At will: detect evil and good, invisibility (self only). 3/day each: blade barrier, dispel
      evil and good, resurrection. 1/day each: commune, control weather
  Magic Resistance: {use: magic resistance}
multiattack: {Greatsword: 2}
attacks:
  - {name: Greatsword, to_hit: 15, damage: 4d6+8 slashing, reach: 5, plus: [6d8 radiant]}
  - name: Slaying Longbow
    to_hit: 13
    damage: 2d8+6 piercing
    range: 150/600
    plus: [6d8 radiant]
    on_hit: A target at 100 HP or fewer makes a {dc 15} Con save or dies.
actions:
  Flying Sword: >-
    Its greatsword floats free within {ft 5}, and still counts as held. Bonus action, while in
    sight: the sword flies up to {ft 50}, then attacks once or returns to hand. It drops if its
    owner dies.
  Healing Touch (4/day): {use: healing touch, dice: 8d8+4}
legendary_actions:
  Teleport: {use: teleport, feet: 120}
  Searing Burst (Costs 2 Actions): >-
    Those it chooses within {ft 10} take {damage 4d6 area} fire and {damage 4d6 area} radiant damage
    ({dc 23} Dex save for half).
  Blinding Gaze (Costs 3 Actions): >-
    A creature within {ft 30}, in mutual sight, makes a {dc 15} Con save or is blinded until lesser
    restoration or the like.
