# Spanish, model-translated. de.yaml explains the notation.
name: Spanish
die: d
the damage: el daño
filler: a al que se encuentre esté situada lo le solo toda todos ella caso dentro tirada daño
common: >-
  el los las y objetivo daño impacto impactar cuerpo puede debe con su sus tirada salvación pies
  realiza uno hasta más ventaja mordisco

labels:
  Armor Class: Clase de armadura, CA
  Hit Points: Puntos de (golpe|vida), PG
  Speed: Velocidad
  Initiative: Iniciativa
  Saving Throws: Tiradas de salvación, Salvaciones
  Skills: Habilidades
  Vulnerabilities: Vulnerabilidad[es] [(a|al|de) daño[s]]
  Resistances: Resistencia[s] [(a|al|de) daño[s]]
  Immunities: Inmunidad[es] [(a|al|de) daño[s]]
  Condition Immunities: Inmunidad[es] (a|de|a los|a las) (estado[s]|condición|condiciones)
  Senses: Sentidos
  Languages: Idioma[s], Lenguas, Lenguajes
  Challenge: "[Valor de|Nivel de] desafío, VD"
  Proficiency Bonus: (Bonificador|Bonificación|Bono) (por|de) competencia
  Source: Fuente
  Gear: Equipo

headings:
  Traits: Rasgos, Atributos, Pasivas, Habilidades especiales
  Actions: Acciones, Ataques
  Bonus Actions: Acciones (adicionales|bonus), Acción adicional
  Reactions: Reacciones, Reacción
  Legendary Actions: Acciones legendarias
  Mythic Actions: Acciones míticas
  Epic Actions: Acciones épicas
  Lair Actions: Acciones (de|en) [la] guarida
  Regional Effects: Efectos regionales
  Description: Descripción

secrets:
  note: >-
    (nota|notas|secreto|secretos|info|información) [del|de|para|para el] (DM|DJ|GM|máster|director de juego|narrador|dungeon master),
    (solo|solo para|para) [el] (DM|DJ|GM|máster|director de juego|narrador),
    (nota secreta|notas secretas)
  secret: secreto[s]
  gm: DJ, director de juego
  heading: >-
    (oculto|oculta) [a los jugadores|para los jugadores], privado, secreta,
    [los] jugadores no [lo] saben, no para [los] jugadores
  session: sesión
  jotting: >-
    nota[s], botín, tesoro[s], recompensa[s], gancho[s] de (aventura|trama), pendiente[s], por hacer,
    idea[s], recordatorio, trama, rumor[es], pista[s], misión, trasfondo, interpretación
  story: >-
    gancho[s], giro, táctica[s], estrategia, lugar, ubicación, motivación, facción, oficio, voz,
    personalidad, apariencia, historia, nombre verdadero, verdadera identidad

ability:
  Strength: Fuerza, FUE
  Dexterity: Destreza, DES
  Constitution: Constitución, CON
  Intelligence: Inteligencia, INT
  Wisdom: Sabiduría, SAB
  Charisma: Carisma, CAR

abilities:
  <ability>: <ability>
  Save: Salv, Salvación
  Mod: Bonificador, Modificador
  Score: Puntuación, Valor
  Ability: Característica[s]

kinds:
  Tiny: diminut(o|a)[s], menud(o|a)[s]
  Small: pequeñ(o|a)[s]
  Medium: median(o|a)[s], medio
  Large: grande[s]
  Huge: enorme[s]
  Gargantuan: gargantuesc(o|a), gigantesc(o|a)
  or smaller: o (menor|más pequeñ(o|a))
  or larger: o (mayor|más grande)
  or: o
  of: de
  aberration: aberración, aberraciones
  beast: bestia[s]
  celestial: celestial[es]
  construct: autómata[s], constructo[s]
  dragon: dragón, dragones
  elemental: elemental[es]
  fey: feéric(o|a)[s], hada, fata
  fiend: infernal[es]
  giant: gigante[s]
  humanoid: humanoide[s]
  monstrosity: monstruosidad[es], monstruo
  ooze: cieno[s], limo
  plant: planta[s]
  undead: muerto[s] viviente[s], no muerto[s]
  swarm: enjambre, plaga
  lawful: legal
  chaotic: caótic(o|a)
  neutral: neutral
  good: buen(o|a)
  evil: malvad(o|a), malign(o|a)
  typically: normalmente, típicamente
  unaligned: sin alineamiento, no alinead(o|a)
  any alignment: cualquier alineamiento

armor:
  natural armor: armadura natural
  shield: escudo
  mage armor: armadura de mago
  with: con

