### Les dés : notation, limites, et faces lancées sur la table.

notation-unexpected = « { $text } » est illisible à partir de « { $rest } ». Écrivez par exemple 2d6+1, 4d6kh3 ou 5dc.
notation-unfinished = « { $text } » est incomplet. Écrivez par exemple 2d6+1, 4d6kh3 ou 5dc.
notation-too-long = Un jet compte au plus { $limit } caractères.
notation-too-deep = Un jet imbrique au plus { $limit } parenthèses ou signes.
notation-overflow = Un nombre de ce jet est trop grand.
notation-zero-divisor = Ce jet divise par zéro.
notation-bare-reroll = Précisez la relance : ro1 relance un 1 une fois, rr1 jusqu'à ce qu'il disparaisse.
notation-bare-comparison = Le sens de > et < varie selon les outils. Écrivez >= ou <=, comme dans 6d6>=5, ou cs> ou cs< pour exclure cette face.
notation-no-such-face = Un d{ $sides } n'a pas de { $face }.
notation-reroll-comparison = Selon les outils, { $written }{ $face } inclut le { $face } ou non. Écrivez { $written }={ $face } pour l'inclure, sinon { $written }={ $next }.
notation-times-or-explode = Le sens de x{ $face } varie selon les outils. Écrivez *{ $face } pour multiplier, ou e>={ $face } pour exploser sur { $face } ou plus.
notation-times-or-repeat = Le sens de { $times }x varie selon les outils. Écrivez { $times }*{ $dice } pour multiplier, ou { $times } { $dice } pour plusieurs jets.
notation-drops-all = « { $text } » écarte tous les dés. Pour les additionner, écrivez 1d20+1d6 ; pour les lancer à part, 1d20, 1d6.
notation-advantage = Pour un avantage, écrivez 2d20kh1 ; pour un désavantage, 2d20kl1.
notation-rolled-sides = Le nombre de faces d'un dé ne se tire pas. Tirez-le d'abord, puis tapez-le.
notation-rounding = Dans floor, ceil et round, divisez une seule fois et en dernier, comme dans ceil((1d6+1)/2).
notation-too-many-rolls = Une commande fait de 1 à { $limit } jets.
rolled-successes =
    { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    }
rolled-counted = Ce jet a compté les dés à { $face } ou plus. Pour qu'ils explosent et s'additionnent, écrivez e>={ $face } après les dés.
notation-repeated = « { $suffix } » répète une consigne déjà donnée pour ces dés. N'en gardez qu'une.

dice-count = Impossible de lancer { $count } dés : une réserve en compte de 0 à { $limit }.
dice-sides = Un dé ne peut pas avoir { $sides } faces : il en faut de 1 à { $limit }.
dice-endless = Ce dé roulerait sans fin. Laissez-lui une face qui n'explose pas et ne se relance pas.
too-many-throws = Arrêt : une commande lance au plus { $limit } dés.
pool-expired = Ces dés viennent d'un jet précédent. Gardez leur total plutôt que la réserve.

ask-faces = { $actor } lance { $count }d{ $sides } (Entrée pour lancer ici) :
faces-wanted =
    { $count ->
        [one] Tapez la face du d{ $sides }, ou Entrée pour le lancer ici.
       *[other] Tapez les { $count } faces des d{ $sides }, séparées par des espaces, ou Entrée pour les lancer ici.
    }
face-impossible = Le dé { $place } de faces= est un d{ $sides }, qui n'a pas de { $face }. Vérifiez l'ordre des faces.
ask-drop-faces = Aucun dé ne correspond à ces faces : { $faces }. Garder ce résultat sans elles ? (o/N)
faces-left-over =
    Faces en trop : { $faces }. { $used ->
        [0] Aucun dé n'a été lancé ; retirez faces=.
        [one] Un seul dé a été lancé ; raccourcissez faces=.
       *[other] Seuls { $used } dés ont été lancés ; raccourcissez faces=.
    }
