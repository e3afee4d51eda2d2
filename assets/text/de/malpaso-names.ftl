## Cards

card-old-musket = Alte Muskete
card-six-shooter = Revolver
card-lever-rifle = Repetierer
card-buffalo-gun = Büffelbüchse
card-plaza-cannon = Dorfkanone
card-scattergun = Schrotflinte
card-lookout = Ausguck
card-overturned-wagon = Umgekippter Wagen
card-rooftop-marksman = Dachschütze
card-pack-mule = Packesel
card-adobe-wall = Lehmmauer
card-village-militia = Bürgerwehr
card-sledgehammer = Schwerer Hammer
card-sandbags = Sandsäcke
card-crossfire = Kreuzfeuer
card-steady-aim = Ruhige Hand
card-powder-keg = Pulverfass
card-white-flag = Weiße Fahne
card-telegram = Telegramm
card-church-bell = Sturmglocke
card-field-dressing = Notverband
card-hidden-cache = Geheimlager
card-gunsmiths-bench = Werkbank
card-goat-trail = Ziegenpfad
card-stampede = Stampede
card-drifter = Streuner
card-hired-gun = Söldner
card-long-rider = Desperado
card-field-gun = Feldgeschütz
card-outriders = Vorhut
card-scout = Späher
card-old-campaigner = Alter Haudegen
card-lieutenant = Leutnant
card-sharpshooter = Kunstschütze
card-sapper = Sappeur
card-horse-thief = Pferdedieb
card-bugler = Hornist
card-quartermaster = Zeugmeister
card-burning-cart = Brennender Karren
card-dust-storm = Staubsturm
card-rockslide = Steinschlag
card-ambush = Hinterhalt
card-charge = Attacke
card-cut-the-wire = Draht kappen
card-lasso = Lasso
card-plunder = Plündern
card-jailbreak = Ausbruch
card-ammunition-crate = Kiste Munition
card-smoke-them-out = Ausräuchern
card-generals-wrath = Zorn des Generals

## Guardians

guardian-padre-esteban = Padre Esteban
guardian-dona-ines = Doña Inés
guardian-amos-reed = Sheriff Amos Reed
guardian-rosa-valdez = Rosa Valdez
guardian-doctor-lin = Doktor Lin
guardian-mateo-cruz = Mateo Cruz
guardian-eli-turner = Eli Turner
guardian-captain-ortega = Hauptmann Ortega
guardian-sister-clara = Schwester Clara
guardian-isabel-montoya = Isabel Montoya
guardian-big-anders = Big Anders
guardian-luz-herrera = Luz Herrera
guardian-juan-buitimea = Juan Buitimea
guardian-hattie-boone = Hattie Boone
guardian-silas-finch = Silas Finch
guardian-paloma-reyes = Paloma Reyes
guardian-old-tobias = Old Tobias
guardian-carmen-soto = Carmen Soto
guardian-joaquin-vega = Joaquín Vega

## Poker cards

poker-guardians-pair = Herz-Paar
poker-guardians-three = Drilling
poker-guardians-straight = Straße
poker-guardians-full-house = Full House
poker-guardians-cheat = Betrug
poker-guardians-accusation = Anklage
poker-mapache-pair = Pik-Paar
poker-mapache-three = Drilling
poker-mapache-straight = Straße
poker-mapache-full-house = Full House
poker-mapache-cheat = Betrug
poker-mapache-accusation = Anklage

## Battlefields, with a short name for the row

field-church = Kirche
field-church-short = Kirche
field-saloon = Saloon
field-saloon-short = Saloon
field-livery-stable = Mietstall
field-livery-stable-short = Mietstall
field-cathouse = Bordell
field-cathouse-short = Bordell
field-jailhouse = Gefängnis
field-jailhouse-short = Gefängnis
field-drinking-den = Spelunke
field-drinking-den-short = Spelunke
field-los-quantos-bridge = Los-Quantos-Brücke
field-los-quantos-bridge-short = Brücke
field-malpaso = Malpaso
field-malpaso-short = Malpaso
field-silver-mine = Verlassene Silbermine
field-silver-mine-short = Silbermine
