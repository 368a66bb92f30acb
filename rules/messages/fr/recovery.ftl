### Les soins, les consommables, le repos, les modificateurs durables et le temps.

## Les noms

name-first_aid = Porter secours
name-recovery = test de récupération
name-poison_recovery = récupération d'un poison
name-disease_recovery = récupération d'une maladie
name-disease = maladie
name-stabilise = stabiliser
name-treat = traiter
name-extra_hp = PA
name-machine = machine
name-on_oneself = sur soi
name-hard_to_treat = difficile à traiter
name-medical_care = surveillance médicale
name-well_rested = Bien reposé
name-sleep = sommeil
name-cured = guéri
name-doses = doses
name-addiction = dépendance
name-restful = Reposante
name-light = Légère
name-heavy = Soutenue
name-safe = sûr
name-milestone = jalon
name-med_x = Med-X
name-psycho = Psycho
name-addictol = Addictol
name-dirty_water = eau sale
name-beer = bière
name-whiskey = whisky
name-cram = Cram
name-grilled_meat = viande grillée
what-consumable = consommable
what-step = étape
what-activity = activité
what-limit = attribut, compétence, action ou type de dégâts
hook-heal-rads = radiations retirées
hook-first_aid-choices = choix de Porter secours
hook-injury-difficulty = difficulté de traitement en plus
hook-item-duration = durée
hook-item-irradiation_dice = dés d'irradiation
hook-item-addiction_dice = dés de dépendance

## Les soins

stabilised = { $actor } est stable, sans connaissance
wakes = { $actor } reprend connaissance
rads-removed = { $actor } { $before } → { $after } rads, { $hp }/{ $max } PV
injury-treated = { $actor } : blessure traitée ({ $location })
injury-healed = { $actor } : blessure guérie ({ $location })
past-help = { $actor } est { $state } : plus rien à faire. Pour revenir dessus, tapez : fixer { WHO($id) } vie=stable
too-irradiated = Les radiations ont pris tous les PV maximum de { $actor } : retirez-en (RadAway ou soigner rads=N) avant de stabiliser.
nothing-to-treat = { $actor } n'a aucune blessure à traiter.
no-injury-there = { $actor } n'a pas de blessure à traiter à cet endroit ({ $location }). Choisissez parmi : { $others }.
stabilise-first = { $actor } est en train de mourir. Stabilisez d'abord, avec secourir ou stimpak.
not-dying = { $actor } n'est pas en train de mourir. Choisissez pv ou traiter.
needs-no-aid = { $actor } a tous ses PV et aucune blessure à traiter
ask-effect = { $choices }  Lequel ? (Entrée pour 1)
effect-hp = rendre des PV
effect-treat = traiter { $location }
ask-wake = Réveiller { $actor } pour { $ap } PA ? [o/N]
buy-hp = +{ $each } PV, il en manque encore { $missing }
buy-waking = Réveiller { $actor }
aid-with = { $actor } prépare : { $item }
too-hard-to-treat = { $location } : trop peu de réussites pour traiter cette blessure
hard-to-treat = Cette blessure est difficile à traiter : { $count } PA de moins
treats-nothing = { $item } ne traite pas les blessures et ne sert pas à Porter secours. Utilisez consommer.
not-a-machine = { $actor } n'est pas une machine. Utilisez secourir, ou tapez : fixer { WHO($id) } mots_clés=+robot
repair-needs-hours = Les réparations se comptent en heures entières. Donnez au moins 1h, ou utilisez secourir.
repairs = { $actor } travaille sur { $machine } pendant { $length }
heal-how-much = Dites combien, par exemple : soigner ada 3, ou soigner ada rads=2
waking-in-combat = En combat, un patient stable se réveille en regagnant des PV
nobody-to-wake = Aucun d'eux n'est stable et inconscient. Un mourant a besoin de secourir ou de stimpak.

## Les consommables

gives = { $giver } donne à { $actor } : { $item }
our-figures = (nos propres chiffres)
starred-are-ours = * Nos propres chiffres. Pour ceux de votre livre, voir docs/recovery.md.
only-for-machines = { $item } est pour les machines, et { $actor } n'en est pas une
not-for-machines = { $actor } est une machine, et ne tire rien de : { $item }
none-carried = { $actor } n'a pas de { $item }
no-meals-in-combat = On ne mange ni ne boit pendant un combat
drawn-first = Saisir { $item } a pris une action mineure. Ajoutez +en_main si c'était déjà en main.
who-helps = { $actor } est à terre : dites qui l'aide, en mettant son nom avant { WHO($id) }.
irradiation = Irradié { $faces } : { $count ->
        [0] sans effet
       *[other] radiations
    }