movement:
  walk: caminar, caminando, andar, a pie
  burrow: excavar, excavando, cavar
  climb: trepar, trepando, escalar, escalada
  fly: volar, volando, vuelo
  swim: nadar, nadando, nado
  hover: levitar, flotar, flotando, planear

senses:
  blindsight: (visión|vista) ciega
  darkvision: visión en la oscuridad, visión (oscura|nocturna)
  tremorsense: (sentir|sentido de las) vibraciones
  truesight: (visión|vista) verdadera
  passive Perception: Percepción pasiva

skills:
  acrobatics: Acrobacia[s]
  animal handling: Trato con animales
  arcana: "[Conocimiento] arcano[s]"
  athletics: Atletismo
  deception: Engaño, Engañar
  history: Historia
  insight: Perspicacia
  intimidation: Intimidación, Intimidar
  investigation: Investigación
  medicine: Medicina
  nature: Naturaleza
  perception: Percepción
  performance: Interpretación
  persuasion: Persuasión
  religion: Religión
  sleight of hand: Juego de manos
  stealth: Sigilo
  survival: Supervivencia

damage:
  acid: ácido
  bludgeoning: contundente[s]
  cold: frío
  fire: fuego
  force: fuerza
  lightning: relámpago, rayo, eléctrico
  necrotic: necrótico
  piercing: perforante[s], penetrante, punzante
  poison: veneno
  psychic: psíquico
  radiant: radiante
  slashing: cortante[s]
  thunder: trueno

defenses:
  <damage>: "[daño] [de|por] <damage>"
  and: y, e
  nonmagical: no [sean|son] mágic(o|a)[s]
  silvered: plata, platead(o|a)s
  adamantine: adamantin(o|a)[s], adamantita
  blinded: cegado
  charmed: hechizado, encantado
  deafened: ensordecido
  exhaustion: cansancio, agotamiento, exhausto, cansado
  frightened: asustado
  grappled: agarrado
  incapacitated: incapacitado
  paralyzed: paralizado
  petrified: petrificado
  poisoned: envenenado
  prone: derribado, tumbado
  restrained: apresado, neutralizado, restringido
  stunned: aturdido
  unconscious: inconsciente

units:
  ft: pie[s]
  m: metro[s]
  squares: casilla[s]

usage:
  Recharge: Recarga
  Recharges after a Short or Long Rest: >-
    [se] recarga (tras|después de) [finalizar] un descanso (corto|breve) o (largo|prolongado)
  Day: día
  per Day: "[vez|veces] (al|por) día"
  Costs: cuesta
  Actions: acciones

