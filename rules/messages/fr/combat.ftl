## Aide : l'ordre d'un combat

group-actions = Actions
group-zones = Zones
help-combat = Commence un combat, avec tout le monde sauf précision, ou y met fin.
    .first = Qui joue le tour d'ouverture.
    .ties = Qui passe d'abord à initiative égale.
help-next = Termine ce tour et commence le suivant.
    .lucky = Qui joue ensuite, par Parfait timing.
    .buy = Les d20 achetés si un test contre la mort survient.
    .successes = Les réussites que le joueur y a obtenues.
option-next = Termine aussi le tour. +n en abrégé.
help-lucky = Parfait timing : dépense un point de chance pour jouer son tour maintenant.
help-join = Fait entrer des acteurs dans le combat, chacun à son initiative.
help-leave = Retire des acteurs du combat ; ils restent dans la partie.
help-round = Laisse passer des rounds hors combat : périls, tests contre la mort, hémorragies.
    .buy = Les d20 achetés pour chaque test contre la mort.
    .successes = Les réussites que le joueur y a obtenues.
help-death_test = Fait un test contre la mort. En combat, ils viennent d'eux-mêmes.
help-status = Montre tout le combat, ou l'état de chacun.
alias-status = situation
help-miss = Applique une attaque que le joueur a ratée : son action et ses munitions.
    .ammo = Les munitions en plus, si un tir raté les perd.
    .at = La localisation choisie.
option-earned = Les PA que le jet du joueur a rapportés.
option-move = S'y déplace d'abord : une zone, ou à portée de main de quelqu'un.
option-range = La portée de la cible, à la place de ce que disent les zones.

## Aide : les actions

help-aim = Vise, pour une relance à la prochaine attaque.
    .at = Qui est visé, pour les aptitudes concernées.
help-draw = Prend en main une arme ou un objet.
alias-draw = dégainer
help-interact = Consacre une action mineure à une chose simple, comme une porte.
help-move = Se déplace d'une zone au plus, ou à portée de main de quelqu'un.
    .cover = L'abri à l'arrivée ; par défaut, celui de la zone.
    .ap = Les PA que coûte le terrain, à la place de ce que disent les zones.
help-sprint = Court sur deux zones au plus, en action capitale.
    .cover = L'abri à l'arrivée ; par défaut, celui de la zone.
    .ap = Les PA que coûte le terrain, à la place de ce que disent les zones.
option-toward = Va aussi loin que possible si c'est trop loin.
option-prone = Se jette au sol à l'arrivée.
help-prone = Se jette au sol : gratuit après un déplacement, sinon c'en est un.
help-stand = Se relève ; c'est l'action de déplacement du tour.
alias-stand = debout
help-defend = Teste pour +1 en défense jusqu'au prochain tour ; utiliser=meilleure_défense en achète un autre.
help-rally = Teste à difficulté 0, pour gagner des PA.
    .skill = END + Survie par défaut ; for+athlétisme pour franchir un terrain.
help-assist = Réserve l'action capitale pour aider un allié avant le prochain tour.
help-ready = Réserve une action capitale pour un déclencheur. Quand il survient, tapez l'action avec son nom.
help-command = Fait accomplir une action capitale à un PNJ allié, aidé par qui donne l'ordre.
    .by = Qui donne l'ordre ; par défaut, celui dont c'est le tour.
help-pass = Ne fait rien de plus et termine le tour, d'un acteur ou de plusieurs.

## Aide : zones et ennemis

help-zones = Montre les zones, ou en ajoute une rangée, chacune voisine de la précédente.
    .clear = Retire d'abord toutes les zones et la météo.
alias-zones = carte
help-zone = Modifie une zone, ou en ajoute une à côté d'autres.
    .to = Ses voisines : cour, ou cour:2 par-delà un obstacle, ou -cour pour les séparer.
    .cover = L'abri qu'elle offre : des dés de combat, ou un nom comme gravats.
    .terrain = Les PA pour s'y déplacer, ou un nom comme marais.
    .sheltered = Elle protège de la pluie et des orages.
    .notes = Vos notes à son sujet.
    .remove = La retire.
option-storm = Il y a un orage radioactif.
help-place = Met des acteurs dans une zone, ou à portée de main de quelqu'un, sans coût ni piège.
    .cover = Leur abri ; par défaut, celui de la zone.
