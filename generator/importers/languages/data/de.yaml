# German, model-translated. In each table the key is English, and its spellings follow.
#
# (a|b) is a choice, and [a] or [a|b] may be left out. <damage> stands for each entry of that table.
# Case, accents, spaces and hyphens make no difference, and the longest phrase wins.
name: German
die: w
the damage: den Schaden
# Words that add nothing to a sentence which only gives an area's shape, save and damage.
filler: >-
  bei einem einen einer diesem dieser dem den der des im innerhalb sie er es so viel nur mit
  ausführen ablegen machen bestehen erleidet anderenfalls andernfalls ansonsten
# Words that tell its prose from that of other languages.
common: >-
  der das und ein eine einen einem einer ziel treffer reichweite schaden kann wenn oder mit nicht
  sich wird ist muss angriffe seinem ihrem von auf zum meter fuß

labels:
  Armor Class: Rüstungsklasse, Ruestungsklasse, RK
  Hit Points: Trefferpunkte, Lebenspunkte, TP
  Speed: Bewegungsrate, Bewegung, Geschwindigkeit, Tempo
  Saving Throws: Rettungswürfe, Rettungswurf
  Skills: Fertigkeiten, Fähigkeiten
  Vulnerabilities: "[Schadens]anfälligkeit[en], [Schadens]verwundbarkeit[en], [Schadens]empfindlichkeit[en]"
  Resistances: "[Schadens]resistenz[en]"
  Immunities: "[Schadens]immunität[en]"
  Condition Immunities: Zustandsimmunität[en]
  Senses: Sinne
  Languages: Sprache[n]
  Challenge: Herausforderung[sgrad], HG
  Proficiency Bonus: Übungsbonus
  Source: Quelle
  Gear: Ausrüstung

headings:
  Traits: Merkmale, Eigenschaften, Besondere Fähigkeiten, Fähigkeiten
  Actions: Aktionen, Angriffe
  Bonus Actions: Bonusaktion[en]
  Reactions: Reaktion[en]
  Legendary Actions: Legendäre Aktionen
  Mythic Actions: Mythische Aktionen
  Epic Actions: Epische Aktionen
  Lair Actions: Hortaktionen
  Regional Effects: Regionale Effekte
  Description: Beschreibung

# What marks a GM's remark or section. languages/secrets.py says how the kinds differ.
secrets:
  note: >-
    (SL|DM|GM|Spielleiter|Spielleitung|Spielleitungs|Meister)(notiz|notizen|info|infos|information|informationen|hinweis|hinweise|wissen|geheimnis|geheimnisse),
    (nur|nur für|für) [die|den] (SL|DM|GM|Spielleiter|Spielleiterin|Spielleitung),
    nur für [den] Meister, nicht für [die] Spieler,
    (Notiz|Notizen|Hinweis|Hinweise|Anmerkung|Anmerkungen) [für|für die|für den|der|des] (SL|DM|GM|Spielleiter|Spielleiters|Spielleitung),
    geheime (Notiz|Notizen|Info|Infos|Informationen)
  secret: Geheimnis[se], geheim[es]
  gm: SL, Spielleiter[in], Spielleitung
  heading: >-
    versteckt, verborgen, privat, [die] Spieler wissen (es|das|davon) [noch] (nicht|nichts),
    vor [den] Spielern (verborgen|versteckt|geheim), [den] Spielern unbekannt
  session: Sitzung, Spielabend
  jotting: >-
    Notiz[en], Hinweis[e], Anmerkung[en], Beute, Schatz, Schätze, Belohnung[en], [Abenteuer]aufhänger,
    Idee[n], Wendung, Gerücht[e], Auftrag, Hintergrundgeschichte, Rollenspiel, zu erledigen
  story: >-
    Taktik[en], Strategie, Ort, Motiv[e], Fraktion, Beruf, Stimme, Marotte[n], Persönlichkeit,
    Aussehen, Hintergrund, Geschichte, wahrer Name, wahre Identität

