help-table = Tire sur une table aléatoire. Les dés et les autres tables cités dans le résultat sont tirés aussi.
    .mod = S'ajoute au jet, sans dépasser la première ni la dernière ligne.
    .draws = Le nombre de tirages : un nombre, ou des dés comme 1d4.
    .dice = Lance ces dés à la place de ceux de la table.
    .column = Ne donne que cette colonne.
    .unique = Tire sans remise : ces lignes ne ressortent plus avant +remettre.
    .reset = Remet toutes les lignes tirées.
    .give = Met la trouvaille dans l'inventaire de quelqu'un.
alias-table = tirer
help-tables = Liste les tables aléatoires et leurs défauts, ou en montre une.
    .remove = Retire de la partie une table importée.
what-table = table
tables-where = Pour en ajouter une, déposez un fichier CSV, Markdown, texte, TOML ou Foundry dans le dossier tables de la campagne, ou : importer FICHIER
table-heading = { $name }, { $dice } :
table-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
table-dice-inferred = { $dice } (déduit des lignes)
table-columns = colonnes { $columns }
table-is-unique = sans remise
table-is-ours = intégrée (de notre cru)
table-imported = Table { $table } importée : { $about }
table-exists = Il existe déjà une table { $table }. Ajoutez +remplacer pour la remplacer, ou sous=NOM pour garder les deux.
table-as-several = sous= nomme une seule table, et ce fichier en a { $count }.
table-not-imported = { $table } n'a pas été importée : elle vient de { $file }.
table-given =
    { $count ->
        [0] { $actor } ne reçoit rien.
       *[other] { $actor } reçoit { $items }
    }
table-left = Reste à tirer : { $count }. Pour remettre les autres : table { $table } +remettre
table-reset = Les { $count } lignes de { $table } peuvent de nouveau sortir.
table-exhausted = { $table } n'a plus rien à tirer. Pour remettre ses lignes : table { $table } +remettre
table-roll-in-gap = { $table } n'a pas de ligne pour { $roll }
table-endless = { $table } tire sans fin sur des tables : plus de { $depth } niveaux, ou de { $draws } tirages. Cherchez un cycle avec : tables { $table }
table-text-too-long = Les résultats dépassent { $limit } Mo.
what-column = colonne
table-has-no-columns = { $table } n'a pas de colonnes titrées. Retirez colonne=.
table-draws = Tirages : { $dice } = { $count }
table-note = Gardé comme note, et non comme ligne : { $note }
table-more-notes = Et { $count } de plus.
table-skipped = « { $name } » est laissée de côté : { $why }
table-none = Ce fichier ne contient aucune table. Écrivez un résultat par ligne, ou un tableau ou une liste Markdown hors de tout bloc de code.
table-runs-across = Les jets de cette table sont en ligne. Écrivez-les dans sa première colonne, chacun à côté de son résultat.
table-out-of-reach =
    { $others ->
        [0] { $dice } ne peut pas donner la ligne { $row } ({ $rolls })
       *[other] { $dice } ne peut pas donner la ligne { $row } ({ $rolls }), ni { $others } de plus
    }, sauf avec mod=. Vérifiez les dés, et que chaque ligne est un résultat
table-gap = aucune ligne n'a { $rolls }, que { $dice } peut donner (près de la ligne { $row })
table-overlap = les lignes { $first } et { $second } se recouvrent sur { $rolls } ; un tel jet donne les deux
table-cycle = elle tire sur { $other }, qui ramène ici : un cycle
table-row-problem = ligne { $row } : { $problem }
table-not-a-range = « { $text } » n'est pas un jet. Écrivez 3, 1-2 ou 19+.
table-range-is-date = ligne { $row } : « { $text } » ressemble à une date, ce qu'un tableur fait de 1-2. Mettez la colonne au format texte, et retapez la plage.
table-range-backwards = ligne { $row } : sa plage va du haut vers le bas. Mettez le petit nombre en premier.
table-range-missing = La ligne { $row } n'a pas de jet, alors que d'autres en ont. Donnez-en un à toutes, ou à aucune.
table-weight = ligne { $row } : les poids valent 0 ou plus, et font au plus { $limit } en tout.
table-size = « { $name } » a { $count } lignes, et une table en prend de 1 à { $limit }.
table-name-unusable = « { $name } » ne peut pas nommer une table. Donnez-lui un nom avec des lettres ou des chiffres.
table-dice-unusable = Les dés de la table, « { $dice } », ne peuvent pas être lancés. { $reason }
table-json-unknown = Ce fichier JSON n'est pas une RollTable de Foundry : il n'a pas de liste de résultats.
table-results-are-ids = Les résultats de cette table sont dans d'autres fichiers, comme dans la source d'un compendium. Dans Foundry, faites un clic droit sur la table, puis Exporter les données.
json-malformed = Ce n'est pas du JSON valide : { $reason }

## Nos tables, telles qu'on les tape

typed-trinkets = babioles
typed-salvage_prize = belle_trouvaille
typed-encounters = rencontres
typed-names = noms
typed-site_ammo = site_munitions
typed-site_armour = site_armure
typed-site_chem = site_drogues
typed-site_clothing = site_vêtements
typed-site_drink = site_boissons
typed-site_food = site_nourriture
typed-site_weapon = site_armes
typed-site_other = site_divers
typed-site_magazine = site_publications
typed-site_trigger_time = site_gâchette_hebdo
typed-site_mod = site_mods