help-weather = Montre ou règle la lumière et la météo, avec ou sans zones.
    .clear = Retour au grand jour et au beau temps.
help-hazard = Frappe d'un péril des acteurs ou toute une zone. S'il dure, il reste dans la zone.
    .times = Multiplie les dés : les zones d'une chute.
    .remove = Le retire de la zone.
help-trap = Pose un piège dans une zone.
    .near = L'acteur ou l'objet voisin : venir à portée de main le déclenche.
    .by = Qui le pose. Son camp l'évite ; par défaut, les ennemis.
    .remove = Le désamorce.
help-spring = Un acteur déclenche un piège, avec le test pour l'éviter.
help-spawn = Ajoute des copies numérotées d'un profil, ou improvise des ennemis avec pv= ou sr=.
    .name = Un nom à la place de celui du profil.
    .zone = Où ils se trouvent.
    .cover = Leur abri ; par défaut, celui de la zone.
    .side = Leur camp.
    .hp = Leurs PV.
    .tn = Leur seuil de réussite, à tous les tests.
    .damage = Les dés de combat de leur arme.
    .defense = Leur défense.
    .dr = Leur RD balistique et énergétique.
    .initiative = Leur initiative.
    .xp = Ce que vaut chacun.
    .range = La portée optimale de leur arme. Sans elle, un ennemi improvisé se bat au corps à corps.
    .weapon = Une arme à utiliser, avec quelques munitions.
help-foes = Liste les profils que prend surgir, et les rencontres préparées.
    .profile = Des mots d'un nom, des mots-clés comme robot, ou une catégorie.
    .level = Un niveau, ou une plage comme 3-5.
help-encounter = Met en place une rencontre préparée et lance son combat, ou rappelle celle en cours.
    .file = Un fichier TOML, ou le nom d'un fichier de rules/encounters.
    .first = Qui joue le tour d'ouverture, ou aucun.
    .wait = La met en place sans lancer le combat.
help-reinforce = Fait venir les prochains renforts de la rencontre, ou une vague par son nom.

## Tours

prompt-combat = R{ $round } { $actor }, PA { $group }, MJ { $gm }
opening-turn = Tour d'ouverture
turn-of-another = Ce n'est pas le tour de { $actor } mais celui de { $current }
turn-goes-on = C'est toujours le tour de { $actor }.
turn-given-up = Cédé pour aider
not-fighting = { $actor } n'est pas en combat. Lancez-en un avec combat, ou tapez : rejoindre { WHO($id) }
none-fighting = Pas en combat : { $actors }. Pour retirer quelqu'un de la partie, utilisez retirer.
already-fighting = { $actor } est déjà dans le combat
combat-left = Hors du combat : { $actors }
lucky-mid-turn = { $actor } est en plein tour ; pour jouer juste après, tapez suivant timing={ WHO($id) }
foes-are-down = Plus aucun ennemi n'est debout. Pour finir, tapez : combat fin
round-in-combat = En combat, les rounds passent au fil des tours. Tapez suivant.
round-goes-by = Un round passe
ask-death-test = Test contre la mort, difficulté { $difficulty }. Entrée le lance, +1 achète un d20, un nombre donne les réussites :
death-test-misread = « { $word } » est illisible. Appuyez sur Entrée, ou tapez +2 pour acheter deux d20, ou 2 pour deux réussites.
needs-no-death-test = { $actor } n'agonise pas

## Actions

defend-more = Encore +1 en défense
defending = Défense { $defense } jusqu'à son prochain tour
rally-overflows = La réserve est pleine : { $ap } PA en moins
readied-taken = { $actor } accomplit l'action réservée : { $action }
readied-another = { $actor } a réservé une autre action : { $action }
will-assist = { $actor } se tient prêt à aider : ajoutez aide={ WHO($id) } au test d'un allié
assist-goes-on-test = Hors de son tour, un aide se nomme sur le test de l'allié : ajoutez-y aide={ WHO($id) }. À son tour, tapez aider seul.
assist-forfeits = { $actor } aide, et renonce d'avance à ceci : { $what }
too-stunned-to-assist = { $actor } perd son prochain tour, et ne peut donc pas le céder pour aider
cannot-assist = { $actor } a déjà agi ce round, sans avoir annoncé Aider
commands-npc = { $actor } donne un ordre à { $npc }
not-under-orders = { $actor } n'est pas un PNJ du camp de { $by } (fixer { WHO($id) } camp=…)
command-within-command = Un PNJ ne peut pas transmettre un ordre. Donnez-le directement à l'autre.
passes = ne fait rien

