### Le système d6.

## Codes et fiches

d6-code-malformed = « { $code } » n'est pas un Code-Dé. Écrivez les dés, D, puis les pips, comme 3D ou 3D+2 ; { $limit } dés au plus.
d6-wants-code = un Code-Dé entre guillemets, comme "3D+2"
d6-wants-armour = "light", "heavy" ou un Code-Dé entre guillemets
d6-wants-damage = un Code-Dé comme "4D", ou "strength+1D"
d6-parent-missing = La fiche de { $actor } ne donne pas l'Attribut dont dépend { $skill }. Ajoutez-le sous [systems.d6.parents], parmi { $attributes }.
d6-under-attribute = C'est moins que son Attribut : la Compétence, non-maîtrisée, est donc lancée à { $code }.
d6-not-a-skill = « { $name } » ne peut pas être le nom d'une Compétence, et seule une Compétence a un parent=.
d6-who = Dites qui, comme : test ada discrétion, ou attaquer ada charognard_1. Un Code-Dé seul suffit aussi : test 3D+2 d=15
d6-money = argent { $money }
d6-move = déplacement { $metres } m
d6-weapon = dégâts, avec { $skill }
d6-armour = Armure
d6-equipment = Équipement

## Points

d6-points = PP { $cp }, PD { $fp }
d6-points-spent =
    { $actor } dépense { $kind ->
        [cp] un Point de Personnage
       *[fp] un Point de Destin
    } : reste { $left }
d6-points-short =
    { $actor } a { $left } { $kind ->
        [cp] PP
       *[fp] PD
    }. Pour changer cela : points { $id } { $kind }=N
d6-both-points = Un jet prend un Point de Personnage ou un Point de Destin, pas les deux. Donnez +pp ou +pd.
d6-too-many-cp = Le maximum de Points de Personnage par jet est { $limit }. Le réglage pp_max_par_jet le change.
d6-fate-regained = { $actor } regagne { $regained } PD, et en a { $left }.
d6-fate-unspent = { $actor } a dépensé { $count } PD dans cette partie. `destin` en donne la liste.
d6-fate-none = Personne n'a dépensé de Point de Destin dans cette partie.

## Jets

d6-heading = { $title } : ND { $dn }
d6-line = { $title } : { $rest }
d6-dn = ND { $dn }
d6-wild = Dé Libre { $faces }
d6-rolled = { $dice } = { $total }
d6-cancelled = { $dice } = { $total }, échec critique (le 1 annule le meilleur dé)
d6-complicated = { $dice } = { $total }, échec critique (un incident)
d6-announced = { $total } annoncé
d6-announced-critical = { $total } annoncé, échec critique
d6-no-dice = plus aucun dé
d6-ask-wild-one = { $dice } : que fait le 1 ?
d6-wild-needs-total = dé_libre= accompagne un total= annoncé. Pour donner les dés eux-mêmes, utilisez faces=.
d6-success =
    { $degree ->
        [minimal] réussite minimale
        [normal] réussite normale
        [solid] belle réussite
        [superior] réussite de haut niveau
        [spectacular] réussite spectaculaire
        [memorable] réussite mémorable
       *[other] réussite ({ $degree })
    }, de { $by }
d6-failure =
    { $degree ->
        [minimal] échec minimal
        [normal] échec normal
        [solid] bel échec
        [severe] grand échec
        [spectacular] échec spectaculaire
        [memorable] échec mémorable
       *[other] échec ({ $degree })
    }, de { $by }
d6-pending = indécis ; le temps passe, et on relance
d6-handicap = moins des modificateurs de { $modifiers } = { $total }
d6-tie = égalité : les deux relancent
d6-nobody-wins = personne ne gagne
d6-wins = { $winner } gagne : { $verdict }
d6-combined = les compétences secondaires font passer le ND de { $before } à { $after }
d6-modifier-range = { $modifier } vaut de { $from } à { $to }. Pour un autre nombre, utilisez mod=.
d6-modifiers-clash = Un jet ne peut pas prendre à la fois { $first } et { $second }. Gardez-en un.
d6-prepare-and-rush = On ne peut pas à la fois se préparer et se dépêcher. Gardez préparer= ou hâte=.
d6-secondary-malformed = « { $word } » : écrivez la compétence secondaire et son ND, comme recherche:10, ou recherche:10:15 si le joueur a fait 15.
d6-too-many-secondary = Un jet prend { $limit } compétences secondaires au plus.
d6-vs-needs-skill = Dites ce que lance l'adversaire, comme contre={ WHO($id) }:recherche.
d6-vs-has-no-dn = Un jet en opposition n'a pas de ND. Utilisez mod= et mod_adverse= au lieu de d= ; secondaires= demande +statique.
d6-vs-missing = Nommez aussi l'adversaire, comme contre=charognard_1 ou contre=3D+1.
d6-static-player = { $actor } est un PJ, et lance les dés

## Rounds

