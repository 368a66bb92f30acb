### Les aptitudes.

reminder = { $source } : { $words }
free-dice = d20 gratuits : { $dice }
complications-changed = Complications : { $count }
setting-hints = La fréquence des rappels d'une aptitude : une fois par scène ou par combat, à chaque fois, ou jamais.
sheet-malformed = Cette table n'est pas une fiche : { $reason }
group-perks = Actions des aptitudes
perk-no-effect = { $die } aucun Effet
perk-rank-needed =
    { $rank ->
        [1] { $actor } n'a pas cette aptitude
       *[other] { $actor } n'a pas le rang { $rank } de cette aptitude
    }
perk-own-target = { $actor } ne peut pas être sa propre cible. Nommez quelqu'un d'autre.
perk-too-far = { $target } est trop loin de { $actor }
perk-needs-combat = Cela ne sert qu'en combat

## Les activités

activity-heading = { $actors } : { $activity }
name-scavenge = fouiller un lieu
name-salvage = récupérer des composants
name-travel = voyager
name-dive = plonger
name-read_magazine = lire un magazine
name-take_chem = prendre une drogue
name-drink_alcohol = boire de l'alcool
name-use_fusion_core = utiliser un réacteur à fusion
name-craft_chem = fabriquer une drogue
name-craft_explosive = fabriquer un explosif
name-modify_armour = modifier une armure
name-modify_melee_weapon = modifier une arme de corps à corps
name-modify_small_gun = modifier une arme légère
name-modify_energy_weapon = modifier une arme à énergie
name-modify_robot = modifier ou reprogrammer un robot
alias-scavenge = fouiller, fouille
alias-salvage = recycler

## Les autres noms

name-befriend = Apprivoiser
name-charge = Charger
name-terrify = Terrifier
alias-action_boy = Homme d'action, Femme d'action
alias-black_widow = Veuve noire, Gigolo
alias-party_boy = Fêtard, Fêtarde

## Les faits

fact-dark = Il y a de l'ombre ou de l'obscurité où se cacher. Pour durcir les tests, utilisez obscurité=N.
fact-female = Le test n'a pas de cible, et sert à influencer une femme.
fact-hacking = Le test sert à pirater un ordinateur.
fact-influence = Le test sert à influencer sa cible.
fact-lie = Le test sert à faire croire un mensonge.
fact-lock = Le test sert à ouvrir une porte ou un conteneur. C'est le cas de Crochetage, sauf avec serrure=non.
fact-male = Le test n'a pas de cible, et sert à influencer un homme.
fact-moved_in = L'attaquant s'est mis à portée de main de la cible ce tour-ci.
fact-notice = Le test sert à remarquer quelque chose.
fact-pickpocket = Le test sert à prendre un objet sur quelqu'un, ou à l'y déposer.
fact-pressure_plate = Le test sert à éviter un piège déclenché par une plaque ou un dispositif voisin.
fact-tripwire = Le test sert à éviter un piège déclenché par un fil.
fact-robot = Le test n'a pas de cible, et sert à réparer un robot.
fact-submerged = Celui que l'on cherche est entièrement sous l'eau.
fact-sunlight = Ce temps se passe en plein soleil.
fact-survives = Un PNJ que cette attaque amène à 0 PV n'est pas tué.
fact-swimming = Les radiations viennent d'une nage en eau irradiée.
fact-thieving = Celui que l'on pourrait remarquer crochète une serrure ou fait les poches.
fact-threat = Le test sert à menacer ou à effrayer.
fact-trade = Le test sert à acheter ou à vendre des biens.
alias-dark = sombre

## Les commandes

help-activity = Dit ce que quelqu'un entreprend, et montre les aptitudes qui s'y rapportent.
    .actors = Qui le fait.
    .activity = Ce qu'il fait.
help-befriend = Ami des animaux 2 : une action capitale pour rallier un animal. fixer NOM camp=ennemis y met fin.
    .actor = Qui agit ; par défaut, celui dont c'est le tour.
    .target = L'animal.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.
help-charge = Locomotive : une action capitale pour rejoindre un ennemi, le frapper et le mettre à terre.
    .actor = Qui agit ; par défaut, celui dont c'est le tour.
    .target = L'ennemi.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.
    .ap = Les dés de dégâts à acheter avec des PA.
    .sturdy = La cible est trop grande ou trop solide pour être renversée.