## Attaques et foules

attack-needs-two = Hors combat, nommez l'attaquant et la cible, par exemple : attaquer ada charognard_1
name-the-target = Nommez la cible, par exemple : toucher charognard_1 5
crowd-is-no-target = Un groupe nommé seul est celui qui attaque. Pour en attaquer un membre, tapez par exemple : attaquer { WHO($attacker) } { WHO($target) }
one-target-only = Un attaquant n'a qu'une cible. Nommez-en une seule, ou une zone.
no-enemy-standing = Aucun ennemi n'est debout. Nommez une cible, ou tapez : combat fin
zone-empty = Il n'y a personne à attaquer dans { $zone }. Nommez une autre zone, ou un acteur.
target-hidden = L'abri cache entièrement { $target }
crowd-attack = attaque { $target } : { $result }
hit-for = touché pour { $damage }
attack-called-off = se ravise
cannot-attack = ne peut pas attaquer
cannot-get-at = ne peut pas atteindre { $target }
closes-in = s'approche
gets-up = se relève
is-stunned = perd son tour
crowd-cannot-act = Plus de tour ce round pour { $actors }. Tapez état pour voir l'ordre.
crowd-comes-later = Plus tard dans ce round : { $actors }

## Déplacements

moves = se déplace
sprints = sprinte
crawls = rampe
move-to = vers { $zone }
move-near = à portée de main de { $other }
in-zone = dans { $zone }
actor-moves = { $actor } se déplace { $way }
ground-too-rough = Le terrain à franchir coûte { $needed } PA, et la réserve en a { $held } ; préparer for+athlétisme en rapporte
terrain-paid = Passage difficile : { $ap } PA
cover-now = Abri { $dice } DC
stands-up = { $actor } se relève
drops-prone = { $actor } se jette au sol
not-prone = { $actor } est déjà debout.
not-within-reach = { $actor } n'est pas à portée de main ; d'abord : déplacer { WHO($other) }
no-way-there = Aucun chemin ne mène de { $from } à { $to } (zone { $to } vers={ $from } en crée un)
too-far-to-move = C'est à { $distance } zones et cette action en couvre { $limit } ; +approcher fait une partie du chemin
cannot-move = { $actor } ne peut pas bouger
too-loaded-to-move = { $actor } porte trop de poids pour se déplacer
no-sprint-loaded = { $actor } porte trop de poids pour sprinter
no-sprint-injured = { $actor } a une blessure à la jambe et ne peut pas sprinter
no-sprint-prone = { $actor } est au sol et ne peut pas sprinter

## Zones, périls et pièges

no-zones = Il n'y a pas de zones. Pour en créer : zones rue,cour,toit
zones-stay = Les zones et la météo restent. Quand le groupe s'en va : zones +effacer
or-add-zone = { $error } Pour ajouter une zone, nommez ses voisines avec vers=.
too-many-zones = Un lieu compte au plus { $limit } zones. Retirez-en d'abord.
zone-terrain = terrain { $ap } PA
zone-past-obstacle = { $zone } ({ $ap } PA)
weather-is = Météo : { $weather }
weather-clear = dégagée
sight-hint = Si ce test dépend de la vue, ajoutez +vue pour l'obscurité ou la brume.
mark-needs-by = Une marque qui dure jusqu'au prochain tour de quelqu'un exige by = cet acteur.
mark-lasts-too-long = Une marque dure au plus un combat. Omettez lasts pour la garder jusqu'à unmark.
trap-met = Piège ! { $actor } tombe sur ceci : { $trap }
trap-spotted = Repéré à temps
trap-lies-here = Un piège est ici : { $trap }. Si l'on s'en approche : déclencher { WORD($id) } { WHO($actor) }
too-many-traps = Une zone compte au plus { $limit } pièges. Retirez-en d'abord.
no-such-trap-here = Ce piège n'est pas dans { $zone } : { $trap }. Tapez zones pour voir les pièges.
woken-outside-combat = Pour le combattre : combat premier={ WHO($id) }

## Ennemis et rencontres

