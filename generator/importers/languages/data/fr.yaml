# French, model-translated. de.yaml explains the notation.
name: French
die: d
the damage: les dégâts
filler: >-
  à au ce ces cet cette d de des du elle elles en l la le les qui se cas trouve trouvant située
  situées présente présentes prise seulement sous peine jet dégâts
common: >-
  les une et du au aux cible dégâts touché toucher attaque attaques allonge portée peut doit avec
  est sur dans pour ses elle il pas sauvegarde vol nage tranchants perforants contondants

labels:
  Armor Class: Classe d'armure, CA
  Hit Points: Points de vie, PV, PdV
  Speed: Vitesse, Déplacement, VD
  Saving Throws: Jet[s] de sauvegarde, Sauvegardes, JdS
  Skills: Compétence[s]
  Vulnerabilities: Vulnérabilité[s] [(aux|contre les) dégâts]
  Resistances: Résistance[s] [(aux|contre les) dégâts]
  Immunities: Immunité[s] [(aux|contre les) dégâts]
  Condition Immunities: Immunité[s] (aux|contre les|contre l'|à l') (état[s]|conditions)
  Senses: Sens
  Languages: Langue[s]
  Challenge: "[Facteur de] puissance, Dangerosité, Indice de dangerosité, FP"
  Proficiency Bonus: Bonus de maîtrise
  Gear: Équipement
  Environment: Terrain, Environnement