ability:
  Strength: Stärke, STÄ, STR
  Dexterity: Geschicklichkeit[s], Geschick, GES
  Constitution: Konstitution[s], KON
  Intelligence: Intelligenz, INT
  Wisdom: Weisheit[s], WEI
  Charisma: Charisma, CHA

abilities:
  <ability>: <ability>
  Save: RW, Rettung, Rettungswurf

kinds:
  Tiny: winzig[e|er|es|en]
  Small: klein[e|er|es|en]
  Medium: mittelgroß[e|er|es|en], mittel, mittler(e|er|es)
  Large: groß[e|er|es|en]
  Huge: riesig[e|er|es|en]
  Gargantuan: gigantisch[e|er|es|en]
  or smaller: oder kleiner
  or larger: oder größer
  or: oder
  of: aus, von
  aberration: Aberration[en]
  beast: Tier[e|en], Bestie[n]
  celestial: Himmlische[r|s], (himmlisches|celestisches) Wesen
  construct: Konstrukt[e]
  dragon: Drache[n]
  elemental: Elementar[e], Elementarwesen
  fey: Fee[n], Feenwesen
  fiend: Unhold[e]
  giant: Riese[n]
  humanoid: Humanoid[e|er|en]
  monstrosity: Monstrosität[en]
  ooze: Schlick[e], Schleim
  plant: Pflanze[n]
  undead: Untot[e|er|es|en]
  swarm: Schwarm
  lawful: rechtschaffen
  chaotic: chaotisch
  neutral: neutral
  good: gut
  evil: böse
  typically: typischerweise, normalerweise, meist
  unaligned: gesinnungslos, (ohne|keine) Gesinnung
  any alignment: (jede|beliebige) Gesinnung

armor:
  natural armor: natürliche Rüstung
  shield: Schild
  mage armor: Magierrüstung
  with: mit

movement:
  walk: gehen, laufen, zu Fuß
  burrow: graben[d]
  climb: klettern[d]
  fly: fliegen[d], Flug
  swim: schwimmen[d]
  hover: schweben[d], schwebt, Schwebeflug

senses:
  blindsight: Blindsicht
  darkvision: Dunkelsicht
  tremorsense: Erschütterungssinn
  truesight: Wahrer Blick, Wahre Sicht
  passive Perception: passive Wahrnehmung

skills:
  acrobatics: Akrobatik
  animal handling: Mit Tieren umgehen, Tierführung
  arcana: Arkane Kunde, Arkana
  athletics: Athletik
  deception: Täuschen, Täuschung
  history: Geschichte
  insight: Motiv erkennen, Einsicht
  intimidation: Einschüchtern, Einschüchterung
  investigation: Nachforschung[en]
  medicine: Heilkunde, Medizin
  nature: Naturkunde, Natur
  perception: Wahrnehmung
  performance: Auftreten
  persuasion: Überzeugen, Überzeugung
  sleight of hand: Fingerfertigkeit
  stealth: Heimlichkeit, Schleichen
  survival: Überlebenskunst, Überleben

damage:
  acid: Säure
  bludgeoning: Wucht
  cold: Kälte
  fire: Feuer
  force: Energie, Kraft
  lightning: Blitz
  necrotic: nekrotisch[e|en|er|em]
  piercing: Stich
  poison: Gift
  psychic: psychisch[e|en|er|em]
  radiant: gleißend[e|en|er|em], strahlend[en|er], Strahlung[s]
  slashing: Hieb
  thunder: Schall, Donner

defenses:
  <damage>: <damage>[schaden]
  and: und, sowie
  nonmagical: nicht magisch[e|en|er|em]
  silvered: versilbert[e|en], Silber[waffen]
  adamantine: Adamant[ium|waffen], adamanten
  blinded: blind, geblendet
  charmed: bezaubert
  deafened: taub
  exhaustion: erschöpft, Erschöpfung
  frightened: verängstigt
  grappled: gepackt
  incapacitated: kampfunfähig
  paralyzed: gelähmt
  petrified: versteinert
  poisoned: vergiftet
  prone: liegend
  restrained: festgesetzt
  stunned: betäubt
  unconscious: bewusstlos

