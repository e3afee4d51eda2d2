## Cards

card-old-musket = Old Musket
card-six-shooter = Six-Shooter
card-lever-rifle = Lever Rifle
card-buffalo-gun = Buffalo Gun
card-plaza-cannon = Plaza Cannon
card-scattergun = Scattergun
card-lookout = Lookout
card-overturned-wagon = Overturned Wagon
card-rooftop-marksman = Rooftop Marksman
card-pack-mule = Pack Mule
card-adobe-wall = Adobe Wall
card-village-militia = Village Militia
card-sledgehammer = Iron Maul
card-sandbags = Sandbags
card-crossfire = Crossfire
card-steady-aim = Steady Aim
card-powder-keg = Powder Keg
card-white-flag = White Flag
card-telegram = Telegram
card-church-bell = Church Bell
card-field-dressing = Field Dressing
card-hidden-cache = Hidden Cache
card-gunsmiths-bench = Gunsmith's Bench
card-goat-trail = Goat Trail
card-stampede = Stampede
card-drifter = Drifter
card-hired-gun = Hired Gun
card-long-rider = Long Rider
card-field-gun = Field Gun
card-outriders = Outriders
card-scout = Scout
card-old-campaigner = Old Campaigner
card-lieutenant = Lieutenant
card-sharpshooter = Sharpshooter
card-sapper = Sapper
card-horse-thief = Horse Thief
card-bugler = Bugler
card-quartermaster = Supply Master
card-burning-cart = Burning Cart
card-dust-storm = Dust Storm
card-rockslide = Rockslide
card-ambush = Ambush
card-charge = Charge
card-cut-the-wire = Cut the Wire
card-lasso = Lasso
card-plunder = Plunder
card-jailbreak = Jailbreak
card-ammunition-crate = Ammunition Crate
card-smoke-them-out = Smoke Them Out
card-generals-wrath = The General's Wrath

## Guardians

guardian-padre-esteban = Padre Esteban
guardian-dona-ines = Doña Inés
guardian-amos-reed = Sheriff Amos Reed
guardian-rosa-valdez = Rosa Valdez
guardian-doctor-lin = Doctor Lin
guardian-mateo-cruz = Mateo Cruz
guardian-eli-turner = Eli Turner
guardian-captain-ortega = Captain Ortega
guardian-sister-clara = Sister Clara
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

poker-guardians-pair = Pair of Hearts
poker-guardians-three = Three of a Kind
poker-guardians-straight = Straight
poker-guardians-full-house = Full House
poker-guardians-cheat = Cheat
poker-guardians-accusation = Accusation
poker-mapache-pair = Pair of Spades
poker-mapache-three = Three of a Kind
poker-mapache-straight = Straight
poker-mapache-full-house = Full House
poker-mapache-cheat = Cheat
poker-mapache-accusation = Accusation

## Battlefields, with a short name for the row

field-church = Church
field-church-short = Church
field-saloon = Saloon
field-saloon-short = Saloon
field-livery-stable = Livery Stable
field-livery-stable-short = Livery Stable
field-cathouse = Cathouse
field-cathouse-short = Cathouse
field-jailhouse = Jailhouse
field-jailhouse-short = Jailhouse
field-drinking-den = Drinking Den
field-drinking-den-short = Drinking Den
field-los-quantos-bridge = Los Quantos Bridge
field-los-quantos-bridge-short = Bridge
field-malpaso = Malpaso
field-malpaso-short = Malpaso
field-silver-mine = Abandoned Silver Mine
field-silver-mine-short = Silver Mine
