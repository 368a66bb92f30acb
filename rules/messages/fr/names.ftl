### Les noms des termes de jeu. Chaque entrée `name-` tient sur une ligne, et est aussi acceptée en saisie.

## Attributs

name-strength = Force
name-perception = Perception
name-endurance = Endurance
name-charisma = Charisme
name-intelligence = Intelligence
name-agility = Agilité
name-luck = Chance
name-body = Corps
name-mind = Esprit

## Codes des attributs

code-strength = FOR
code-perception = PER
code-endurance = END
code-charisma = CHR
code-intelligence = INT
code-agility = AGI
code-luck = CHA
code-body = Corps
code-mind = Esprit

## Compétences

name-athletics = Athlétisme
name-barter = Troc
name-big_guns = Armes lourdes
name-energy_weapons = Armes à énergie
name-explosives = Explosifs
name-lockpick = Crochetage
name-medicine = Médecine
name-melee_weapons = Armes de corps à corps
name-pilot = Pilotage
name-repair = Réparation
name-science = Science
name-small_guns = Armes légères
name-sneak = Discrétion
name-speech = Discours
name-survival = Survie
name-throwing = Projectiles
name-unarmed = Mains nues
name-melee = Corps à corps
name-guns = Armes à distance
name-other = Autre

## Statistiques dérivées

name-max_hp = PV maximum
name-max_luck = Chance maximum
name-defense = défense
name-initiative = initiative
name-melee_bonus = bonus CàC
name-carry_weight = charge maximale
name-level = niveau
name-dr = RD

## Personnages et états

name-pc = personnage joueur
name-npc = PNJ
name-creature = créature
name-object = objet
name-party = groupe
name-foes = ennemis
name-neutral = neutre
name-all = tous
name-fields = champs
name-group = groupe
name-gm = MJ
name-up = debout
name-stable = stabilisé
name-dying = mourant
name-defeated = vaincu
name-dead = mort
name-broken = brisé
name-prone = à terre
name-bleeding = Hémorragie
name-immune = immunisé

## Morphologies et localisations

name-humanoid = humanoïde
name-quadruped = quadrupède
name-flying_insect = insecte volant
name-mister_handy = Mister Handy
name-head = Tête
name-torso = Buste
name-arm = Bras
name-leg = Jambe
name-left_arm = Bras gauche
name-right_arm = Bras droit
name-left_leg = Jambe gauche
name-right_leg = Jambe droite
name-left_front_leg = Patte avant gauche
name-right_front_leg = Patte avant droite
name-left_hind_leg = Patte arrière gauche
name-right_hind_leg = Patte arrière droite
name-left_wing = Aile gauche
name-right_wing = Aile droite
name-legs = Pattes
name-optics = Optique
name-main_body = Corps
name-arm_1 = Bras 1
name-arm_2 = Bras 2
name-arm_3 = Bras 3
name-thruster = Propulseur
name-structure = Structure

## Attaques et dégâts

name-bash = crosse
name-shot = tir
name-thrown = lancer
name-reach = à portée de main
name-close = courte
name-medium = moyenne
name-long = longue
name-extreme = extrême
name-physical = balistiques
name-energy = énergétiques
name-radiation = de radiation
name-poison = de poison
name-without_gear = sans équipement
name-none = aucun

## Actions et chance

name-minor_action = action mineure
name-major_action = action capitale
name-aim = Viser
name-attack = Attaquer
name-defend = Se protéger
name-draw = Saisir un objet
name-test = Test
name-death_test = test contre la mort
name-miss_fortune = Miss Fortune
name-stacked_deck = Coup de bol
name-lucky_timing = Parfait timing
name-luck_of_the_draw = Veinard

## Périodes

name-turn = tour
name-next_turn = prochain tour
name-next_turn_end = fin du prochain tour
name-round = round
name-combat = combat
name-scene = scène
name-session = séance
name-quest = quête

## Les termes d'un nombre, comme dans « 1 défense + 1 portée »

