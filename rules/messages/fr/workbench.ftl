### L'établi : mods, fabrication, réparations, armure assistée, outils et magazines.

workbench-about = { $item } : { $words }
workbench-needs = il faut { $what }
workbench-uses = { "  " }Consomme : { $items }
workbench-takes = { "  " }Cela prend { $length }.
workbench-lacks = Il manque { $items } à { $actor }. Si c'est sous la main, tapez : donner { WHO($id) } { WORD($words) }
workbench-no-bench = Aucun établi ({ $bench }) n'est disponible. S'il y en a un, ajoutez établi={ WORD($id) }
workbench-in-combat = On n'a pas le temps pour cela en combat
workbench-bad-data =
    { $file } : { $key } doit être { $shape ->
        [number] un entier de 0 à 100 000
        [word] un mot entre guillemets
        [words] une liste de mots entre guillemets
        [names] une table de mots entre guillemets
        [counts] une table d'objets et d'entiers
        [rows] une liste de tables d'objets et d'entiers
       *[entry] une table de clés
    }.
what-bench = établi
what-recipe = recette
what-part = pièce montée
what-reading = magazine ou recette

## Mods

modded-name = { $name } { $prefixes }
mod-prefix =
    { $id ->
        [hardened] à culasse trempée
        [rapid] à tir rapide
        [long] à canon long
        [scoped] à lunette
        [silenced] à silencieux
        [bayoneted] à baïonnette
        [overcharged] à surcharge
        [serrated] à dents
        [spiked] à pointes
        [studded] à clous
        [shadowed] d'ombre
        [pocketed] à poches
        [padded] à rembourrage
        [insulated] à doublure
        [riveted] à rivets
        [titanium] en titane
        [penetrating] à culasse perforante
        [match] de précision
        [napalm] au napalm
        [gamma] gamma
        [weighted] à contrepoids
        [arcing] à arc
        [meshed] à treillis
        [laminated] en stratifié
       *[other] { $prefix }
    }
mod-strikes-back = { $mod } frappe { $actor }
mod-injects = { $mod } injecte un Stimpak : { $actor } { $before } → { $after }/{ $max } PV
mod-disarms = { $actor } lâche { $weapon }
fit-needs-mod = { $part } demande d'abord { $other }. Tapez : monter { WHO($actor) } { WORD($id) } { WORD($mod) }
fit-choices = { $item } accepte :
fit-is-fitted = en place
fit-is-carried = dans le sac
fit-how-to-look = Pour voir ce que cela donne : matériel { WORD($id) } mods={ WORD($mod) }
fit-takes-none = Aucun mod ne va sur { $item }. Pour en saisir un, voyez aide définir.
fit-unsuited = { $part } ne va pas sur { $item }. Pour voir ce qui y va, tapez : monter { WHO($actor) } { WORD($id) }
fit-item-first = Nommez l'objet avant le mod, comme dans : monter { WHO($actor) } pistolet { WORD($mod) }
fit-not-carried = { $actor } n'a pas de { $part }. Tapez d'abord donner { WHO($id) } { WORD($mod) }, ou ajoutez +nouveau si c'est déjà monté
fit-needs-perks = Il faut { $perks } à { $actor } pour monter { $part }. Quelqu'un d'autre peut le faire, avec par=NOM
fit-already = { $item } a déjà { $part }.
fit-done = { $item } : { $part } en place
fit-failed = { "  " }{ $dice } { $part } n'a rien, et on peut réessayer
fit-ruined = { "  " }{ $dice } { $part } est hors d'usage
unfit-done = { $actor } retire { $part }, et garde la pièce
unfit-numbers-unknown = { "  " }Rien ne dit ce que { $part } remplaçait. Pour le rétablir, voyez : aide { VERB("weapon") }
unfit-nothing = Rien n'est monté sur { $item }. Pour voir ce qui s'y monte, tapez : monter { WHO($actor) } { WORD($id) }
unfit-which = Ajoutez ce qu'il faut démonter, ou tout : { $parts }.
module-needs-robot = { $actor } n'est pas un robot. Donnez le module à un robot, et nommez celui-ci.
module-not-fitted = { $part } n'est pas en place sur { $actor }.
modules-full = { $actor } n'a plus de place à côté de { $modules }. Retirez-en un d'abord, avec démonter { WHO($id) }