foe-figures = { $hp } PV, initiative { $initiative }
foe-worth = niveau { $level }, { $xp } PE
foe-improvised = Aucun profil ne s'appelle { $name } : celui-ci est improvisé.
or-improvise = { $error } Tapez ennemis pour la liste, ou ajoutez pv= et sr= pour en improviser un.
foe-needs-profile = Il faut à ces ennemis un `profile = "..."`, ou un `name` avec `hp` ou `tn`.
foe-weapon-unknown = { $item } n'est pas une arme. Tapez matériel pour voir les armes.
foes-in-no-zone = Ils ne sont dans aucune zone : utilisez place, ou zone= la prochaine fois.
encounters-known = Rencontres : { $names }
no-encounter = Aucune rencontre n'est en cours. Nommez un fichier, ou l'une de celles-ci : { $names }
encounter-empty = Une rencontre demande au moins une entrée [[foes]] ou [[zones]].
encounter-loot = Butin : { $items }
loot-still-guarded = Des ennemis sont encore debout : le groupe n'a donc pas ce butin. S'il doit l'avoir, utilisez trouver.
still-to-come = À venir : { $squads }
squad-to-come = { $count } × { $name } { $when }
comes-in-round = au round { $round }
comes-on-call = sur « renforts { WHO($wave) } »
reinforcements = Des renforts !
no-reinforcements = Aucun renfort n'attend. Pour ajouter des ennemis, utilisez surgir.

## Situation

status-away = Hors de ce combat : { $count }
state-defense = Déf { $defense }
state-reach = à portée de main de { $actors }
state-aiming = vise
state-defending = se protège
state-assisting = va aider
state-readied = se tient prêt : { $what }
state-actions = actions prises : { $minor } min., { $major } cap.

## Noms et réglages

what-zone = zone
what-zone_or_actor = zone ou acteur
what-hazard = péril
what-trap = piège
what-trigger = déclencheur
what-profile = profil
what-encounter = rencontre
what-wave = vague
what-action = action
what-cover = abri
what-terrain = terrain
what-obstacles = obstacle
hook-move-zones = zones parcourues
hook-move-ap = PA pour le terrain
name-sprint = Sprinter
name-interact = Interagir
name-rally = Se préparer
name-ready = Se tenir prêt
name-assist = Aider
name-command = Donner un ordre à un PNJ
name-pass = Ne rien faire
name-avoid_trap = éviter un piège
name-terrain = terrain
name-obstacle = obstacle
name-sheltered = à couvert
name-falling_debris = chute de débris
name-fall = chute
name-fire = feu
name-raging_fire = brasier
name-electric_shock = choc électrique
name-toxic_splash = éclaboussure toxique
name-toxic_immersion = immersion toxique
name-irradiated_water = eau irradiée
name-irradiated_air = air irradié
name-radioactive_waste = déchets radioactifs
name-radiation_storm = orage radioactif
name-frag_mine = mine à fragmentation
name-flammable_gas = gaz inflammable
name-grenade_bouquet = bouquet de grenades
name-rigged_shotgun = fusil surprise
name-sentry_turret = tourelle de surveillance
name-foliage = feuillage
name-wood = bois
name-rubble = gravats
name-brick_wall = mur de briques
name-fence = grillage
name-concrete = béton
name-barricade = barricade
name-mud = boue
name-sand = sable
name-stairs = escalier
name-swamp = marais
name-steep_slope = pente raide
name-fast_water = eau vive
name-waist_high = hauteur de taille
name-short_jump = saut court
name-chest_high = hauteur de poitrine
name-running_jump = saut avec élan
name-overhead = plus grand que soi
name-long_jump = saut long
name-gun = arme à feu
name-claws = griffes
name-barb = dard
name-arm_laser = laser de bras
name-machine_gun = mitrailleuse
setting-move_zones = Le nombre de zones que couvre un déplacement.
setting-sprint_zones = Le nombre de zones que couvre un sprint.
setting-stand_up = L'action qu'il faut pour se relever. Avec une blessure à la jambe, elle est toujours capitale.
setting-assist_forfeits = Ce que l'on cède en aidant avant que son tour soit venu.
setting-defend_more_ap = Le prix en PA d'un +1 de plus en défense après Se protéger.
setting-foe_ammo = Les munitions qu'un ennemi reçoit avec une arme absente de son profil.