units:
  ft: Fuß, Fuss
  m: Meter[n]
  squares: Feld[er|ern]

# What stands in brackets after a name.
usage:
  Recharge: Aufladung, Aufladen, Wiederaufladung, lädt sich auf
  Recharges after a Short or Long Rest: >-
    (Aufladung|lädt|lädt sich|wird) nach [einer] kurze(n|r) oder lange(n|r) Rast [auf|wieder auf|aufgeladen]
  Day: Tag
  per Day: mal täglich, [mal] pro Tag
  Costs: kostet
  Actions: Aktionen

prose:
  Melee Weapon Attack: Nahkampf Waffenangriff, Nahkampfangriff mit [einer] Waffe
  Ranged Weapon Attack: Fernkampf Waffenangriff, Fernkampfangriff mit [einer] Waffe
  Melee or Ranged Weapon Attack: Nah[kampf] [Waffenangriff] oder Fernkampf Waffenangriff
  Melee Spell Attack: Nahkampf Zauberangriff
  Ranged Spell Attack: Fernkampf Zauberangriff
  Melee or Ranged Spell Attack: Nah[kampf] oder Fernkampf Zauberangriff
  Melee Attack Roll: Nahkampfangriffswurf
  Ranged Attack Roll: Fernkampfangriffswurf
  Melee or Ranged Attack Roll: Nah[kampf] oder Fernkampfangriffswurf
  Melee or Ranged Attack: Nah[kampf] oder Fernkampfangriff
  melee attack: Nahkampfangriff
  melee attacks: Nahkampf[waffen]angriffe
  ranged attack: Fernkampfangriff
  ranged attacks: Fernkampf[waffen]angriffe
  in melee: im Nahkampf
  at range: im Fernkampf, auf (Distanz|Entfernung)
  to hit: (zum|auf) Treffe(n|r), zu treffen, auf (Angriff|den Angriff)
  spell attacks: Zauberangriffe[n]
  reach: Reichweite
  range: Distanz, Entfernung, Fernkampfreichweite
  Hit: Treffer, Bei [einem] Treffer
  target: Ziel
  creature: Kreatur
  creatures: Kreaturen
  <damage> damage: <damage> Schaden
  <damage>: <damage>
  damage: Schaden[s], Schadenspunkte
  plus: zuzüglich, und zusätzlich, sowie
  extra: zusätzlich[e|en]
  two hands: (zwei|beiden) Händen, (zwei|beid)händig[e|er|em|en]
  takes: erleidet, erleiden, nimmt
  DC: SG, Schwierigkeitsgrad, (gegen|mit) [einen|einem] SG [von]
  spell save DC: Zauber[rettungswurf] SG, Rettungswurf SG [für Zauber]
  <ability> saving throw: <ability> (Rettungswurf|RW), Rettungswurf (auf|in) <ability>
  <ability> check: <ability>wurf, Wurf auf <ability>
  saving throw: Rettungswurf
  must: muss, müssen
  succeed: bestehen, ablegen, ausführen, schaffen, durchführen
  on a failed: bei [einem] (misslungenen|fehlgeschlagenen|gescheiterten|Misserfolg|Fehlschlag)
  Failure: Misserfolg, Fehlschlag, misslingt, scheitert
  success: Erfolg, erfolgreich[en], gelingt, gelungenen, bestandenen
  half: halb[en|e] [so viel], [die] Hälfte, halbiert
  half its: "[die] Hälfte (seiner|ihrer)"
  cone: Kegel[s], kegelförmig[en]
  line: Linie
  cube: Würfel[s]
  sphere: Kugel, Sphäre
  emanation: Ausströmung
  radius: Radius, Umkreis
  long: Länge, lang[e|en]
  wide: Breite, breit[en]
  within: innerhalb [von], im Abstand von [bis zu]
  each: jede[r|s|n], alle
  at the start of: (zu|am) (Beginn|Anfang)
  at the end of: am Ende
  for each: für jede[n|s], pro
  of the following: der folgenden
  exhales: atmet, speit, spuckt, stößt
  if: wenn, falls, sofern
  while: solange, während
  until: bis zum
  unless: es sei denn, außer
  or: oder, anderenfalls, andernfalls, sonst
  and: und
  the: der, die, das, den, dem, diese[m|r|n|s]
  of: von
  it: er, sie, es
  its: sein[e|em|en|er], ihr[e|em|en|er]
  with: mit
  one: ein[e|en|em|er|s]
  two: zwei
  three: drei
  four: vier
  five: fünf
  six: sechs
  seven: sieben
  eight: acht
  once: einmal
  twice: zweimal
  thrice: dreimal
  times: mal
  makes: führt, macht
  attacks: Angriffe[n], Attacken, greift
  attack: Angriff, Attacke
  can: kann
  uses: setzt, verwendet, benutzt, nutzt, einsetzen, verwenden
  casts: wirkt
  also: außerdem, auch
  replace: ersetzen, ersetzt
  instead of: anstelle, anstatt, statt
  alternatively: alternativ, stattdessen
  only one: nur ein[e|en|er]
  one of which: von denen ein[e|er], davon ein[e|er|en], wobei
  with a different weapon: mit einer anderen Waffe
  as many: so viele
  number of: Anzahl
  combination: Kombination
  weapon: Waffe[n]
  "": aus, durch, an, entweder
  legendary actions: legendäre[n] Aktion[en]
  Legendary Action Uses: (Anwendungen|Einsätze|Nutzungen) (legendärer|von legendären) Aktionen
  Intelligence: Intelligenz
  Wisdom: Weisheit
  spellcasting ability is: (Attribut|Zauberattribut) [zum Zauberwirken|zum Wirken von Zaubern] ist
  spellcaster of level: Zauberwirker[in] der [Stufe]
  at will: beliebig oft, willentlich, nach Belieben
  cantrips: Zaubertricks

