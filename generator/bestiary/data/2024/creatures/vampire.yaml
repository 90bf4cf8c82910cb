name: Vampire
size: medium
type: undead
alignment: lawful evil
ac: 16
hp: 195
hit_dice: 23d8+92
speed: {walk: 40, climb: 40}
initiative: 14
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
cr: 13
saves: {dex: 9, con: 9, wis: 7, cha: 9}
skills: {perception: 7, stealth: 9}
senses: {darkvision: 120}
languages: Common and two more
resistances: [necrotic]
spellcasting: {ability: cha}
emblem: batwings
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Misty Escape: >-
    At 0 HP away from its resting place it turns to mist, or is destroyed if it cannot. It has 2
    hours to get there, and lies there paralyzed until, 1 hour later, it regains 1 HP.
  Spider Climb: {use: spider climb}
  Vampire Weakness: >-
    It enters no home uninvited. Ending a turn in running water: 20 acid damage. Starting one in
    sunlight: 20 radiant; sunlight also gives it disadvantage on attacks and checks. Found
    incapacitated where it rests, it is paralyzed while a piercing weapon stakes its heart.
multiattack: {Grave Strike: 2, text: Two Grave Strikes and Bite.}
attacks:
  - name: Grave Strike
    to_hit: 9
    damage: 1d8+4 bludgeoning
    reach: 5
    plus: [2d6 necrotic]
    on_hit: {use: pincer, size: Large, dc: 14}
areas:
  - name: Bite
    save: con
    dc: 17
    area: one creature within {ft 5}
    damage: 1d4+4 piercing plus 3d8 necrotic
    on_success: none
    text: >-
      Only a willing, grappled, incapacitated or restrained target. It heals by the necrotic damage,
      and the target's max HP falls as much. A humanoid so slain and buried rises at sunset as its
      spawn.
bonus_actions:
  Charm (Recharge 5-6): >-
    It casts charm person (Cha, DC 17) for 24 hours. The target welcomes its Bite, which does not
    end the spell, and never knows it was charmed.
  Shape-Shift: >-
    Out of sunlight and running water, it becomes a Tiny bat ({ft 5}, fly {ft 30}; mute, and Bite is
    its only attack), a Medium mist ({ft 5}, hover {ft 20}), or itself again. Mist takes no actions,
    shares spaces, passes wherever air does but not liquid, and resists all damage but sunlight's.
legendary_actions:
  Beguile: It casts command (Cha, DC 17). Once a round.
  Deathless Strike: It moves up to half its speed and makes one Grave Strike.