prose:
  Melee Weapon Attack: Ataque (con|de) arma cuerpo a cuerpo, Ataque cuerpo a cuerpo con arma
  Ranged Weapon Attack: Ataque (con|de) arma a distancia, Ataque a distancia con arma
  Melee or Ranged Weapon Attack: Ataque (con|de) arma cuerpo a cuerpo o a distancia
  Melee Spell Attack: Ataque (con|de) (conjuro|hechizo) cuerpo a cuerpo
  Ranged Spell Attack: Ataque (con|de) (conjuro|hechizo) a distancia
  Melee or Ranged Spell Attack: Ataque (con|de) (conjuro|hechizo) cuerpo a cuerpo o a distancia
  Melee Attack Roll: Tirada de ataque cuerpo a cuerpo
  Ranged Attack Roll: Tirada de ataque a distancia
  Melee or Ranged Attack: "[Tirada de] ataque cuerpo a cuerpo o a distancia"
  melee attack: ataque cuerpo a cuerpo
  melee attacks: ataques cuerpo a cuerpo
  ranged attack: ataque a distancia
  ranged attacks: ataques a distancia
  melee: "[en] cuerpo a cuerpo"
  ranged: a distancia
  to hit: (a|al|para) (impactar|golpear|acertar), al (ataque|impacto)
  with spell attacks: con [sus] ataques de (conjuro|hechizo)[s]
  reach: alcance
  range: distancia, rango
  Hit: Impacto, Acierto, Golpe
  hit points: puntos de (golpe|vida)
  target: objetivo
  creature: criatura
  creatures: criaturas
  <damage> damage: "[punto|puntos] [de] daño [de|por] <damage>"
  <damage>: "[de|por] <damage>"
  damage: "[punto|puntos] [de] daño"
  plus: más
  extra: adicional[es]
  two hands: (dos|ambas) manos
  takes: recibe, recibirá, recibir, recibiendo, sufre, sufrirá, sufrir, sufriendo
  DC: CD, con [una] CD [de]
  spell save DC: CD de salvación de (conjuro|hechizo)[s]
  <ability> saving throw: "[tirada de] salvación [de] <ability>, TS [de] <ability>"
  <ability> check: prueba de <ability>
  saving throw: tirada de salvación
  must: debe[n|rá|rán]
  succeed: superar, hacer, realizar, tener éxito en
  on a failed: si [la] falla[n], en caso de fallo
  Failure: fallo, fallida, fracaso
  success: éxito, si [la] supera[n], si tiene éxito, exitosa
  half: "[la] mitad"
  half its: "[la] mitad de su[s]"
  cone: cono
  line: línea
  cube: cubo
  sphere: esfera
  emanation: emanación
  radius: "[de] radio"
  long: de (largo|longitud)
  wide: de (ancho|anchura)
  within: a menos de, dentro de
  each: cada, todas las
  at the start of: al (principio|comienzo|inicio) (de|del)
  at the end of: al final (de|del)
  for each: por cada
  of the following: de (los|las) siguientes
  exhales: exhala, escupe
  if: si, cuando
  while: mientras
  until: hasta (el|que)
  unless: a menos que, salvo que
  or: o, u
  and: y, e, luego, después
  the: el, la, los, las, esa, esta, ese, este, dicha
  of: de, del
  in: en
  area: área, zona
  its: su[s]
  with: con
  one: un[o|a], otr(o|a)
  two: dos
  three: tres
  four: cuatro
  five: cinco
  six: seis
  seven: siete
  eight: ocho
  once: una vez
  twice: dos veces
  times: veces
  makes: realiza, hace, efectúa, lleva a cabo
  attacks: ataques, ataca
  attack: ataque
  can: puede
  uses: usa[r], utiliza[r], emplea[r]
  also: también, además
  replace: sustituir, sustituye, reemplaza[r]
  instead of: en (lugar|vez) (de|del)
  alternatively: alternativamente, como alternativa, en su lugar
  only one: solo un(o|a)
  one of which: uno de los cuales
  with a different weapon: con un arma (distinta|diferente)
  as many: tant(o|a)s
  number of: (cantidad|número) de
  combination: combinación
  weapon: arma[s]
  spell: conjuro[s], hechizo[s]
  legendary actions: acciones legendarias, acción legendaria
  Legendary Action Uses: Usos de (acciones legendarias|acción legendaria)
  Intelligence: Inteligencia
  Wisdom: Sabiduría
  Charisma: Carisma
  spellcasting ability is: (aptitud mágica|característica de lanzamiento de conjuros) [innata] es [la|el]
  spellcaster of level: lanzador[a] de (conjuros|hechizos) de nivel
  at will: a voluntad
  cantrips: trucos

names:
  Multiattack: Ataque[s] múltiple[s], Multiataque
  Extra Attack: Ataque (adicional|extra)
  Spellcasting: Lanzamiento de (conjuros|hechizos)
  Innate Spellcasting: Lanzamiento [innato] de conjuros innato[s], Lanzamiento innato de conjuros
  Breath Weapons: Armas de aliento, Ataques de aliento
  Regeneration: Regeneración
  Undead Fortitude: Fortaleza (de|del|de los) (muerto[s] viviente[s]|no muerto[s])
  Magic Weapons: Armas mágicas
  Magic Resistance: Resistencia (mágica|a la magia)
  Legendary Resistance: Resistencia legendaria
  Pack Tactics: Atacar en manada, Tácticas de manada
  Sneak Attack: Ataque furtivo
  Martial Advantage: Ventaja marcial
  Charge: Carga[r]
  Swarm: Enjambre
  Blowgun: Cerbatana
  Crossbow: Ballesta
  Dagger: Daga
  Dart: Dardo
  Hand Crossbow: Ballesta de mano
  Heavy Crossbow: Ballesta pesada
  Light Crossbow: Ballesta ligera
  Longbow: Arco largo
  Rapier: Estoque
  Scimitar: Cimitarra
  Shortbow: Arco corto, Arco
  Shortsword: Espada corta
  Sling: Honda
  Whip: Látigo
  Battleaxe: Hacha de (guerra|batalla)
  Club: Garrote, Clava
  Glaive: Guja
  Greataxe: Hacha a dos manos, Gran hacha
  Greatclub: Garrote grande, Gran garrote
  Greatsword: Espadón, Mandoble
  Halberd: Alabarda
  Handaxe: Hacha de mano
  Javelin: Jabalina
  Longsword: Espada larga
  Mace: Maza
  Morningstar: Lucero del alba
  Pike: Pica
  Quarterstaff: Bastón
  Spear: Lanza
  Trident: Tridente
  Warhammer: Martillo de guerra
  Bite: Mordisco
  Claw: Garra
  Tail: Cola
  Sting: Aguijón
  Beak: Pico
  Tentacle: Tentáculo