## Fabrication

craft-can-make = { $actor } peut fabriquer :
craft-nothing = { $actor } ne peut rien fabriquer pour l'instant.
craft-not-yet = Pas encore :
craft-nobody = Il n'y a aucun personnage joueur. Nommez quelqu'un, comme dans : fabriquer NOM
craft-how-to-see-all = Pour toutes les recettes et ce qui leur manque : fabriquer { WHO($actor) } +tout
craft-test = { $skill }, difficulté { $difficulty }
craft-the-recipe = la recette
craft-bench = un établi ({ $bench })
craft-needs-perks = Il faut { $perks } à { $actor } pour fabriquer { $item }
craft-unknown = Cette recette est rare. Si { $actor } l'a trouvée ou apprise, tapez : étudier { WHO($id) } { WORD($recipe) }
craft-done = { $actor } fabrique { $item } (en a { $count })
craft-potent = { "  " }Chimie : l'effet dure deux fois plus longtemps, qui que ce soit qui la prenne
craft-failed = { "  " }Rien n'est fabriqué, et les matériaux sont conservés
craft-wasted = { "  " }Rien n'est fabriqué, et les ingrédients sont perdus
potent-dose = dose renforcée
recipe-place = C'est dans la recette de { $id }.
recipe-bad-key = rules/overseer/recipes.toml : { $id } a la clé { $key }. Au choix : { $keys }.
recipe-no-secret = { $actor } n'a pas besoin d'apprendre à fabriquer { $item }. Utilisez fabriquer.
recipe-learned = { $actor } apprend à fabriquer { $item }

## Réparations

gear-broken = hors d'usage
gear-damaged = endommagée
gear-wear = usure { $count }
gear-is-broken = { $item } est hors d'usage. Pour y remédier, tapez : réviser { WHO($actor) } { WORD($id) }
spoil-only-weapons = { $item } n'est pas une arme, et ne s'use pas. Sans usure=, l'objet casse.
overhaul-sound = { $item } n'a besoin d'aucune réparation. Pour casser cet objet, tapez : abîmer { WHO($actor) } { WORD($id) }
overhaul-pieces-only = `{ KEY($key) }` sert aux pièces d'armure assistée. Retirez-le.
overhaul-no-spare = { $actor } n'a pas de second exemplaire de { $item } à désosser.
overhaul-needs-rigger = Il faut Bricolage à { $actor } pour se passer de matériaux
overhaul-done = { $item } est en état
overhaul-failed = { "  " }La réparation échoue, et rien n'est consommé
overhaul-hp = { $item } : +{ $count } PV
overhaul-needs-hp = { $item } : la pièce est rafistolée, et protégera dès qu'elle aura 1 PV
overhaul-still-damaged = { "  " }{ $item } ne protégera qu'après un test de Réparation : réviser, sans heures=

## Armure assistée

