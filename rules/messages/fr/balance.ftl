### Combien d'ennemis font un combat équitable.

verb-balance = équilibrer
word-foes = ENNEMIS
help-balance = Oppose le groupe à un, deux, trois… exemplaires d'un ennemi ou d'un mélange, sans rien changer.
    .foes = Comme pour surgir, dont les options valent aussi ; des virgules font un mélange : 2 pillard,chien_sauvage
    .max = Chaque nombre jusqu'à celui-ci. Par défaut, jusqu'à ce que le groupe perde toujours, ou 12.
    .runs = Combien de combats par nombre ; par défaut, ce qui prend quelques secondes en tout.
    .rule = Comme si cette règle était active. NOM:APTITUDE donne une aptitude à quelqu'un.
    .after = Comme si cette commande, entre guillemets, était venue avant.
    .system = Comme si ce système était en jeu.
    .tactics = Un fichier de scripts/tactics/ qui joue les deux camps.
    .rounds = Le round après lequel un combat est interrompu ; 50 par défaut.
    .seed = D'autres dés.
    .cores = Combien de cœurs utiliser ; tous par défaut.
examples-help-balance =
    équilibrer pillard max=3 simulations=5
    équilibrer 2 pillard,chien_sauvage max=2 simulations=5
balance-needs-foe = Nommez un ennemi, comme dans : équilibrer pillard. Pour les lister : ennemis
balance-heading = Le groupe en l'état, en terrain découvert ; ×1 vaut { $foes }
balance-down = ▒ un tombe
balance-defeat = █ tous
balance-worth = Chaque ×1 vaut { $xp } PE. Ses niveaux font { $levels } en tout, et ceux du groupe { $party }.
balance-method = { $runs } combats par ligne, graine { $seed } ; chances à ±{ $margin } points.
balance-closer = Plus précis : simulations={ $more }
simulate-offers-taken = Propositions acceptées : { $offers }
result-chems = drogues
