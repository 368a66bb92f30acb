### Le système 3d6.

## Tests

in3d6-margin = marge { $margin }
in3d6-double-one = double 1
in3d6-triple-one = triple 1
in3d6-triple-six = triple 6
in3d6-rerolled-one = 1 à la relance
in3d6-level-catastrophic = échec catastrophique
in3d6-level-failure = échec
in3d6-level-normal = réussite
in3d6-level-excellent = réussite excellente
in3d6-level-exceptional = réussite exceptionnelle
in3d6-level-heroic = réussite héroïque
in3d6-ask-reroll = { $actor } a [{ $faces }]. Relancer quel dé ?
in3d6-ask-reroll-failing = { $actor } a [{ $faces }], ce qui ne suffit pas. Relancer quel dé ?
in3d6-task-done = Tâche accomplie : { $points } points sur { $need }, à l'essai { $attempts }.
in3d6-task-open = Tâche inachevée : { $points } points sur { $need } après l'essai { $attempts }. `acquis={ $points }` la poursuit.
in3d6-task-ruined = La tâche échoue à l'essai { $attempts }.
in3d6-test-pain = test de douleur
in3d6-test-neck = test pour reprendre connaissance
in3d6-test-chest = test contre le coma
in3d6-test-death = test de mort
in3d6-test-radiation = test de radiation
in3d6-test-coma = test de sortie du coma
in3d6-test-what = Précisez ce qui est testé, comme dans `test { WHO($id) } mêlée` ou `test { WHO($id) } compétence=4`.
in3d6-one-of-each = « { $word } » en dit trop. Un test prend au plus une compétence et une caractéristique, comme `force+mêlée`.
in3d6-too-many-dice = `uns=` et `six=` font plus de trois dés.
in3d6-needs-need = `essais=` et `acquis=` servent à un test cumulatif. Ajoutez son objectif, comme `objectif=5`.

## Rounds

in3d6-turn = { $actor }, { $left } pact
in3d6-delays = { $actor } retarde, et interviendra par n'importe quelle action.
in3d6-resumes = { $actor } intervient, avec { $left } pact.
in3d6-all-delaying = Tous ceux qui restent retardent : { $actor } doit agir, ou passer avec `suivant`.
in3d6-ap-short = cela coûte { $cost } pact, et { $actor } en a { $left }
in3d6-paralysed = { $actor } souffre de paralysie : { $part }
in3d6-limb-unusable = { $actor } ne peut pas se servir de la zone { $zone } ; `membres=` désigne d'autres membres
in3d6-pain-stops = La douleur arrête { $actor }.

## Attaques et blessures

in3d6-attack = { $title } : défense { $defence }
in3d6-spot-joint = { $number }A articulation, { $name }
in3d6-spot-heart = cœur
in3d6-no-joint = La zone { $zone } n'a pas d'articulation.
in3d6-ask-shift = Touche : { $spot } ; crans : { $steps }. À portée : { $others }.
    { "  " }Décaler, ou Entrée pour la puissance ?
in3d6-shifted = Décalé depuis { $from } ; crans dépensés : { $steps }.
in3d6-shift-too-far = « { $wish } » est hors d'atteinte depuis { $from } ; crans, tous en puissance : { $steps }.
in3d6-blow = { $spot } : puissance { $power } × { $multiplier } = { $damage }, { $result }
in3d6-blow-stopped = { $spot } : puissance { $power }, { $result }
in3d6-result-none = sans effet
in3d6-result-bruise = contusion
in3d6-result-light = blessure légère
in3d6-result-serious = blessure grave
in3d6-result-fatal = blessure fatale
in3d6-result-killed = tué net
in3d6-stacks = Avec la blessure déjà présente : { $wound }.
in3d6-breath = { $actor } : souffle { $before } → { $after }/{ $max }
in3d6-blacks-out = { $actor } n'a plus de souffle et perd connaissance.
in3d6-breathes = { $actor } a assez de souffle pour reprendre connaissance.
in3d6-knocked-out = { $actor } perd connaissance jusqu'à des soins, ou à un test de Constitution réussi.
in3d6-coma = { $actor } est dans le coma.
in3d6-haemorrhage = Hémorragie : elle coûte du souffle à chaque round, jusqu'à ce que `traiter` l'arrête.
in3d6-fractured = La zone { $zone } est fracturée et inutilisable.
in3d6-severed = La zone { $zone } est tranchée.
in3d6-sterile = { $actor } est stérile pour toujours.
in3d6-ear-lost = { $actor } perd une oreille.
in3d6-eye-lost = { $actor } perd un œil.
in3d6-voice-lost = { $actor } perd la voix pour toujours.
in3d6-voice-lost-temporary = { $actor } perd la voix jusqu'à la guérison.
in3d6-loss-permanent = { $what } { $before } → { $after }, pour toujours
in3d6-loss-temporary = { $what } { $before } → { $after }, jusqu'à la guérison
in3d6-irradiation = { $actor } : irradiation { $before } → { $after }
in3d6-dies = { $actor } meurt.
in3d6-dies-heart = Le cœur est touché : { $actor } meurt.
in3d6-dies-stacked = La zone avait déjà une blessure fatale : { $actor } meurt.
in3d6-dies-constitution = { $actor } n'a plus de Constitution et meurt.
in3d6-dies-bleeding = { $actor } se vide de son sang et meurt.
in3d6-dies-coma = { $actor } meurt dans son coma.