suit-title = Armure assistée
suit-charges =
    { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
suit-drains = le réacteur de { $actor } descend à { $count }
suit-unpowered = l'armure de { $actor } est sans énergie, tant qu'un réacteur chargé n'y est pas monté
suit-unsealed = l'armure n'est plus étanche
suit-lands = l'atterrissage inflige { $dice } DC à tout ce qui est à portée de main
suit-lands-wide = l'atterrissage inflige { $dice } DC à tout ce qui est à portée courte
activate-on = { $actor } : { $item } en marche
activate-off = { $actor } : { $item } à l'arrêt
activate-nothing = { $actor } n'utilise rien qui ait un interrupteur.
activate-which = Précisez lequel : { WORD($ids) }.
activate-no-charge = Il faut des charges du réacteur d'une armure portée : { $needed }, et { $actor } en a { $held }
suit-piece = { $place } { $hp }/{ $max }
suit-piece-damaged = { $place } { $hp }/{ $max } (endommagée)
piece-needs-frame = { $item } se monte sur un châssis. Tapez : monter { WHO($actor) } châssis { WORD($id) }

## Outils et magazines

tool-snaps = { $item } casse (reste { $left })
tool-purifies = { $actor } purifie de l'eau ×{ $count }
magazine-read = { $actor } lit { $item } : { $benefit }
magazine-how-to-use = { "  " }Le bonus est proposé quand il s'applique ; utiliser=magazine le prend.
magazine-how-to-spend = { "  " }Quand il sert, tapez : étudier { WHO($id) } { WORD($issue) } +dépenser
magazine-not-carried = { $actor } n'a pas { $item }. Tapez d'abord donner { WHO($id) } { WORD($issue) }
magazine-read-before = { $actor } a déjà lu cet exemplaire de { $item }
magazine-unread = { $actor } n'a pas lu { $item }. Tapez : étudier { WHO($id) } { WORD($issue) }
magazine-spent = { $actor } ne peut plus se servir de { $item }
magazine-known = { $actor } a déjà assimilé { $item }.
magazine-not-now = { $actor } ne peut assimiler { $item } qu'au niveau qui suit son usage
magazine-learned = { $actor } assimile { $item } pour de bon, à la place de l'aptitude du niveau { $level }
magazine-again = { "  " }Compréhension : { $dice } { $item } peut servir une fois de plus
magazine-not-again = { "  " }Compréhension : { $dice } aucun Effet, { $item } ne resservira pas
magazine-rare = { "  " }C'est un livre rare. À la place de l'aptitude d'un niveau, tapez : étudier { WHO($id) } { WORD($issue) } +assimiler
magazine-rare-state = livre rare ; assimilable à tout niveau
magazine-which = Quel magazine ?
magazine-none = { $actor } n'a aucun bonus de magazine.
magazine-difficulty = { $amount } en difficulté
magazine-cd = { $amount } DC
magazine-rerolls = relance de { $amount }d20
magazine-for-a-scene = pour une scène
magazine-uses = utilisations restantes : { $count }
magazine-learnable = utilisé ; peut être assimilé au niveau { $level }
magazine-learned-as =
    assimilé : { $how ->
        [always] toujours
        [ap] pour 1 PA
        [luck] pour 1 point de Chance
       *[scene] une fois par scène
    }

## Règles

rule-workbench = Établi
summary-workbench = Monter des mods, fabriquer, réparer le matériel et lire des magazines.
setting-workbench_moves_clock = Si le montage, la fabrication et les réparations font avancer l'horloge.
offer-work_fast = diviser le temps par deux
rule-fitted_mods = Mods
summary-fitted_mods = Un mod change les valeurs et le nom de l'objet sur lequel il est monté.
offer-mod_location = relancer la localisation
offer-mod_disarm = désarmer la cible
offer-mod_reroll = relancer un d20
rule-tools_in_use = Outils
summary-tools_in_use = Un outil aide qui le porte, et un module le robot sur lequel il est monté.
offer-tool_reroll = relancer un d20
rule-powered_suit = Armure assistée
summary-powered_suit = Un châssis au réacteur chargé donne FOR 11, et chaque pièce intacte encaisse les coups à sa localisation.
setting-power_armor_overflow = Si les dégâts au-delà des PV d'une pièce atteignent son porteur.
rule-gear_upkeep = Entretien
summary-gear_upkeep = Les dégâts, les charges et la force des doses faites avec Chimie suivent l'objet, qui que ce soit qui l'ait.
rule-damaged_gear = Matériel abîmé
summary-damaged_gear = Porte un objet cassé ou usé, jusqu'à ce que réviser le répare.
rule-magazine_bonus = Bonnes lectures
summary-magazine_bonus = A un bonus tiré d'un magazine ; étudier en donne la liste.
offer-magazine = utiliser le bonus d'un magazine
rule-core_shots = Réacteur à fusion
summary-core_shots = Dans une arme alimentée par réacteur, chaque charge vaut 50 tirs.
rule-gear_aura = Aura
summary-gear_aura = Un objet marqué `aura` change aussi la difficulté des alliés de sa zone.
rule-switched_on = En marche
summary-switched_on = A un système ou un module en marche, jusqu'à enclencher +éteindre.
rule-outfit_layers = Tenues
summary-outfit_layers = Avec tenues_strictes, une tenue ne donne aucune RD sous une armure, ni un couvre-chef sous un casque.
setting-strict_outfits = Si les tenues et les couvre-chefs ne comptent que sans armure.

## Commandes

verb-fit = monter
help-fit = Monte des mods sur un objet, des pièces et un réacteur sur un châssis, ou un module sur un robot. Sans mod, liste ceux qui conviennent.
    .actor = À qui est l'objet.
    .item = L'arme, l'armure ou l'objet.
    .mods = Ce qu'il faut monter, avec des virgules.
    .by = Qui fait le travail, si c'est quelqu'un d'autre.
    .new = C'est déjà monté : ni pièce, ni aptitude, ni test, ni délai.
    .assist = Qui aide.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.
examples-help-fit =
    monter ada pistolet_de_fortune
    donner ada culasse trempée
    monter ada pistolet_de_fortune culasse trempée
    monter ada pistolet_de_fortune canon long +nouveau
verb-unfit = démonter
help-unfit = Retire d'un objet des mods, des pièces ou un réacteur, ou d'un robot un module. Ils sont conservés.
    .actor = À qui est l'objet.
    .item = L'arme, l'armure ou l'objet.
    .mods = Ce qu'il faut retirer, ou tout.
examples-help-unfit =
    monter ada pistolet_de_fortune culasse trempée +nouveau
    démonter ada pistolet_de_fortune culasse trempée
verb-craft = fabriquer
help-craft = Fabrique quelque chose d'après une recette. Sans recette, liste ce que quelqu'un peut fabriquer.
    .actor = Qui fabrique ; pour la liste, par défaut le groupe.
    .recipe = Ce qui est fabriqué.
    .bench = Les établis disponibles désormais ; ou tous, ou aucun.
    .all = Liste toutes les recettes, avec ce qui manque.
    .assist = Qui aide.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.
examples-help-craft =
    donner ada ferraille courante 4, ferraille peu courante 2
    fabriquer ada
    fabriquer ada stimpak
    fabriquer ada +tout
verb-spoil = abîmer
help-spoil = Casse un objet, use une arme, ou vide un réacteur à fusion.
    .actor = À qui est l'objet.
    .item = L'arme, l'armure ou l'objet.
    .wear = Les DC, les PV d'une pièce ou les charges perdus.
examples-help-spoil =
    abîmer ada pistolet_de_fortune usure=1
    abîmer ada pistolet_de_fortune
verb-overhaul = réviser
help-overhaul = Répare un objet cassé ou usé, ou une pièce d'armure assistée.
    .actor = À qui est l'objet.
    .item = L'arme, l'armure ou l'objet.
    .by = Qui fait le travail, si c'est quelqu'un d'autre.
    .bench = Les établis disponibles désormais ; ou tous, ou aucun.
    .spare = Désosse un second exemplaire pour les matériaux.
    .makeshift = Bricolage : ne consomme aucun matériau.
    .hours = Les heures de travail sur une armure assistée, sans test.
    .kit = Utilise un kit de réparation sur une armure assistée, sans test.
    .assist = Qui aide.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.
examples-help-overhaul =
    abîmer ada pistolet_de_fortune
    donner ada ferraille courante
    réviser ada pistolet_de_fortune par=juno
verb-activate = enclencher
help-activate = Met en marche un outil, un module de robot ou un système d'armure assistée qui a un interrupteur.
    .actor = À qui il est.
    .system = Lequel, s'il y en a plusieurs.
    .off = L'arrête.
examples-help-activate =
    donner brick champ électrique
    enclencher brick champ électrique
    enclencher brick +éteindre
key-off = éteindre
key-rare = rare

verb-study = étudier
help-study = Lit un magazine, ou apprend une recette rare. Sans rien, liste les bonus que quelqu'un tire de ses lectures.
    .actor = Qui lit.
    .subject = Le magazine ou la recette.
    .rare = Pour 1 point de chance, c'est un livre rare : après une heure de lecture, il peut être assimilé.
    .spend = Utilise son bonus, quand vous l'appliquez vous-même.
    .learn = Assimile son bonus pour de bon, au niveau qui suit son usage.
examples-help-study =
    donner ada gâchette hebdo
    étudier ada gâchette hebdo
    attaquer ada charognard_1 utiliser=magazine
    étudier ada
key-bench = établi
key-wear = usure
key-spare = rechange
key-makeshift = de_fortune
key-hours = heures
key-kit = kit
key-spend = dépenser
key-learn = assimiler

## Noms

name-hardened = culasse trempée
name-rapid_receiver = culasse rapide
name-long_barrel = canon long
name-full_stock = crosse complète
name-suppressor = silencieux
name-bayonet = baïonnette
name-overcharger = surchargeur
name-serrated = lame dentelée
name-spiked = pointes
name-studded = clous
name-shadowed = teinture d'ombre
name-pocketed = poches
name-padded = rembourrage
name-insulated = doublure isolante
name-riveted = plaques rivetées
name-titanium = blindage en titane
name-servos = servomoteurs
name-tesla_coils = bobines Tesla
name-penetrator = culasse perforante
name-match_barrel = canon de précision
name-napalm = napalm
name-gamma_dish = parabole gamma
name-counterweight = contrepoids
name-arc_wiring = câblage à arc
name-woven_mesh = treillis tissé
name-laminate = stratifié
name-barbed_cowl = capot barbelé
name-piston_sleeve = manchon à piston
name-boost_skirt = jupe de poussée
name-dynamo_hood = coiffe dynamo
name-dynamo_sleeve = manchon dynamo
name-dynamo_cowl = capot dynamo
name-spotter_module = module de guetteur
name-arc_module = module à arc
name-standard_parts = pièces d'origine
name-robot_armour = armure de robot
name-own_arm = propre bras
name-moves_and_sprints = course enchaînée
name-barbs = dés de barbelés
name-pieces_a_die = pièces par dé
name-dish = parabole
name-fuel = carburant
name-suit_frame = châssis d'armure assistée
name-suit_core = réacteur à fusion
name-t45_head = casque T-45
name-t45_torso = torse T-45
name-t45_left_arm = bras gauche T-45
name-t45_right_arm = bras droit T-45
name-t45_left_leg = jambe gauche T-45
name-t45_right_leg = jambe droite T-45
name-trigger_time = Gâchette Hebdo
name-trigger_time_annual = Almanach de Gâchette Hebdo
name-shock_field = champ électrique
name-shrugs = ignore
name-ap_when_hurt = PA sur blessure
name-field = dés de champ
name-below = sous % de PV
name-needs = demande
name-tumbler_talk = Paroles de serrurier
name-splint_and_suture = Attelles et sutures
name-soft_soles = Semelles de velours
name-picklocks = rossignols
name-lantern = lanterne
name-workshop_case = mallette d'atelier
name-power_frame = exosquelette
name-sealed = étanche
name-chemistry = chimie
name-cooking = cuisine
name-receiver = culasse
name-capacitor = condensateur
name-barrel = canon
name-stock = crosse
name-sights = organes de visée
name-muzzle = bouche
name-material = matière
name-upgrade = amélioration
name-lining = doublure
name-plating = blindage
name-slot = emplacement
name-fits = va sur
name-accepts = accepte
name-prefix = préfixe
name-complexity = complexité
name-bench = établi
name-set_damage = dégâts fixés
name-grams_saved = grammes en moins
name-caps_saved = capsules en moins
name-frame_strength = force du châssis
name-rerolls = relances
name-ap_limit = limite de PA
name-resist = RD spéciale
name-thorns = dés de riposte
name-reminder = rappel
name-healing = PV en plus
name-purifies = purifie
name-learned = assimilé
name-lights = éclaire
name-edge = tranchant
name-fit = montage
name-craft = fabrication
name-overhaul = révision
name-change_core = changer de réacteur
