### Ce que disent les règles 2d20 en jeu. Le motif d'un refus n'a pas de point final : `refused` l'ajoute.

## Les nombres et leurs termes

part-gains = + { $subject } ({ $label })
part-cancel = → sans { $subject } ({ $label })
part-override = → { $amount } { $label }
part-at-least = → { $amount } { $label }
part-at-most = → { $amount } { $label }

## Questions, menus et conseils

the-gm = MJ
menu-name-unclear = « { $word } » peut répondre ici à plusieurs questions. Tapez plutôt le numéro.
menu-prompt-long = { $actor } prend (numéros séparés par des espaces ; Entrée pour rien) :
menu-prompt = { $actor } prend (Entrée pour rien) :
menu-misread =
    « { $word } » n'est pas au menu. { $count ->
        [one] Tapez 1,
       *[other] Tapez des numéros de 1 à { $count },
    } ou Entrée pour ne rien prendre.
ask-number = { $actor }, { $what } ? [{ $default }]
ask-tagged = { $skill } : atout personnel ? [o/N]
number-assumed = Valeur supposée pour { $what } : { $value }. Pour la changer : fixer { WHO($actor) } { $what }=N
fact-hint = { $rule } ({ $actor }) peut s'appliquer : ajoutez +{ KEY($fact) }

## Tests

test-title = Test
test-heading = { $title } : { $terms }
test-tn = SR { $tn }
test-tn-tagged = SR { $tn } (critiques sur 1-{ $tag })
test-difficulty = difficulté { $difficulty }
test-complication-range = complications sur { $from }-20
test-no-roll = Sans jet
test-hopeless = Trop de charge pour essayer
successes =
    { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    }
complications =
    { $count ->
        [one] { $count } complication
       *[other] { $count } complications
    }
verdict-pass = réussi
verdict-fail = échec
verdict-hit = touché
verdict-miss = raté
verdict-at-a-cost = réussite mitigée
verdict-wins = { $actor } l'emporte
dice-bought =
    { $owed ->
        [0] Achète { $count }d20 pour { $paid } PA
       *[other]
            { $paid ->
                [0] Achète { $count }d20 : le MJ gagne { $owed } PA
               *[other] Achète { $count }d20 pour { $paid } PA, et le MJ en gagne { $owed }
            }
    }
reroll-d20 = relancer un d20
reroll-assistant = relancer le d20 de { $actor }
reroll-blanks =
    { $count ->
        [one] relancer 1 face vierge
       *[other] relancer { $count } faces vierges
    }
too-many-d20s = Un test lance au plus { $limit }d20, et non { $count }d20
gm-ap-only-shortfall = Le MJ ne reçoit que les PA que le groupe ne peut pas payer
assistant-needs-skill = Ce test n'a pas de compétence avec laquelle { $actor } puisse aider. Nommez-en une, ou son SR.

## PA, chance et munitions

ap-earned = +{ $ap } PA
ap-earned-gm = +{ $ap } PA (MJ { $pool })
ap-earned-group =
    { $spare ->
        [0] +{ $ap } PA (groupe { $pool })
       *[other] +{ $ap } PA (groupe { $pool }, et { $spare } à dépenser tout de suite)
    }
price-ap = { $amount } PA
price-luck = { $amount } Chance
price-ammo =
    { $amount ->
        [one] { $amount } munition
       *[other] { $amount } munitions
    }
luck-left = { $actor } { $before } → { $after } Chance
stock-change = { $item } { $before } → { $after }
short-of-group-ap = Il faut { $needed } PA ; le groupe en a { $held }
short-of-gm-ap = Il faut { $needed } PA ; le MJ en a { $held }
short-of-luck = Il faut { $needed } Chance ; { $actor } en a { $held }
short-of-ammo = Il faut { $needed } × { $ammo } ; { $actor } en a { $held }

## Attaques

attack-title = { $attacker } attaque { $target } avec { $weapon }
attack-announced = { $title } : touché
buy-with-ammo = Un dé de dégâts, jusqu'à { $left }
buy-with-ap = Un dé de dégâts, jusqu'à { $left }
ammo-and-ap = Une attaque achète des dégâts avec des munitions ou des PA, pas les deux
over-fire-rate =
    { $limit ->
        [0] Cette attaque ({ $weapon }) ne peut pas dépenser de munitions en plus
        [one] Cette attaque ({ $weapon }) peut dépenser au plus 1 munition en plus
       *[other] Cette attaque ({ $weapon }) peut dépenser au plus { $limit } munitions en plus
    }