help-dogmeat = Canigou : fait entrer en jeu le chien de quelqu'un, ou un autre s'il est mort.
    .actor = Le maître du chien.
    .name = Le nom d'un nouveau chien.
help-jury_rig = Bricolage : marque un objet comme rafistolé sans pièces, ou comme vraiment réparé.
    .actor = Qui a l'objet.
    .item = L'arme ou l'objet.
    .by = Qui le rafistole, si c'est quelqu'un d'autre.
    .repaired = Il a été réparé avec des pièces.
help-stranger = Mystérieux étranger : l'Étranger paraît, tire une fois, et disparaît.
    .actor = Qui a fait appel à l'Étranger, s'ils sont plusieurs.
    .target = Quelqu'un qu'il a attaqué, ou qui vient de l'attaquer.
help-terrify = Présence terrifiante 2 : une action capitale pour qu'un ennemi s'éloigne à son prochain tour.
    .actor = Qui agit ; par défaut, celui dont c'est le tour.
    .target = L'ennemi.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.

## Ce que disent les aptitudes

animal-friend-action = une action capitale peut rallier un animal : apprivoiser { $target }
animal-friend-attacks = { $die } { $animal } attaque quand même
animal-friend-deters = { $die } { $animal } n'attaque pas { $actor }, mais peut attaquer quelqu'un d'autre
animal-friend-again = { $animal } n'attaquera pas { $actor } ce tour-ci
animal-friend-unfit = { $animal } n'est pas un mammifère, un lézard ou un insecte sauvage, ou est redoutable ou légendaire
animal-friend-won = { $animal } devient amical, et attaque quiconque attaque { $actor }
animal-friend-defends = { $animal } attaquera { $target }
aquaboy-breath = retient son souffle deux fois plus longtemps
black-widow-unpicked = aucun genre n'est choisi : fixer { $actor } choix=favoured_gender:male (ou female)
black-widow-unknown = { $target } n'a pas de genre. Si l'aptitude s'applique : fixer { WHO($id) } { KEY("gender") }={ WORD($gender) }
bloody-mess-injury = { $die } { $actor } subit une blessure de plus
demolition-expert-recipes = connaît les recettes d'explosifs de cette aptitude
dogmeat-joins = { $dog } est aux côtés de { $owner }
dogmeat-question = { $dog } gagne +1 en
dogmeat-level = { $dog } est de niveau { $level } : Corps { $body }, Esprit { $mind }, { $hp } PV
dogmeat-lost = s'il meurt, { $owner } en trouve un autre avant la prochaine aventure (canigou { WHO($id) }), ou change d'aptitude après celle-ci
grim-reaper-gains = { $die } +{ $gain } PA ({ $pool } { $ap })
gun-fu-question =
    { $count ->
        [one] Une autre cible près de { $target } ?
       *[other] Jusqu'à { $count } autres cibles près de { $target } ?
    }
gun-fu-too-many =
    { $count ->
        [one] Il touche 1 cible de plus au maximum
       *[other] Il touche { $count } cibles de plus au maximum
    }
jury-rig-done = { $item } de { $actor } : bricolage, +1 en marge de complication, et casse à la prochaine
jury-rig-repaired = { $item } de { $actor } : vraie réparation faite
jury-rig-breaks = { $item } casse de nouveau
jury-rig-is-broken = Hors d'usage : { $item } ; voir aide bricoler
meltdown-explodes =
    { $dice } { $actor } explose : { $total } dégâts énergétiques { $count ->
        [one] au plus proche
       *[other] aux { $count } plus proches
    }