name-announced = annoncé
name-armour = armure
name-assistants = aide
name-base = base
name-called_shot = localisation choisie
name-cover = abri
name-darkness = obscurité
name-dice = dés
name-encumbrance = encombrement
name-extra_action = action supplémentaire
name-extra_ammo = munitions
name-extra_damage = PA
name-extra_successes = réussites en plus
name-flat = fixe
name-fog = brouillard
name-given = donné
name-hand_set = fixé à la main
name-head_injury = blessure à la tête
name-injuries = blessures
name-maximum = maximum
name-minimum = minimum
name-modifiers = modificateurs
name-opposed = réussites adverses
name-price = prix
name-rain = pluie
name-range = portée
name-rolled = aux dés
name-sheet = fiche
name-their_modifiers = modificateurs adverses
name-within_reach = ennemi à portée de main

## Armes et objets

name-unarmed_strike = coup à mains nues
name-gun_bash = coup de crosse
name-heavy_gun_bash = coup de crosse lourd
name-pipe_pistol = pistolet de fortune
name-10mm_pistol = pistolet 10 mm
name-hunting_rifle = fusil de chasse
name-laser_pistol = pistolet laser
name-submachine_gun = mitraillette
name-double_barrel_shotgun = fusil à double canon
name-combat_knife = couteau de combat
name-tire_iron = démonte-pneu
name-baseball_bat = batte de baseball
name-frag_grenade = grenade à fragmentation
name-bite = morsure
name-10mm = 10 mm
name-308 = .308
name-shotgun_shell = cartouche de fusil
name-fusion_cell = cellule à fusion
name-stimpak = Stimpak
name-leather_armour = armure de cuir
name-caps = capsules

## Autres formes acceptées

alias-strength = FOR, vigueur
alias-melee_weapons = corps à corps, CàC, armes blanches
alias-melee = CàC
alias-max_hp = maximum de PV
alias-dr = résistance aux dégâts
alias-npc = personnage non joueur
alias-gm = meneur de jeu
alias-foes = adversaires
alias-dying = agonisant
alias-prone = au sol
alias-torso = torse
alias-physical = BAL
alias-energy = énergie, ÉNERG
alias-radiation = radiations, RAD
alias-poison = POIS
alias-darkness = faible luminosité
alias-fog = brume
alias-called_shot = choisir la localisation
alias-extra_damage = dégâts supplémentaires
alias-stimpak = Stimpaks
alias-caps = capsule

## Les nombres et ensembles que `why` explique

hook-actor-attribute = attribut
hook-actor-max_hp = PV maximum
hook-actor-max_luck = Chance maximum
hook-actor-defense = défense
hook-actor-initiative = initiative
hook-actor-melee_bonus = bonus CàC
hook-actor-dr = RD
hook-actor-immunities = immunités
hook-actor-critical_threshold = seuil de coup critique
hook-ap-max = maximum de PA du groupe
hook-cost-ap = coût en PA
hook-cost-gm_ap = PA pour le MJ
hook-cost-luck = coût en Chance
hook-cost-ammo = coût en munitions
hook-test-attribute = attribut testé
hook-test-tn = SR
hook-test-difficulty = difficulté
hook-test-complication_range = marge de complication
hook-test-free_dice = d20 gratuits
hook-test-aim = relances de Viser
hook-test-successes = réussites
hook-test-complications = complications
hook-test-ap = PA gagnés
hook-weapon-damage = valeur de dégâts
hook-weapon-fire_rate = cadence de l'arme
hook-weapon-effects = effets de l'arme
hook-weapon-qualities = qualités de l'arme
hook-attack-ideal_range = portée optimale
hook-attack-fire_rate = cadence de tir
hook-attack-ap_limit = maximum de DC contre des PA
hook-attack-dice_per_ammo = DC par munition en plus
hook-attack-effects = effets de dégâts
hook-attack-dice_taken = DC des attaques subies
hook-attack-damage_dice = dés de dégâts
hook-damage-total = dégâts
hook-hit-effects = effets du coup
hook-hit-amount = dégâts avant RD
hook-hit-cover = dés d'abri
hook-hit-dr = RD de la cible
hook-hit-damage = dégâts après RD
hook-heal-hp = PV récupérés
hook-action-slots = actions utilisées

## Mots-clés, et valeurs que montrent les formulaires

rule-ability = Capacité
name-mammal = mammifère
name-lizard = lézard
name-insect = insecte
name-mutated = muté
name-crustacean = crustacé
name-arachnid = arachnide
name-sentry = sentinelle
name-ghoul = goule
name-perks = aptitudes
name-risky = risquée
name-perilous = hasardeuse
name-precarious = dangereuse
name-treacherous = périlleuse
typed-basic = simple
typed-hunting = chasse
key-brief = bref
