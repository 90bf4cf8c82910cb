name: Aboleth
size: large
type: aberration
alignment: lawful evil
ac: 17
hp: 150
hit_dice: 20d10+40
speed: {walk: 10, swim: 40}
initiative: 7
abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
cr: 10
saves: {dex: 3, con: 6, int: 8, wis: 6}
skills: {history: 12, perception: 10}
senses: {darkvision: 120}
languages: Deep Speech, telepathy {ft 120}
emblem: octopus
traits:
  Amphibious: {use: amphibious}
  Eldritch Restoration: Destroyed, it returns in 5d10 days, far from here, and regains all HP.
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Mucus Cloud: >-
    Underwater, as its turn ends, all within {ft 5} make a {dc 14} Con save or are cursed: they
    breathe water too, heal only underwater, and take 1d12 acid for every 10 dry minutes.
  Probing Telepathy: It learns the deepest desires of anyone in sight who speaks to it by mind.
multiattack: {Tentacle: 2, text: "Two Tentacle attacks, then Consume Memories or Dominate Mind."}
attacks:
  - name: Tentacle
    to_hit: 9
    damage: 2d6+5 bludgeoning
    reach: 15
    on_hit: A Large or smaller target is grappled (escape {dc 14}); it can hold four.
areas:
  - name: Consume Memories
    save: int
    dc: 16
    area: one it charms or grapples within {ft 30}
    damage: 3d6 psychic
    text: It takes the memories of a humanoid that this drops to 0 HP.
actions:
  Dominate Mind (2/day): >-
    A creature it sees within {ft 30} makes a {dc 16} Wis save or is charmed: its ally, linked by
    mind, and its puppet within {ft 60}. Damage, or a day spent a mile away, allows a new save. Its
    death or parting planes ends this.
legendary_actions:
  Lash: One Tentacle attack.
  Psychic Drain: While it charms or grapples anyone, it uses Consume Memories and regains 1d10 HP.
