## Cards

card-old-musket = Viejo mosquete
card-six-shooter = Revólver
card-lever-rifle = Rifle de palanca
card-buffalo-gun = Rifle para bisontes
card-plaza-cannon = Cañón de la plaza
card-scattergun = Escopeta
card-lookout = Vigía
card-overturned-wagon = Carreta volcada
card-rooftop-marksman = Tirador de azotea
card-pack-mule = Mula de carga
card-adobe-wall = Muro de adobe
card-village-militia = Milicia del pueblo
card-sledgehammer = Martillo pesado
card-sandbags = Sacos de arena
card-crossfire = Fuego cruzado
card-steady-aim = Pulso firme
card-powder-keg = Barril de pólvora
card-white-flag = Bandera blanca
card-telegram = Telegrama
card-church-bell = Campana
card-field-dressing = Vendaje
card-hidden-cache = Escondite
card-gunsmiths-bench = Banco de armero
card-goat-trail = Senda de cabras
card-stampede = Estampida
card-drifter = Vagabundo
card-hired-gun = Matón a sueldo
card-long-rider = Bandolero
card-field-gun = Cañón ligero
card-outriders = Avanzada
card-scout = Rastreador
card-old-campaigner = Veterano
card-lieutenant = Teniente
card-sharpshooter = Tirador certero
card-sapper = Zapador
card-horse-thief = Cuatrero
card-bugler = Corneta
card-quartermaster = Intendente
card-burning-cart = Carreta en llamas
card-dust-storm = Polvareda
card-rockslide = Derrumbe
card-ambush = Emboscada
card-charge = A la carga
card-cut-the-wire = Cortar el cable
card-lasso = Lazo
card-plunder = Saqueo
card-jailbreak = Fuga
card-ammunition-crate = Caja de munición
card-smoke-them-out = Sacarlos con humo
card-generals-wrath = La ira del general

## Guardians

guardian-padre-esteban = Padre Esteban
guardian-dona-ines = Doña Inés
guardian-amos-reed = Sheriff Amos Reed
guardian-rosa-valdez = Rosa Valdez
guardian-doctor-lin = Doctor Lin
guardian-mateo-cruz = Mateo Cruz
guardian-eli-turner = Eli Turner
guardian-captain-ortega = Capitán Ortega
guardian-sister-clara = Sor Clara
guardian-isabel-montoya = Isabel Montoya
guardian-big-anders = Big Anders
guardian-luz-herrera = Luz Herrera
guardian-juan-buitimea = Juan Buitimea
guardian-hattie-boone = Hattie Boone
guardian-silas-finch = Silas Finch
guardian-paloma-reyes = Paloma Reyes
guardian-old-tobias = Viejo Tobias
guardian-carmen-soto = Carmen Soto
guardian-joaquin-vega = Joaquín Vega

## Poker cards

poker-guardians-pair = Par de corazones
poker-guardians-three = Trío
poker-guardians-straight = Escalera
poker-guardians-full-house = Full
poker-guardians-cheat = Trampa
poker-guardians-accusation = Acusación
poker-mapache-pair = Par de picas
poker-mapache-three = Trío
poker-mapache-straight = Escalera
poker-mapache-full-house = Full
poker-mapache-cheat = Trampa
poker-mapache-accusation = Acusación

## Battlefields, with a short name for the row

field-church = Iglesia
field-church-short = Iglesia
field-saloon = Cantina
field-saloon-short = Cantina
field-livery-stable = Caballeriza
field-livery-stable-short = Caballeriza
field-cathouse = Burdel
field-cathouse-short = Burdel
field-jailhouse = Cárcel
field-jailhouse-short = Cárcel
field-drinking-den = Tugurio
field-drinking-den-short = Tugurio
field-los-quantos-bridge = Puente Los Quantos
field-los-quantos-bridge-short = Puente
field-malpaso = Malpaso
field-malpaso-short = Malpaso
field-silver-mine = Mina de plata abandonada
field-silver-mine-short = Mina de plata