## Soins

in3d6-stabilised = L'état de { $actor } est stabilisé.
in3d6-healed = { $actor } : la zone { $zone } est guérie.
in3d6-coma-ends = { $actor } sort du coma.
in3d6-nothing-to-treat = { $actor } ne saigne pas. Les blessures guérissent avec le temps (`temps 7j`), ou d'un coup avec `soigner { WHO($id) }`.
in3d6-no-coma = { $actor } n'est pas dans le coma.
in3d6-needs-master = il faut à { $actor } { $score } en Médecine et chirurgie, ou `+équipement`
in3d6-tried-today = cela a déjà été tenté pour { $actor } aujourd'hui

## Fiches

in3d6-summary = Souffle { $breath }/{ $max_breath }, défense { $defence }, réaction { $reaction }, malus de blessure { $wound_penalty }
in3d6-weapon = { $skill }, puissance { $power }, { $type }, { $cost } pact
in3d6-weapon-strength = { $skill }, puissance { $power } + Force, { $type }, { $cost } pact
in3d6-ap = { $ap } pact
in3d6-status-breath = souffle { $breath }/{ $max_breath }
in3d6-status-defence = défense { $defence }
in3d6-status-wounds = blessures -{ $wound_penalty }
in3d6-state-coma = dans le coma
in3d6-state-unconscious = sans connaissance
in3d6-state-machines = sous machines
in3d6-state-haemorrhages = { $count ->
        [one] hémorragie
       *[other] { $count } hémorragies
    }
in3d6-state-irradiation = irradiation { $count }
in3d6-state-ears = { $count ->
        [one] une oreille perdue
       *[other] deux oreilles perdues
    }
in3d6-state-eyes = { $count ->
        [one] un œil perdu
       *[other] deux yeux perdus
    }
in3d6-state-mute = sans voix
in3d6-state-sterile = stérile
in3d6-state-paralysed = paralysie : { $part }
in3d6-state-fractured = fracture
in3d6-state-painful = douleur
in3d6-label-vegetative = légume
in3d6-label-puny = chétif
in3d6-label-frail = fragile
in3d6-label-weak = faible
in3d6-label-average = moyen
in3d6-label-superior = supérieur
in3d6-label-strong = fort
in3d6-label-exceptional = exceptionnel
in3d6-label-colossal = colossal
in3d6-label-superhuman = surhumain

## Simulation

result-catastrophic = { in3d6-level-catastrophic }
result-excellent = { in3d6-level-excellent }
result-exceptional = { in3d6-level-exceptional }
result-heroic = { in3d6-level-heroic }
result-breath_lost = souffle perdu
tactics-3d6-ignores = attaquer tant qu'il reste des pact, tous les crans en puissance ; le groupe vise l'adversaire le plus essoufflé, les adversaires choisissent au hasard. Qui a 2 pact et une compétence de 2 esquive ou pare. On soigne les assommés, et ceux qui saignent au quart de leur souffle. Elle ignore la portée, les déplacements, dégainer, recharger, décaler, retarder et la fuite. Le 3d6 ne compte pas les munitions, et n'a ni Chance ni Stimpaks. Le compte s'arrête quand un camp est à terre : ceux qui saignent peuvent encore mourir.

## Les nombres qu'explique `why`

hook-3d6-bonus = ajouté aux dés
hook-3d6-difficulty = difficulté
hook-3d6-initiative = initiative
hook-3d6-cost = coût en pact
hook-3d6-defence = défense
hook-3d6-power = puissance nette
hook-3d6-damage = dégâts
hook-3d6-breath_loss = souffle perdu

## Noms

name-constitution = Constitution vitale
name-instinct = Instinct
name-intellect = Facultés intellectuelles
name-mental_strength = Force mentale
name-appearance = Apparence
name-medicine_and_surgery = Médecine et chirurgie
name-listen = Écouter
name-observe = Observer
name-initiative_science = Science de l'initiative
name-childish = enfantin
name-average = moyen
name-hard = difficile
name-competent = compétent
name-expert = expert
name-master = maître
name-grand_master = grand maître
name-weak = faible
name-strong = fort
name-slashing = tranchant
name-club = gourdin
name-chain_mail = cotte de mailles
name-right_belly = ventre droit
name-left_belly = ventre gauche
name-left_lower_leg = bas de la jambe gauche
name-right_lower_leg = bas de la jambe droite
name-heart = cœur
name-whole_body = corps entier
name-skill = compétence
name-reaction = réaction
name-techniques = techniques
name-steps = des crans
name-pain = douleur
name-lost_senses = sens perdus
name-worthless_ones = pour les 1
name-tag_skill = atout
name-reload = Recharger
name-if_failing = si échec
name-always = toujours