addiction-roll = Jet de dépendance { $faces } : { $count } sur les { $needed } Effets qui rendent dépendant
addiction-to = dépendance : { $item }
item-left = Il reste : { $item } ×{ $count }
item-hp = +{ $amount } PV
item-rads = -{ $amount } rads
item-treatment = ou traite une blessure ; stabilise
item-cures = guérit : { $what }
item-irradiated = irradié
item-addictive = addictif

## Le repos

rest-heading = Repos : { $length }, début { $date }
ask-day-and-place = Journée reposante, légère, modérée ou soutenue ? Ajoutez « sûr » pour un lit sûr et confortable. [{ $default }]
ask-day = Journée reposante, légère, modérée ou soutenue ? [{ $default }]
ask-place = Le lieu est-il sûr et confortable ? [o/N]
slept-lately = { $actor } ne peut dormir qu'une fois en { $hours } heures. Pour laisser passer la journée, tapez : temps { $wait }
too-many-patients = La Médecine de { $actor } ne suffit { $limit ->
        [0] pour aucun patient
        [one] que pour 1 patient
       *[other] que pour { $limit } patients
    }
further-injuries = { $ap } PA : { $count ->
        [one] 1 blessure de plus guérit
       *[other] { $count } blessures de plus guérissent
    }
too-short-to-sleep = Moins de { $hours } heures : ni PV, ni test de récupération.
rolled-malformed = « { $text } » est illisible. Donnez les réussites de chacun, par exemple : obtenues=ada:2,brick:0
successes-of-whom = Plusieurs dormeurs sont blessés. Dites à qui sont les réussites, par exemple : obtenues=ada:2,brick:0
pencil-heading = { $date }. À noter sur les fiches :
pencil-hp = { $before } → { $hp }/{ $max } PV
pencil-awake = a repris connaissance
pencil-healed = guérison : { $places }
pencil-injured = blessures restantes : { $places }
pencil-rads = { $before } → { $after } rads
pencil-luck = { $before } → { $after } Chance
pencil-ended = fin de : { $modifier }
pencil-cannot-sleep = { $state } : le repos n'y fait rien
pencil-machine = une machine : il faut la réparer, le repos n'y fait rien
cure-hint = Pour mettre fin à un modificateur, tapez : guérir { $actor }

## Les modificateurs durables

change-limited = { $change } en { $limits }
lasts-until-cured = jusqu'à guérison
lasts-until-sleep = jusqu'au prochain sommeil
lasts-minutes = pendant { $length }
lasts-period = { $period ->
        [turn] ce tour
        [next_turn] jusqu'à son prochain tour
        [next_turn_end] jusqu'à la fin de son prochain tour
        [round] ce round
        [combat] pour un combat
        [scene] cette scène
        [session] cette séance
       *[quest] cette quête
    }
lasts-periods = pendant { $count } × { $period }
limit-unfit = { $number } ne peut pas être limité à { $limit }. Retirez cette limite.
too-many-modifiers = Un acteur a au plus { $limit } modificateurs. Retirez-en avec : guérir { $actor }
modifier-name-too-long = Le nom d'un modificateur a au plus { $limit } caractères.
modifier-stray-word = « { $word } » ne va nulle part. Écrivez par exemple : modifier ada Fièvre +1 difficulté en INT pendant 3 rounds
lasts-needs-unit = Dites { $count } de quoi, par exemple : { $count }rounds ou { $count }h.
modifier-only-a-name = Il ne change aucun nombre. Pour monter un mod sur un objet, annulez et voyez : aide monter
modifier-changes-nothing = Dites ce qu'il change, par exemple : modifier ada Fièvre difficulté+1 sur=int
nothing-to-cure = Aucun modificateur ni état à retirer. Pour les blessures, voir secourir et repos.
cure-what = Dites lequel, ou tous : { $choices }.

## Le temps

group-time = Temps
clock-reads = Jour { $day }, { $time }
length-days = { $count ->
        [one] 1 jour
       *[other] { $count } jours
    }