meltdown-nobody = personne n'est désigné ; pour dire qui est proche, ajoutez fusion=NOM,NOM
meltdown-question = Fusion : qui est à portée courte de { $target }, du plus proche au plus éloigné ?
nuclear-physicist-core = un réacteur à fusion a 3 charges de plus
pain-train-action = peut avancer, frapper et renverser en une action capitale : charger NOM
pain-train-too-light = { $actor } n'est ni en armure assistée ni super mutant
pain-train-no-sprint = { $actor } ne peut pas sprinter, donc pas charger
pain-train-prone = { $target } est à terre
sniper-question = Où ?
solar-powered-rads = -{ $count } de radiation, reste { $left }
stranger-ready = l'Étranger peut intervenir quand vous voulez : étranger NOM
stranger-refund = il n'est pas venu, le point de chance est rendu
stranger-not-called = Personne n'a dépensé de chance pour l'Étranger dans ce combat, ou il est déjà venu
stranger-wrong-target = { $actor } n'a pas attaqué { $target }, et ne vient pas d'en subir l'attaque
terrifying-presence-action = une action capitale peut faire fuir un ennemi : terrifier NOM
terrified-starts = { $target } devra s'éloigner de { $actor } à son prochain tour
terrified-flees = { $target } doit s'éloigner de { NAME($actor) } ce tour-ci
pick-favoured_gender = Veuve noire (cibles masculines) ou Gigolo (féminines) ?

## Ce que les aptitudes donnent

rule-deterred = Dissuadé
summary-deterred = N'attaquera pas un ami des animaux ce tour-ci.
rule-faithful_dog = Chien fidèle
summary-faithful_dog = Agit juste après son maître, a -1 en difficulté pour remarquer, et mord plus fort tous les 5 niveaux.
rule-makeshift_gear = Matériel bricolé
summary-makeshift_gear = Porte un objet bricolé, ou qui a cassé de nouveau.
rule-terrified = Terrifié
summary-terrified = Doit s'éloigner à son prochain tour.

## Les 94 aptitudes

