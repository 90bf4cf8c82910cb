name: Darkmantle
size: small
type: aberration
alignment: unaligned
ac: 11
hp: 22
hit_dice: 5d6+5
speed: {walk: 10, fly: 30}
initiative: 3
abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/2
skills: {stealth: 3}
senses: {blindsight: 60}
emblem: octopus
attacks:
  - name: Crush
    to_hit: 5
    damage: 1d6+3 bludgeoning
    reach: 5
    on_hit: >-
      It clings on, moving only with the target and attacking only it, with advantage. If this hit
      had advantage, a Medium or smaller target is blinded and suffocating. It lets go for {ft 5} of
      movement, or is pulled off (action: {dc 13} Athletics).
actions:
  Darkness Aura (1/day): >-
    While it concentrates (up to 10 minutes), darkness that defeats darkvision and all light fills
    {ft 15} around it.
