### Probabilités, comparaisons et combats simulés.

alias-odds = chances, probabilites
alias-compare = comparer
alias-simulate = simuler

help-odds = Donne les probabilités de n'importe quelle commande, sans rien changer.
    .command = La commande. Une plage comme d=1..5 donne un tableau.
    .rule = Comme si cette règle était active. ACTEUR:APTITUDE donne une aptitude à quelqu'un.
    .after = Comme si cette commande, entre guillemets, était venue avant.
    .system = Comme si ce système était en jeu.
help-compare = Donne les probabilités de deux variantes côte à côte, sans rien changer.
    .command = Une commande, puis `vs` et d'autres options ou une autre commande.
    .rule = Sans cette règle ou aptitude, puis avec. ACTEUR:APTITUDE dit pour qui.
    .after = En l'état, puis après cette commande, entre guillemets.
    .system = Le système de la seconde variante.
    .policy = Sans cette consigne, puis avec.
help-simulate = Joue le combat jusqu'au bout de nombreuses fois, sans rien changer.
    .encounter = Une rencontre à opposer au groupe ; par défaut, le combat en cours.
    .runs = Combien de fois ; par défaut, ce qui prend quelques secondes.
    .rule = Sans cette règle ou aptitude, puis avec. ACTEUR:APTITUDE dit pour qui.
    .after = En l'état, puis après cette commande, entre guillemets.
    .system = Dans le système en jeu, puis dans celui-ci.
    .tactics = Un fichier de scripts/tactics/ qui joue les deux camps.
    .wave = Des vagues présentes dès le début, au lieu d'attendre votre appel.
    .run = Montre ce seul combat, coup par coup.
    .rounds = Le round après lequel un combat est interrompu ; 50 par défaut.
    .seed = D'autres dés.
    .cores = Combien de cœurs utiliser ; tous par défaut.
option-policy = La consigne pour prendre les options, par exemple chance_si_échec.
option-chart = Le champ du résultat à tracer.
option-svg = Écrit le graphique dans une image.
option-csv = Écrit les chiffres pour un tableur.
option-runs = Simule autant de jets au lieu de calculer les probabilités.
handle-expired = Ceci appartient à un gestionnaire qui a pris fin. Lisez-y ce qu'il vous faut, et gardez-le dans ctx.state.
what-policy = consigne
what-tactics = tactique

## Probabilités

odds-exact = Calcul exact.
odds-simulated = Simulation, et non calcul exact : { $runs } jets ; ± est un intervalle à 95 %.
odds-refused = Sur { $chance } des jets, `{ LINE($command) }` est refusé, et ils ne comptent dans aucun chiffre : { $reason }
odds-always-refused = `{ LINE($command) }` est refusé : { $reason }
odds-aim-unused = La relance gratuite de Viser n'est pas comptée. Pour la compter, ajoutez utiliser=viser.
odds-of-no-roll = `{ LINE($command) }` n'a pas de probabilités. Donnez une commande qui lance des dés, comme : probas lancer 3d6
odds-of-nothing = Cette commande ne donne ni nombre ni oui ou non : elle n'a pas de probabilités.
odds-written = Écrit : { $file }
odds-file-in-the-way = { $file } existe déjà, et ne contient pas de probabilités. Choisissez un autre nom.
sweep-too-big = Un tableau prend au plus { $ranges } plages, et { $points } cases en tout. Raccourcissez une plage.
compare-needs-two = Dites à quoi comparer : ajoutez règle=NOM, ou `vs` et ce qui change, comme : comparer attaquer ada charognard_1 vs sur=tête
compare-one-range = Une comparaison prend une seule plage, de même longueur des deux côtés, comme d=1..5.
compare-difference = B − A
chart-chance = chances
chart-or-more = ou plus

what-if-with = avec { $rules }
what-if-without = sans { $rules }
what-if-in = en { $system }
what-if-after = après `{ LINE($command) }`
what-if-as-it-is = en l'état
what-if-rolls = `{ LINE($command) }` lance des dés, et après= n'en suivrait qu'un seul résultat. Donnez-les avec faces=.
what-if-is-a-system = { $system } est un système. Utilisez système={ $system }.
what-if-not-a-perk = Seuls une aptitude ou un trait se donnent à quelqu'un. Utilisez règle={ WORD($rule) } tout court.
what-if-given = { $name } va à { $actor }. Pour la donner à quelqu'un d'autre : règle=NOM:{ WORD($rule) }
what-if-nobody-holds = Personne ici n'a { $name }. Dites qui doit l'avoir, comme règle=NOM:{ WORD($rule) }.