d6-order = Ordre : { $actors }
d6-nobody-able = Personne ne peut agir. `combat fin` termine le combat.
d6-last-chance = { $actor } a attendu, et doit agir maintenant ou perdre son tour.
d6-waits = { $actor } attend. Pour intervenir après un tour : suivant { WHO($id) }
d6-waiting = en attente
d6-actions-left = actions restantes : { $count }
d6-reserve = défenses restantes : { $count }
d6-declares = { $actor } : { $count } en tout ce round, donc -{ $dice }D à chaque jet
d6-moves =
    { $actor } se déplace de { $metres } m : { $count ->
        [0] une action gratuite
        [one] 1 action
       *[other] { $count } actions
    }
d6-cannot-act = { $actor } est { $wound }, et ne peut pas agir
d6-not-fighting = { $actor } n'est pas dans le combat. Pour l'y faire entrer : combat { WHO($id) }
d6-not-their-turn = Ce n'est pas le tour de { $actor }. `suivant` termine celui-ci
d6-already-declared = { $actor } a déjà déclaré ses actions. `annuler` revient en arrière, et `suivant` termine le tour
d6-no-action-left = { $actor } n'a plus assez d'actions. On en déclare plusieurs avant la première, avec `déclarer 2` ou actions=2 ; `suivant` termine le tour
d6-no-defence-left = { $actor } n'a pas de défense en réserve. On en garde une à son tour, comme `déclarer 1 réserve=1`
d6-not-waiting = { $actor } n'est pas en attente. `suivant` seul suit l'ordre.
d6-worst-first = Parmi ceux qui attendent, la pire initiative agit d'abord : { $actor }
d6-nobody-to-wait-for = { $actor } n'a plus personne à attendre. Il faut agir, ou perdre le tour avec `suivant`.
d6-order-too-soon = ordre= va avec le `suivant` qui termine un round.

## Combats

d6-attacks = { $actor } attaque { $target } ({ $weapon })
d6-hits = { $actor } touche { $target } ({ $weapon })
d6-takes = { $actor } subit { $amount } de dégâts
d6-hit = touché
d6-miss = raté
d6-own-target = { $actor } serait sa propre cible. Nommez l'attaquant, puis la cible
d6-already-dead = { $actor } est déjà mort
d6-defence-not-close = { $skill } ne défend qu'au corps à corps. Utilisez défense=esquive
d6-defend-missing = Nommez aussi la défense, comme défense=esquive.
d6-wound-penalty = { $wound } (-{ $dice }D)
d6-wounded = { $excess } de plus : { $actor } est { $wound }
d6-no-worse = { $excess } de plus : { $actor } reste { $wound }
d6-now = { $actor } est { $wound }
d6-treats = { $actor } soigne { $target }
d6-nothing-to-treat = { $actor } est { $wound } : la Médecine n'y peut rien.
d6-already-treated = { $actor } a déjà reçu des soins aujourd'hui. `jour` commence un nouveau jour
d6-time-malformed = « { $time } » : donnez des heures, des jours ou des semaines, comme 8h, 3j ou 2s.
d6-rest-in-fight = Un combat est en cours. `combat fin` le termine
d6-rests = Repos pour { $actors } : { $time }
d6-rest-left = { $actor } : jours de repos avant que la blessure s'atténue, { $days }
d6-new-day = Un nouveau jour.

## Équipement

what-modifier = modificateur
d6-item-dice = +{ $dice }D : { $helps }
d6-item-light = retire { $dn } au ND de l'obscurité
d6-item-bright = pas d'obscurité dans son faisceau
d6-availability = T Totale, V Ville, R Rare, X accès très limité. Quand un objet aide, ajoutez utilisant=OBJET au jet.
d6-item-no-help = { $item } ne change aucun jet. S'il le faut ici, utilisez dés= ou mod=.
d6-item-lacking = { $actor } n'a pas : { $item }
d6-item-needs-dn = { $item } n'a pas de ND. Donnez-en un avec d= : un nombre, ou l'un de { $classes }.
d6-item-not-here = { $item } est un équipement { $category }, qui n'existe pas ici
d6-pays = { $actor } paie { $price }, et il lui reste { $left }.
d6-obtains = { $actor } obtient : { $item }

## Simulation

result-character_points = Points de Personnage
result-fate_points = Points de Destin
tactics-d6-ignores = attaquer, deux fois si les dés le permettent ; le groupe vise l'adversaire le plus blessé, les adversaires choisissent au hasard. Une défense par round, si elle bat d'ordinaire le ND de base d'un dé. Un Point de Personnage à chaque jet de Résistance, ou un Point de Destin une fois blessé. Médecine pour qui est gravement blessé ou hors de combat si elle a de bonnes chances, avec un point au besoin. Elle ignore la portée, les déplacements, le couvert, l'attente, l'équipement et la fuite. Le d6 ne compte pas les munitions, et les Stimpaks n'y font rien.

## Les nombres que `why` explique

hook-d6-dice = dés
hook-d6-pips = pips
hook-d6-difficulty = ND
# Nos repères s'écrivent en entier, faute d'un début commun.
d6-benchmarks = { $task ->
        [jump] d=
        [learn] d=
        [lift] d=
        [run] d=
        [write] d=
       *[other] d={ $task }_
    }