length-hours = { $count } h
length-minutes = { $count } min
length-malformed = « { $text } » n'est pas une durée. Écrivez par exemple 8h, 45min, 1h30 ou 3j.
length-too-long = Cela dépasse la limite de { $limit } jours. Faites-le en plusieurs fois.
period-starts = { $period ->
        [session] Séance
        [quest] Quête
       *[scene] Scène
    } { $number }
period-ends = { $period ->
        [session] La séance
        [quest] La quête
       *[scene] La scène
    } est finie
already-over = La { $period } est déjà finie. Pour en commencer une autre, tapez : { LINE($command) }
combat-first = Un combat est en cours ; terminez-le d'abord avec : combat fin
milestone = Jalon
luck-refilled = Chacun a tous ses points de chance
pools-reset = PA : groupe { $group }, MJ { $gm }
no-trinket = { $actor } n'a pas de babiole_personnelle venant de son équipement de départ
trinket-used = { $actor } a déjà eu recours à sa babiole pendant cette quête
trinket-untracked = { $actor } regagne { $count } Chance
luck-full = { $actor } a tous ses points de chance : la babiole servira plus tard.

## L'aide

help-first_aid = Porter secours : rend des PV, stabilise ou traite une blessure. Un seul nom est celui du patient.
    .effect = pv, stabiliser, traiter ou la localisation d'une blessure ; par défaut, choisi après le jet.
    .ap = Les PA dépensés pour rendre plus de PV.
    .stimpak = Utilise aussi un Stimpak ; sur une machine, un kit de réparation.
    .with = Utilise aussi un autre traitement de ce genre.
option-wake = Paie pour réveiller le patient que l'on stabilise.
option-in_hand = L'objet est déjà en main.
help-stimpak = Donne un Stimpak, ou un kit de réparation à une machine, sans test. Un seul nom est celui du patient.
    .effect = pv, traiter ou la localisation d'une blessure.
help-consume = Prend ou donne une drogue, une nourriture ou une boisson. Un seul nom est celui de qui la prend.
    .effect = Pour un traitement : pv, traiter ou la localisation d'une blessure.
help-consumables = Liste les drogues, nourritures et boissons, avec leurs effets.
repair-not-items = Cette commande est pour les robots et les machines. Pour un objet, voyez : aide réviser
help-repair = Travaille sur un robot ou une machine, une heure sauf si vous donnez la durée. Pour un objet, voyez réviser.
help-heal = Rend des PV ou retire des radiations, sur votre décision. Stabilise un mourant.
    .rads = Les dégâts de radiation retirés, avant les PV.
help-wake = Réveille ceux qui sont stables, une fois le combat fini.
help-rest = Se repose, et liste ce qu'il faut noter. Par défaut, le groupe dort 8h.
    .length = Par exemple 2h, 8h ou 3j.
    .activity = L'activité de la journée, qui fixe la difficulté des tests de récupération.
    .safe = Le lieu est sûr et confortable : un long sommeil les laisse bien reposés.
    .carer = Qui assure la surveillance médicale, et aide aux tests de récupération.
    .patients = Ses patients ; par défaut, les plus blessés.
    .heal = Les localisations qui guérissent d'abord ; par défaut, les pires.
    .ap = Les PA que chacun dépense pour d'autres blessures ; par défaut, ceux de son test.
    .rolled = Les réussites obtenues par les joueurs : ada:2,brick:0.
help-recover = Teste END + Survie pour se remettre d'un poison ou d'une maladie.
    .d = La difficulté ; 1 par défaut.
    .carer = Qui assure la surveillance médicale, et aide.
    .rested = Le patient s'est reposé toute la journée sous cette surveillance.
help-modifier = Donne un modificateur durable de votre invention, ou liste ceux d'un acteur.
    .description = Un nom, et des changements comme difficulté+1, sr-1, défense+1, dc+1, rd+2, pv_max-3, for+1.
    .on = Le limite à certains attributs, compétences, actions ou types de dégâts : int,discrétion.
    .lasts = guéri (par défaut), sommeil, scène, combat, séance, quête, 3rounds, 4h…
    .by = Celui dont le prochain tour y met fin, si ce n'est pas le sien.
help-cure = Met fin à un modificateur durable, une dépendance ou un état.
    .name = Son nom, ou tous.
help-time = Affiche l'horloge du jeu, ou fait passer le temps.
    .length = Une durée comme 2h30, ou une heure comme 18:00.
help-scene = Commence la scène suivante, ce qui met fin à tout ce qui durait une scène.
    .step = début (par défaut) ou fin.