figure-mean = { $field } en moyenne
figure-refused = refus
figure-injury = blessure
figure-complication = complication
result-passed = réussite
result-hit = touche
result-dealt = dégâts
result-down = hors de combat
result-total = total
result-successes = réussites
result-margin = marge
result-effects = Effets
result-ap = PA
result-roll = jet
result-row = ligne
result-hp = PV
result-injuries = blessures
result-complications = complications
result-critical = critique
result-ammo = munitions
result-luck = Chance
result-stimpaks = Stimpaks

summary-luck_on_failure = Un point de Chance relance un d20 en cas d'échec.
summary-luck_until_passed = La Chance relance un d20 après l'autre jusqu'à la réussite du test.
summary-luck_for_damage = Un point de Chance relance un d20 si l'attaque rate, et un autre les dés de dégâts vierges.

## Simulation

simulate-victory = victoire
simulate-defeat = défaite
simulate-undecided = interrompu
simulate-rounds = rounds
simulate-down = tombe
simulate-dead = meurt
simulate-party = Groupe
simulate-stop = Ctrl-C arrête
simulate-method = { $runs } combats, graine { $seed } ; ± est un intervalle à 95 %. Pour en suivre un, ajoutez numéro={ $run }.
simulate-tactics = Tactique ({ $file }) : { $ignores }
simulate-fewer = { $runs } combats, pour répondre en quelques secondes. Pour plus de précision, ajoutez simulations={ $more }.
simulate-one = Combat { $run }, graine { $seed } : { $ending } au round { $rounds }.
simulate-in-run = Au combat { $run } :
simulate-interrupted = Arrêt après { $runs } combats sur { $wanted }.
simulate-cut-off =
    { $count ->
        [one] 1 combat a été interrompu, indécis
       *[other] { $count } combats ont été interrompus, indécis
    } après { $rounds } rounds.
simulate-idle = Dans { $share } des tours, les règles ont refusé tout ce que la tactique a tenté, par exemple : { $reason }
simulate-does-nothing = Ne fait rien. { $reason }
simulate-sketchy = { $names } : les attributs absents de la fiche valent ici { $value }, et les compétences 0. Pour une réponse juste, donnez ceux qui servent au combat : fixer { WHO($id) } agilité=7 armes_légères=2
simulate-unarmed = { $names } : combat à mains nues, faute d'arme sur la fiche. Pour en donner une : arme { WHO($id) } pistolet dégâts=4
simulate-waves-left-out = Les adversaires qui attendent votre appel sont omis. Pour qu'ils soient là dès le début, ajoutez vague={ WHO($waves) }.
simulate-needs-party = Un combat demande quelqu'un du groupe. Ajoutez un personnage avec nouveau ou créer.
simulate-needs-foes = Un combat demande un adversaire debout. Ajoutez-en avec surgir, ou nommez une rencontre : simuler FICHIER
simulate-system-unfit = Pour être simulé, { $system } doit avoir les commandes `combat`, `next` et `status`, et `standing` dans le résultat de `status`. Voir docs/tactics.md.
fight-standing-up = debout
fight-standing-down = à terre
fight-standing-dead = mort
tactics-need-turn = Une tactique doit avoir une fonction qui joue un tour : turn = function(ctx) ... end
tactics-unstated = elle ne dit pas ce qu'elle ignore. Ajoutez : ignores = "..."
tactics-basic-ignores = une attaque simple par tour ; le groupe prend les adversaires dans l'ordre, ceux-ci choisissent au hasard. Elle ignore les points, les défenses, les autres actions, les déplacements, les soins et la reddition. Le compte s'arrête quand un camp est à terre.
tactics-2d20-ignores = viser, puis attaquer l'ennemi le plus proche en achetant un d20 ; la Chance sur un test raté, si elle est comptée ici ; des Stimpaks pour les mourants et au tiers des PV. Le groupe accepte les propositions de ses aptitudes qui ne coûtent rien ou de la Chance (une relance seulement après un mauvais jet), et les drogues utiles au combat s'il est en infériorité ou à la moitié des PV. Les ennemis usent de leurs capacités. Qui ne peut pas attaquer s'approche, ou cherche les PA pour le faire. Elle ignore la mise à l'abri, les grenades, les tirs ciblés, les actions et dés de dégâts en plus, les aptitudes qui coûtent des PA, les premiers soins et la fuite. Le compte s'arrête quand un camp est à terre : les mourants peuvent encore mourir.