headings:
  Traits: Capacités [spéciales], Aptitudes
  Bonus Actions: Action[s] bonus
  Reactions: Réaction[s]
  Legendary Actions: Actions légendaires
  Mythic Actions: Actions mythiques
  Epic Actions: Actions épiques
  Lair Actions: Actions (de|d'|du) (repaire|antre)
  Regional Effects: Effets régionaux

secrets:
  note: >-
    (note|notes|secret|secrets|info|infos|remarque|remarques) [du|de|au|pour|pour le] (MJ|MD|DM|maître du jeu|maître de jeu|maître du donjon|meneur|meneur de jeu),
    (réservé au|réservé|pour|pour le|seulement pour le|uniquement pour le) (MJ|MD|maître du jeu|maître de jeu|meneur de jeu) [seulement|uniquement],
    (MJ|MD) (seulement|uniquement|only), (note secrète|notes secrètes)
  secret: secret[s], divulgâcheur
  gm: MJ, maître (du|de) jeu, meneur de jeu
  heading: >-
    (caché|cachée) [aux joueurs], privé, secrète, [les] joueurs ne [le] savent pas,
    (inconnu|inconnue) des joueurs, pas pour les joueurs
  session: séance
  jotting: >-
    note[s], remarque[s], butin, trésor[s], récompense[s], accroche[s], amorce[s], à faire, idée[s],
    intrigue, rebondissement[s], rumeur[s], indice[s], quête[s], interprétation
  story: >-
    tactique[s], stratégie, lieu, but[s], objectif[s], métier, voix, personnalité, apparence,
    historique, histoire, vrai nom, véritable identité

ability:
  Strength: Force, FOR
  Dexterity: Dextérité, DEX
  Constitution: Constitution, CON
  Intelligence: Intelligence, INT
  Wisdom: Sagesse, SAG
  Charisma: Charisme, CHA

abilities:
  <ability>: <ability>
  Save: JS, JdS

kinds:
  Tiny: de taille TP, TP, [de] très petit[e|es|s] [taille], minuscule[s]
  Small: de taille P, P, [de] petit[e] [taille], de taille petite
  Medium: de taille M, M, [de taille] moyen[ne]
  Large: de taille G, G, [de] grand[e] [taille], de taille grande
  Huge: de taille TG, TG, [de] très grand[e] [taille], de taille très grande
  Gargantuan: de taille Gig, Gig, [de taille] gigantesque
  or smaller: ou (inférieure|moins|plus petite)
  or larger: ou (supérieure|plus|plus grande)
  or: ou
  of: de, composée de
  aberration: aberration[s]
  beast: bête[s]
  celestial: céleste[s]
  construct: "[créature] artificiel[le|s]"
  dragon: dragon[s]
  elemental: élémentaire[s]
  fey: fée[s]
  fiend: fiélon[s]
  giant: géant[s]
  humanoid: humanoïde[s]
  monstrosity: monstruosité[s], créature monstrueuse
  ooze: vase[s]
  plant: plante[s]
  undead: mort[s] vivant[s]
  swarm: nuée, essaim
  lawful: loyal[e]
  chaotic: chaotique
  neutral: neutre
  good: bon[ne]
  evil: mauvais[e]
  typically: typiquement, généralement
  unaligned: non aligné[e], sans alignement
  any alignment: (tout|n'importe quel) alignement

armor:
  natural armor: armure naturelle
  shield: bouclier
  mage armor: armure (de|du) mage
  with: avec

movement:
  walk: marche, au sol
  burrow: fouissement, creusement, fouissage
  climb: escalade
  fly: "[en] vol"
  swim: nage
  hover: "[vol] stationnaire, lévitation"

senses:
  blindsight: (vision|perception) aveugle
  darkvision: vision dans le noir [à], vision nocturne
  tremorsense: perception des vibrations
  truesight: vision (parfaite|véritable|lucide)
  passive Perception: Perception passive

skills:
  acrobatics: Acrobatie[s]
  animal handling: Dressage
  arcana: Arcanes
  athletics: Athlétisme
  deception: Supercherie, Tromperie
  history: Histoire
  insight: Perspicacité, Intuition
  medicine: Médecine
  performance: Représentation
  sleight of hand: Escamotage
  stealth: Discrétion
  survival: Survie

damage:
  acid: acide[s]
  bludgeoning: contondant[s]
  cold: froid
  fire: feu
  force: force
  lightning: foudre
  necrotic: nécrotique[s]
  piercing: perforant[s], perçant[s]
  poison: poison
  psychic: psychique[s]
  radiant: radiant[s]
  slashing: tranchant[s]
  thunder: tonnerre

defenses:
  <damage>: "[dégâts] [de|d'] <damage>"
  and: et
  nonmagical: non magique[s], pas magiques
  silvered: argent, argentée[s]
  adamantine: adamantium
  blinded: aveuglé
  charmed: charmé
  deafened: assourdi
  exhaustion: épuisé, épuisement
  frightened: terrorisé, effrayé, terrifié
  grappled: empoigné, agrippé
  incapacitated: neutralisé, incapable d'agir
  paralyzed: paralysé
  petrified: pétrifié
  poisoned: empoisonné
  prone: "[jeté] à terre"
  restrained: entravé
  stunned: étourdi
  unconscious: inconscient

units:
  ft: pied[s]
  m: mètre[s], metre[s]
  squares: case[s]

usage:
  Recharge: Recharge[ment]
  Recharges after a Short or Long Rest: >-
    [se] recharge après un (repos court ou long|court ou long repos|repos long ou court)
  Day: jour
  per Day: "[fois] par jour"
  Costs: coûte

prose:
  Melee Weapon Attack: Attaque (d'arme|armée) (au|de) corps à corps, Attaque (au|de) corps à corps avec une arme
  Ranged Weapon Attack: Attaque (d'arme|armée) à distance, Attaque à distance avec une arme
  Melee or Ranged Weapon Attack: >-
    Attaque (d'arme|armée) (au|de) corps à corps ou à distance, Attaque au corps à corps ou à
    distance avec une arme
  Melee Spell Attack: Attaque de sort (au|de) corps à corps, Attaque au corps à corps avec un sort
  Ranged Spell Attack: Attaque de sort à distance, Attaque à distance avec un sort
  Melee or Ranged Spell Attack: >-
    Attaque de sort au corps à corps ou à distance, Attaque au corps à corps ou à distance avec un sort
  Melee Attack Roll: Jet d'attaque (au|de) corps à corps
  Ranged Attack Roll: Jet d'attaque à distance
  Melee or Ranged Attack: "[Jet d'attaque|Attaque] [au|de] corps à corps ou à distance"
  melee attack: attaque (au|de) corps à corps
  melee attacks: attaques (au|de) corps à corps
  ranged attack: attaque à distance
  ranged attacks: attaques à distance
  melee: "[au|de] corps à corps"
  ranged: à distance
  to hit: pour toucher, au touch(er|é), à l'attaque
  with spell attacks: (avec les|aux|pour les) attaques de sort[s], avec (des|ses|les) sorts
  reach: allonge
  range: portée
  Hit: Touché, Réussite de l'attaque
  target: cible
  creature: créature
  creatures: créatures
  <damage> damage: "[point de|points de] dégât[s] [de|d'] <damage>"
  <damage>: "[de|d'] <damage>"
  damage: "[point de|points de] dégât[s]"
  extra: supplémentaire[s]
  two hands: "[à] deux mains"
  takes: subit, subir, subissent, subissant
  DC: DD, (contre un|avec un) DD [de]
  spell save DC: (DD du jet de|DD de|jet de) sauvegarde (contre ses|des|de) sorts [DD]
  <ability> saving throw: (jet de sauvegarde|JS|JdS|sauvegarde) [de|d'] <ability>
  <ability> check: (test|jet) (de|d') <ability>
  saving throw: jet de sauvegarde
  must: doit, doivent
  succeed: réussir, effectuer, faire
  on a failed: en cas d'échec, sur un (échec|jet raté), (s'il|si elle) (échoue|rate)
  Failure: échec, échoue[nt], raté, rate[nt]
  success: "[en cas de] réussite, réussi[t|ssent], succès"
  half: "[la] moitié, demi"
  half its: "[la] moitié de (sa|son|ses)"
  cone: cône
  line: ligne
  sphere: sphère
  emanation: émanation
  radius: "[de] rayon"
  long: de long[ueur], longue
  wide: de large[ur]
  within: dans un rayon de, à moins de
  each: chaque, toutes les, chacune
  at the start of: au début (de|du)
  at the end of: à la fin (de|du)
  for each: pour chaque, par tranche
  of the following: suivant(s|es)
  exhales: souffle, crache, exhale
  if: si, s'il, lorsque, lorsqu'(il|elle), quand
  while: tant (que|qu')
  until: jusqu'(à|au)
  unless: sauf si, à moins (que|qu')
  or: ou, sinon, sous peine de, pour ne pas, sans quoi, soit
  and: et, puis, ainsi (que|qu')
  the: le, la, l, les, cette, ce, ces
  of: de, d, du, des
  in: dans, situé[e|es], se trouvant
  area: zone
  it: il, elle
  its: son, sa, ses
  with: avec, à l'aide (de|d')
  one: un[e], une autre, l'autre
  two: deux
  three: trois
  four: quatre
  five: cinq
  seven: sept
  eight: huit
  once: une fois
  twice: deux fois
  times: fois
  makes: effectue, fait, porte, réalise
  attacks: attaques
  attack: attaque
  can: peut
  uses: utilise[r], recourt
  casts: lance
  also: aussi, également
  replace: remplace[r]
  instead of: à la place (de|d'), au lieu (de|d')
  alternatively: à la place, autrement
  only one: une seule, un seul
  one of which: dont [l']une
  with a different weapon: avec une arme différente
  as many: autant
  number of: nombre (de|d')
  combination: combinaison, réparties
  weapon: arme[s]
  spell: sort[s]
  legendary actions: action[s] légendaire[s]
  Legendary Action Uses: Utilisations d'action[s] légendaire[s]
  Wisdom: Sagesse
  Charisma: Charisme
  spellcasting ability is: caractéristique (d'incantation|de lanceur de sorts) [innée] est (le|la|l')
  spellcaster of level: (lanceur|lanceuse) de sorts de niveau, incantat(eur|rice) de niveau
  at will: à volonté
  cantrips: tours de magie, sorts mineurs

names:
  Multiattack: Attaque[s] multiple[s], Multiattaque
  Extra Attack: Attaque supplémentaire
  Spellcasting: Incantation, Sorts, Lanceur de sorts
  Innate Spellcasting: Incantation innée, Sorts innés
  Breath Weapons: Souffles, Armes de souffle
  Regeneration: Régénération
  Undead Fortitude: (Robustesse|Résistance|Ténacité|Vigueur) (de la non vie|de mort vivant|des morts vivants)
  Magic Weapons: Armes magiques
  Magic Resistance: Résistance (à la magie|magique)
  Legendary Resistance: Résistance légendaire
  Pack Tactics: Tactique[s] de (groupe|meute)
  Sneak Attack: Attaque sournoise
  Martial Advantage: Avantage martial
  Swarm: Nuée
  Blowgun: Sarbacane
  Crossbow: Arbalète
  Dagger: Dague
  Dart: Fléchette
  Hand Crossbow: Arbalète de poing
  Heavy Crossbow: Arbalète lourde
  Light Crossbow: Arbalète légère
  Longbow: Arc long
  Rapier: Rapière
  Scimitar: Cimeterre
  Shortbow: Arc court
  Shortsword: Épée courte
  Sling: Fronde
  Whip: Fouet
  Battleaxe: Hache d'armes
  Club: Gourdin
  Glaive: Coutille
  Greataxe: Hache à deux mains, Grande hache
  Greatclub: Massue
  Greatsword: Épée à deux mains
  Halberd: Hallebarde
  Handaxe: Hachette
  Javelin: Javeline
  Longsword: Épée longue
  Mace: Masse d'armes
  Pike: Pique
  Quarterstaff: Bâton
  Warhammer: Marteau de guerre
  Bite: Morsure
  Claw: Griffe
  Tail: Queue
  Sting: Dard
  Beak: Bec
  Tentacle: Tentacule
