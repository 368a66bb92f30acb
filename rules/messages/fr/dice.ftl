### Les dés : notation, limites, et faces lancées sur la table.

notation-unexpected = « { $text } » est illisible à partir de « { $rest } ». Écrivez par exemple 2d6+1, 4d6kh3 ou 5dc.
notation-unfinished = « { $text } » est incomplet. Écrivez par exemple 2d6+1, 4d6kh3 ou 5dc.
notation-too-long = Un jet compte au plus { $limit } caractères.
notation-too-deep = Un jet imbrique au plus { $limit } parenthèses ou signes.
notation-overflow = Un nombre de ce jet est trop grand.
notation-zero-divisor = Ce jet divise par zéro.
notation-bare-reroll = Précisez la relance : ro1 relance un 1 une fois, rr1 jusqu'à ce qu'il disparaisse.
notation-bare-comparison = Le sens de > et < varie selon les outils. Écrivez >= ou <=, comme dans 6d6>=5, ou cs> ou cs< pour exclure cette face.
notation-no-such-face = Un d{ $sides } n'a pas de { $face } à relancer.
notation-repeated = « { $suffix } » répète une consigne déjà donnée pour ces dés. N'en gardez qu'une.

dice-count = Impossible de lancer { $count } dés : une réserve en compte de 0 à { $limit }.
dice-sides = Un dé ne peut pas avoir { $sides } faces : il en faut de 1 à { $limit }.
dice-endless = Un dé à une face roulerait sans fin. Donnez-lui plus de faces.
too-many-throws = Arrêt : une commande lance au plus { $limit } dés.
pool-expired = Ces dés viennent d'un jet précédent. Gardez leur total plutôt que la réserve.
odds-unrepeatable = Pas de calcul exact : un script varie avec les mêmes dés. Gardez son état dans ctx.state.

ask-faces = { $actor } lance { $count }d{ $sides } (Entrée pour lancer ici) :
faces-wanted =
    { $count ->
        [one] Tapez la face du d{ $sides }, ou Entrée pour le lancer ici.
       *[other] Tapez les { $count } faces des d{ $sides }, séparées par des espaces, ou Entrée pour les lancer ici.
    }
face-impossible = Le dé { $place } de faces= est un d{ $sides }, qui n'a pas de { $face }. Vérifiez l'ordre des faces.
faces-left-over =
    Faces en trop : { $faces }. { $used ->
        [0] Aucun dé n'a été lancé ; retirez faces=.
        [one] Un seul dé a été lancé ; raccourcissez faces=.
       *[other] Seuls { $used } dés ont été lancés ; raccourcissez faces=.
    }