rule-action_boy = Homme/Femme d'action
summary-action_boy = Une action capitale achetée avec des PA n'est pas plus difficile que la première.
rule-adamantium_skeleton = Squelette adamantin
summary-adamantium_skeleton = Il faut 1 dégât de plus par rang pour vous infliger un coup critique.
rule-adrenalin_rush = Poussée d'adrénaline
summary-adrenalin_rush = Tant qu'il vous manque des PV, votre FOR vaut au moins 10 pour les tests de FOR et au corps à corps.
rule-animal_friend = Ami des animaux
summary-animal_friend = Un animal ne vous attaque que sur un Effet avec 1 DC. Rang 2 : vous pouvez l'apprivoiser.
rule-aquaboy = Amphibie
summary-aquaboy = Aucune radiation en nageant, et deux fois plus de souffle. Rang 2 : +2 en difficulté pour vous repérer sous l'eau.
rule-armorer = Armurier
summary-armorer = Vous pouvez poser des mods d'armure jusqu'au rang de cette aptitude.
rule-awareness = Sens affûtés
summary-awareness = Après avoir visé une cible à portée courte ou moins, la prochaine attaque contre elle a Perforant +1.
rule-barbarian = Barbare
summary-barbarian = Sans armure assistée : +1 RD balistique avec FOR 7, +2 avec FOR 9, +3 avec FOR 11.
rule-basher = Cogneur
summary-basher = Vos coups de crosse sont Brutaux.
rule-better_criticals = Coups super critiques
summary-better_criticals = Pour 1 point de chance, un coup qui blesse un ennemi devient critique.
offer-better_criticals = en faire un coup critique
rule-big_leagues = Force de frappe
summary-big_leagues = Vos armes de corps à corps à deux mains sont Brutales.
rule-black_widow = Veuve noire/Gigolo
summary-black_widow = Contre le genre choisi : +1 DC, et un d20 relancé aux tests de CHR pour l'influencer.
offer-black_widow = relancer un d20
rule-blacksmith = Forgeron
summary-blacksmith = Vous pouvez poser des mods d'arme de corps à corps jusqu'au rang de cette aptitude.
rule-blitz = Blitz
summary-blitz = Au corps à corps, contre un adversaire rejoint ce tour-ci : relance d'un d20. Rang 2 : +1 DC.
offer-blitz = relancer un d20
rule-bloody_mess = Sanguinaire
summary-bloody_mess = Sur vos coups critiques, un Effet avec 1 DC ajoute une blessure à une localisation au hasard.
rule-can_do = Concerto de conserves
summary-can_do = Fouiller un lieu où il y a de la nourriture donne un aliment de plus, au hasard, sans PA.
rule-cap_collector = Fana de capsules
summary-cap_collector = Vous achetez 10 % moins cher et vendez 10 % plus cher, après tout marchandage.
rule-cautious_nature = Nature prudente
summary-cautious_nature = Relance d'un d20 quand vous avez acheté des dés avec les PA du groupe.
offer-cautious_nature = relancer un d20
rule-center_mass = Barycentre
summary-center_mass = Une attaque à distance peut cibler le Buste sans difficulté en plus, et relancer alors un d20.
offer-center_mass_reroll = relancer un d20
offer-center_mass = cibler le Buste
rule-chem_resistant = Résistance chimique
summary-chem_resistant = 1 DC de moins contre la dépendance aux drogues. Rang 2 : aucune dépendance aux drogues.
rule-chemist = Chimie
summary-chemist = Les drogues que vous fabriquez durent deux fois plus, et vous connaissez les recettes de cette aptitude.
rule-commando = Commando
summary-commando = +1 DC par rang avec une arme de cadence 3 ou plus, hors armes lourdes.
rule-comprehension = Compréhension
summary-comprehension = Après le bonus d'un magazine, un Effet avec 1 DC permet de l'utiliser une dernière fois.
rule-concentrated_fire = Tir groupé
summary-concentrated_fire = Relance de 3 dés de dégâts au plus quand vous avez dépensé des munitions pour en ajouter.
offer-concentrated_fire = relancer jusqu'à 3 faces vierges
rule-daring_nature = Nature audacieuse
summary-daring_nature = Relance d'un d20 quand vous avez donné des PA au MJ pour acheter des dés.
offer-daring_nature = relancer un d20
rule-demolition_expert = Expert en démolition
summary-demolition_expert = Vos armes à Zone d'impact sont Brutales, et vous connaissez les recettes d'explosifs de cette aptitude.
rule-dodger = Tire-au-flanc
summary-dodger = Se protéger a -1 en difficulté. Rang 2 : son second +1 en défense coûte 1 PA de moins.
rule-dogmeat = Canigou
summary-dogmeat = Un chien combat à vos côtés, et monte de niveau avec vous.
rule-entomologist = Entomologiste
summary-entomologist = Perforant +1 contre les insectes.
rule-fast_metabolism = Métabolisme rapide
summary-fast_metabolism = +1 PV par rang à chaque soin, sauf par le repos.
rule-faster_healing = Guérison rapide
summary-faster_healing = Le premier d20 supplémentaire est gratuit au test pour guérir de vos blessures.
rule-finesse = Finesse
summary-finesse = Une fois par combat, relance tout un jet de dégâts sans dépenser de chance.
offer-finesse = relancer tous les dés de dégâts
rule-fortune_finder = Dénicheur de trésors
summary-fortune_finder = L'argent que vous trouvez augmente de 3 DC ; 6 DC au rang 2, et 10 DC au rang 3.
rule-ghost = Fantôme
summary-ghost = Le premier d20 supplémentaire est gratuit aux tests d'AGI + Discrétion dans l'ombre ou l'obscurité.
rule-grim_reapers_sprint = Tueur en série
summary-grim_reapers_sprint = Quand votre attaque tue, un Effet avec 1 DC donne 2 PA au groupe.
rule-gun_fu = Tonton flingueur
summary-gun_fu = Après un tir réussi, mêmes dégâts à une cible voisine de plus par rang, pour 1 PA et 1 munition chacune.
offer-gun_fu = toucher d'autres cibles (1 PA et 1 munition chacune)
rule-gun_nut = Fana d'armes
summary-gun_nut = Vous pouvez poser des mods d'arme légère jusqu'au rang de cette aptitude.
rule-gunslinger = Pistolero
summary-gunslinger = Arme à une main de cadence 2 ou moins : +1 DC par rang, et la localisation peut être relancée.
offer-gunslinger = relancer la localisation
rule-hacker = Pirate
summary-hacker = -1 en difficulté pour pirater un ordinateur.
rule-healer = Guérisseur
summary-healer = Quand vous portez secours, vous rendez +1 PV par rang.
rule-heave_ho = Ho-hisse !
summary-heave_ho = Pour 1 PA, la portée d'une arme lancée augmente d'un cran, jusqu'à longue.
offer-heave_ho = lancer un cran plus loin
rule-hunter = Chasseur
summary-hunter = Brutal contre les mammifères, lézards et insectes mutants.
rule-infiltrator = Infiltrateur
summary-infiltrator = Relance d'un d20 pour crocheter une porte ou un conteneur.
offer-infiltrator = relancer un d20
rule-inspirational = Source d'inspiration
summary-inspirational = Le groupe peut garder 1 PA de plus.
rule-intense_training = Exercice
summary-intense_training = Chaque rang augmente un attribut de 1, jusqu'à 10.
rule-iron_fist = Poing de fer
summary-iron_fist = +1 DC à mains nues. Rang 2 : ces attaques sont aussi Brutales.
rule-junktown_jerky_vendor = Vendeur de Junktown
summary-junktown_jerky_vendor = -1 en difficulté aux tests de CHR + Troc pour acheter ou vendre.
rule-jury_rigging = Bricolage
summary-jury_rigging = Réparation sans pièces (bricoler) : l'objet a +1 en marge de complication, et casse à la prochaine.
rule-laser_commander = Commandant laser
summary-laser_commander = +1 DC par rang avec les armes à énergie à distance.
rule-lead_belly = Boyaux plombés
summary-lead_belly = Relance du dé d'un aliment ou d'une boisson irradiés. Rang 2 : ils ne vous irradient jamais.
offer-lead_belly = relancer le dé
rule-life_giver = Vitalité
summary-life_giver = Chaque rang ajoute votre END à vos PV maximum.
rule-light_step = Pied léger
summary-light_step = Annule les complications d'un test d'AGI pour 1 PA chacune. Relance d'un d20 contre une plaque de pression.
offer-light_step_reroll = relancer un d20
offer-light_step = annuler une complication
rule-master_thief = Maître-voleur
summary-master_thief = +1 en difficulté pour vous remarquer quand vous crochetez ou faites les poches.
rule-medic = Infirmier
summary-medic = Relance d'un d20 en portant secours, à condition de traiter une blessure.
offer-medic = relancer un d20
rule-meltdown = Fusion
summary-meltdown = Un ennemi tué par votre arme à énergie explose : moitié de ses DC, et chaque Effet touche un voisin.
rule-mister_sandman = Marchand de sable
summary-mister_sandman = +2 DC en attaque furtive avec une arme à silencieux, sans armure assistée.
rule-moving_target = Cible mouvante
summary-moving_target = Après un sprint, +1 en défense jusqu'à votre prochain tour.
rule-mysterious_stranger = Mystérieux étranger
summary-mysterious_stranger = 1 point de chance au début d'un combat : le MJ peut faire tirer l'Étranger une fois, sinon il le rend.
offer-mysterious_stranger = faire appel à l'Étranger
rule-nerd_rage = Rage de nerd !
summary-nerd_rage = Sous le quart de vos PV : +1 RD balistique, +1 RD énergétique et +1 DC, par rang.
rule-night_person = Nyctalope
summary-night_person = L'obscurité ajoute 1 de moins à vos difficultés.
rule-ninja = Ninja
summary-ninja = +2 DC en attaque furtive au corps à corps ou à mains nues, sans armure assistée.
rule-nuclear_physicist = Physicien nucléaire
summary-nuclear_physicist = +1 radiation par Effet avec une arme à radiations ou Radioactive. Les réacteurs à fusion ont +3 charges.
rule-pain_train = Locomotive
summary-pain_train = En armure assistée ou super mutant, chargez pour frapper et renverser. Rang 2 : +1 DC et Étourdissant.
rule-paralyzing_palm = Paume paralysante
summary-paralyzing_palm = Une attaque à mains nues sur une localisation choisie est Étourdissante.
rule-party_boy = Fêtard/Fêtarde
summary-party_boy = L'alcool vous rend 2 PV de plus, et ne vous rend jamais dépendant.
rule-pathfinder = Pisteur
summary-pathfinder = Lors d'un long trajet en pleine nature, un test de PER + Survie divise sa durée par deux.
rule-pharma_farma = Farmer la pharma
summary-pharma_farma = Fouiller un lieu où il y a des drogues ou des médicaments donne un objet de plus, au hasard, sans PA.
rule-pickpocket = Pickpocket
summary-pickpocket = Vol à la tire ou dépôt : ignore une complication. Rang 2 : relance d'un d20. Rang 3 : -1 en difficulté.
offer-pickpocket = relancer un d20
rule-piercing_strike = Frappe perforante
summary-piercing_strike = Perforant +1 à mains nues ou avec une lame au corps à corps.
rule-pyromaniac = Pyromane
summary-pyromaniac = +1 DC par rang avec les armes incendiaires.
rule-quick_draw = Dégainage rapide
summary-quick_draw = Une fois par tour, saisissez une arme ou un objet sans action mineure.
offer-quick_draw = saisir sans action
rule-quick_hands = Mains lestes
summary-quick_hands = Pour 2 PA, une arme a +2 en cadence de tir pour une attaque.
offer-quick_hands = +2 en cadence de tir
rule-rad_resistance = Antiradiations
summary-rad_resistance = +1 RD contre les radiations par rang, sur toutes les localisations.
rule-refractor = Réfracteur
summary-refractor = +1 RD énergétique par rang, sur toutes les localisations.
rule-ricochet = Ricochet
summary-ricochet = Pour 1 point de chance, la complication d'un ennemi qui vous tire dessus lui renvoie ses dégâts.
offer-ricochet = le tir ricoche
rule-rifleman = Fusilier
summary-rifleman = +1 DC par rang avec une arme à deux mains de cadence 2 ou moins, hors armes lourdes. Rang 2 : Perforant +1.
rule-robotics_expert = Expert en robotique
summary-robotics_expert = Mods de robot jusqu'à ce rang. Rang 2 : -1 en difficulté pour réparer un robot. Rang 3 : reprogrammation.
rule-science = Scientifique
summary-science = Mods d'arme à énergie et mods d'armure avancés, jusqu'au rang de cette aptitude.
rule-scoundrel = Canaille
summary-scoundrel = Ignore la première complication quand vous mentez avec CHR + Discours.
rule-scrapper = Recycleur
summary-scrapper = La récupération donne aussi des composants peu fréquents. Rang 2 : des rares aussi.
rule-scrounger = Farfouilleur
summary-scrounger = Les munitions les plus courantes d'une trouvaille augmentent de 3 DC ; 6 DC au rang 2, et 10 DC au rang 3.
rule-shotgun_surgeon = Chirurgien de la chevrotine
summary-shotgun_surgeon = Perforant +1 avec les fusils à chevrotine.
rule-size_matters = La taille compte
summary-size_matters = +1 DC par rang avec les armes lourdes.
rule-skilled = Studieux
summary-skilled = Chaque rang donne deux rangs de compétence, dans une seule ou dans deux.
rule-slayer = Tueur
summary-slayer = Pour 1 point de chance, un coup au corps à corps ou à mains nues qui blesse un ennemi devient critique.
offer-slayer = en faire un coup critique
rule-smooth_talker = Beau parleur
summary-smooth_talker = Relance d'un d20 aux tests en opposition de Troc et de Discours.
offer-smooth_talker = relancer un d20
rule-snakeater = Ragoût de serpent
summary-snakeater = +2 RD contre le poison.
rule-sniper = Sniper
summary-sniper = Après avoir visé, une arme Précise à deux mains choisit sa localisation sans difficulté en plus.
offer-sniper = choisir la localisation
rule-solar_powered = Énergie solaire
summary-solar_powered = Chaque heure entière en plein soleil retire 1 dégât de radiation.
rule-steady_aim = Visée stable
summary-steady_aim = Viser relance 2d20 à votre première attaque, ou 1d20 à chacune de vos attaques du tour.
offer-steady_aim = 1d20 à chaque attaque du tour, au lieu de 2d20 à la première
rule-strong_back = Reins d'acier
summary-strong_back = +12,5 kg de charge maximale par rang.
rule-tag = Spécialité bonus !
summary-tag = Une compétence de plus devient un atout personnel, et gagne 2 rangs.
rule-terrifying_presence = Présence terrifiante
summary-terrifying_presence = Relance d'un d20 pour menacer avec Discours. Rang 2 : en combat, faites fuir un ennemi (terrifier).
offer-terrifying_presence = relancer un d20
rule-toughness = Robustesse
summary-toughness = +1 RD balistique par rang, sur toutes les localisations.

## Les options que des aptitudes ajoutent

option-using = L'objet bricolé avec lequel le test est fait.
option-meltdown = Qui est près de l'ennemi qui explose (Fusion), du plus proche au plus éloigné.
option-gun_fu = Qui Tonton flingueur touche aussi.