over-ap-limit =
    { $limit ->
        [0] Cette attaque ({ $weapon }) ne peut pas acheter de dégâts avec des PA : un tir les achète avec munitions=N
       *[other] Cette attaque ({ $weapon }) peut acheter au plus { $limit } DC avec des PA
    }
mode-unfit = Cette arme ({ $weapon }) n'attaque pas ainsi ({ $mode }). Choisissez-en une autre par avec=ARME.
not-for-throwing = Cette arme ({ $weapon }) n'est pas faite pour être lancée
out-of-reach = { $target } est trop loin pour le corps à corps
no-usable-arm = { $actor } n'a aucun bras valide pour attaquer
target-is-out = { $target } est déjà hors de combat ({ $state })
target-twice = Cette attaque touche déjà { $target }. Nommez quelqu'un d'autre.

## Dégâts et blessures

location-rolled = Localisation { $face } : { $location }
damage-source = { $source } sur { $targets }
damage-pool = { $count } DC
damage-total = { $total } { $kind }
damage-dice =
    { $effects ->
        [0] { $faces } dégâts { $total }
        [one] { $faces } dégâts { $total }, 1 Effet
       *[other] { $faces } dégâts { $total }, { $effects } Effets
    }
damage-effects =
    { $count ->
        [one] { $count } Effet : { $effects }
       *[other] { $count } Effets : { $effects }
    }
cover-rolled = Abri { $faces } : +{ $total } RD
whole-body = Tout le corps
hit-line = { $place } : { $sum }, { $change }
hit-resisted = { $amount } - { $dr } RD = { $dealt }
hit-immune = { $amount } { $kind }, immunité
hp-change = { $actor } { $before } → { $after }/{ $max } PV
hp-same = { $actor } reste à { $hp }/{ $max } PV
rads-change = { $actor } { $before } → { $hp }/{ $max } PV (radiation)
critical-hit = Coup critique !
injury = Blessure ({ $location }) : { $effect }
injury-head = perd les actions du prochain tour ; les tests liés à la vue sont plus durs
injury-torso = hémorragie à la fin de chaque tour
injury-arm = lâche ce qu'il tient ; le bras est inutilisable
injury-leg = tombe à terre ; pas de sprint, et se déplacer est une action capitale
reopening =
    { $count ->
        [0] Blessure traitée { $faces } : elle tient
        [one] Blessure traitée { $faces } : elle se rouvre
       *[other] Blessures traitées { $faces } : { $count } se rouvrent
    }
part-broken = { $location } : hors d'usage
falls = { $actor } est { $state }
dies = { $actor } meurt
condition-ends = { $actor } : { $condition } prend fin

## Tours et actions

combat-starts = Combat : { $order }
combat-joined = { $actor } entre en combat, initiative { $initiative }
combat-ends =
    { $rounds ->
        [0] Le combat est terminé
        [one] Le combat est terminé, après 1 round
       *[other] Le combat est terminé, après { $rounds } rounds
    }
round-starts = Round { $round }
turn-starts = À { $actor } : { $hp }/{ $max } PV
turn-lost = Pas d'actions normales ce tour-ci ; les PA peuvent encore en acheter
action-bought = { $actor } achète une { $size } supplémentaire : { $action }
draws = { $actor } saisit { $item } (action mineure)
combat-already-on = Un combat est déjà en cours. Tapez suivant pour le poursuivre, ou terminez-le d'abord.
combat-not-on = Aucun combat n'est en cours.
combat-needs-combatants = Il n'y a personne pour combattre. Ajoutez ou nommez d'abord des personnages.
nobodys-turn = Hors combat, ce n'est le tour de personne. Nommez un personnage, ou lancez un combat.
not-their-turn = Ce n'est pas à { $actor } de jouer
is-down = { $actor } est hors d'état d'agir
already-acted = { $actor } n'a plus de tour à venir dans ce round
already-moved = { $actor } a déjà fait son déplacement ce tour-ci
no-actions-left = { $actor } n'a plus d'{ $size } ce tour-ci (déjà { $count })