help-session = Commence ou termine une séance de jeu.
    .step = début (par défaut) ou fin.
help-quest = Commence une quête, ce qui rend la chance et réinitialise les réserves de PA. Un jalon rend la chance.
    .step = début (par défaut), jalon ou fin.
    .players = Le nombre de joueurs ; par défaut, un par personnage joueur.
help-trinket = Un moment avec sa babiole personnelle : 1 point de chance, une fois par quête.
alias-first_aid = secours
alias-consume = manger, boire, dose
alias-rest = dormir
alias-time = heure, horloge
alias-stabilise = stabilise
alias-cured = guérison
alias-difficulty = difficulté
word-healer = SOIGNANT
word-giver = DONNEUR
word-patient = PATIENT
word-effect = EFFET
word-worker = RÉPARATEUR
word-machine = MACHINE
word-length = DURÉE
word-hp = PV
word-description = DESCRIPTION
word-step = ÉTAPE
word-title = TITRE
word-searcher = QUI
word-suspect = SUSPECT
alias-moderate = modérée

## Les réglages

setting-stimpak_hp = Les PV que rend un Stimpak ou un kit de réparation de robot.
setting-first_aid_hp_per_ap = Les PV que chaque PA ajoute à Porter secours.
setting-stimpak_hp_per_ap = Les PV que chaque PA ajoute à Porter secours avec un Stimpak.
setting-stabilise_hp = Les PV d'un patient qui vient d'être stabilisé.
setting-wake_ap = Les PA qu'il faut pour réveiller un patient en le stabilisant.
setting-self_aid_difficulty = La difficulté ajoutée à Porter secours sur soi-même.
setting-machine_aid_difficulty = La difficulté de Porter secours sur une machine, avant ses blessures.
setting-repair_hp_per_rank = Les PV que rend une heure de travail sur une machine, par rang de Réparation.
setting-repair_injuries = Le nombre de blessures traitées qu'efface une heure de travail sur une machine.
setting-draw_chems = Si, en combat, saisir une drogue qui n'est pas en main demande une action mineure.
setting-radaway_rads = Les dégâts de radiation que retire le RadAway. Ce chiffre est le nôtre.
setting-irradiation_dice = Les dés de combat lancés pour une nourriture ou une boisson irradiée.
setting-irradiation_rads = Les dégâts de radiation de chaque Effet sur ces dés.
setting-addiction = Si les drogues et boissons addictives demandent un jet de dépendance.
setting-addiction_dice = Les dés de combat d'un jet de dépendance, par dose de ce produit prise dans la séance.
setting-sleep_hours = Les heures de sommeil qui rendent tous les PV et permettent un test de récupération.
setting-well_rested_hours = Les heures de sommeil, en un lieu sûr et confortable, qu'il faut pour être bien reposé.
setting-well_rested_hp = Les PV maximum que l'on gagne à être bien reposé.
setting-hours_between_sleeps = Les heures entre les débuts de deux sommeils ; 0 si vous ne tenez pas l'horloge.
setting-sleep_ends_scene = Si le coucher met fin à la scène.
setting-usual_activity = L'activité supposée d'une journée sans combat, sauf avis contraire.
setting-restful_day_difficulty = La difficulté du test de récupération après une journée sans effort.
setting-light_day_difficulty = La difficulté du test de récupération après un court trajet ou l'équivalent.
setting-moderate_day_difficulty = La difficulté du test de récupération après une journée de voyage.
setting-heavy_day_difficulty = La difficulté du test de récupération après une journée de combat.
setting-untreated_complication_range = Ce que chaque blessure non traitée ajoute à la marge de complication du test de récupération.
setting-extra_injury_ap = Les PA qui guérissent une blessure de plus lors d'un test de récupération.
setting-patients_per_rank = Le nombre de patients qu'un soignant peut suivre, par rang de Médecine.
setting-care_bonus = La difficulté qu'un jour de repos sous surveillance retire aux tests contre le poison ou la maladie.
setting-care_bonus_on_injuries = Si cela aide aussi le test de récupération des blessures.
setting-first_hour = L'heure que marque l'horloge au début de la partie.
setting-gm_ap_per_player = Les PA du MJ au début d'une quête, par joueur.
setting-quest_group_ap = Les PA du groupe au début d'une quête.
setting-trinket_luck = Les points de chance que rend une babiole personnelle.
setting-trinket_uses = Le nombre d'utilisations d'une babiole personnelle par quête.