endings:
  attacks: angriffe, angriffen
  attack: angriff
  damage: schaden

names:
  Multiattack: Mehrfachangriff[e], Multiangriff, Mehrfachattacke
  Extra Attack: Zusätzlicher Angriff
  Spellcasting: Zauberwirken, Zaubern
  Innate Spellcasting: Angeborenes Zauberwirken
  Breath Weapons: Odemwaffen
  Regeneration: Regeneration, Regenerierung
  Undead Fortitude: Untote (Ausdauer|Widerstandskraft|Zähigkeit), (Ausdauer|Zähigkeit) der Untoten
  Magic Weapons: Magische Waffen
  Magic Resistance: Magieresistenz
  Legendary Resistance: Legendäre Resistenz[en]
  Pack Tactics: Rudeltaktik
  Sneak Attack: Hinterhältiger Angriff
  Martial Advantage: Kriegerischer Vorteil, Kampfvorteil
  Charge: Sturmangriff, Ansturm
  Swarm: Schwarm
  Blowgun: Blasrohr
  Crossbow: Armbrust
  Dagger: Dolch
  Dart: Wurfpfeil
  Hand Crossbow: Handarmbrust
  Heavy Crossbow: Schwere Armbrust
  Light Crossbow: Leichte Armbrust
  Longbow: Langbogen
  Rapier: Degen
  Scimitar: Krummsäbel
  Shortbow: Kurzbogen, Bogen
  Shortsword: Kurzschwert
  Sling: Schleuder
  Whip: Peitsche
  Battleaxe: Streitaxt
  Club: Knüppel, Keule
  Glaive: Glefe
  Greataxe: Zweihandaxt
  Greatclub: Zweihandknüppel
  Greatsword: Zweihandschwert, Zweihänder
  Halberd: Hellebarde
  Handaxe: Beil
  Javelin: Wurfspeer
  Lance: Lanze
  Longsword: Langschwert
  Mace: Streitkolben
  Morningstar: Morgenstern
  Quarterstaff: Kampfstab
  Spear: Speer
  Trident: Dreizack
  Warhammer: Kriegshammer
  Bite: Biss
  Claw: Klaue[n]
  Tail: Schwanz
  Sting: Stachel
  Beak: Schnabel
  Tentacle: Tentakel
