### Les erreurs communes à toutes les commandes : mots, fichiers, fiches et refus.

abandoned = Annulé ; rien n'a changé.
refused = { $reason }. Ajoutez +forcer pour passer outre.
overruled = Passé outre : { $reason }
question-unanswered =
    Cette question attend une réponse : ajoutez { KEY($option) }=…
    { $question }

## Mots

unknown-word = « { $word } » : nom inconnu ({ $what }). { $advice }
ambiguous-word = « { $word } » peut désigner : { $choices }. Tapez-en davantage.
did-you-mean = Vouliez-vous dire { $nearest } ?
choose-from = Au choix : { $choices }.
choose-from-many = Il y en a { $count }, dont : { $choices }.
none-to-choose = Il n'y en a pas encore.
try-help = Tapez aide pour la liste.

what-actor = personnage
what-attribute = attribut
what-body_plan = morphologie
what-command = commande
what-condition = condition
what-damage_type = type de dégâts
what-effect = effet
what-fact = fait
what-field = champ
what-file = fichier
what-global = variable globale
what-hook = point d'accroche
what-house_rule = règle maison
what-item = objet
what-key = clé
what-kind = type de personnage
what-limb = partie du corps
what-location = localisation
what-mode = mode d'attaque
what-offer = proposition
what-option = option
what-origin = origine
what-period = période
what-perk = aptitude
what-pool = réserve de PA
what-quality = qualité
what-range = portée
what-rule = règle
what-setting = réglage
what-side = camp
what-skill = compétence
what-state = état
what-system = système
what-trait = trait
what-value = valeur
what-weapon = arme

## Fichiers

file-missing = Ce fichier ou ce dossier n'existe pas.
file-looked-for = Il a été cherché dans « { $folder } ». { $advice }
file-is-a-folder = C'est un dossier, alors qu'il faut un fichier.
file-forbidden = Ce fichier ou son dossier est protégé, ou un autre programme l'a ouvert.
file-disk-full = Le disque est plein.
file-unusable = Ce fichier est inutilisable : { $reason }
file-too-big = Ce fichier dépasse la limite de { $limit } Mo.
file-not-utf8 = Ce fichier n'est pas du texte, ou il est abîmé. Réenregistrez-le en texte brut, en UTF-8.
toml-malformed = Ce n'est pas du TOML valide : { $reason }
toml-key-missing = Il manque « { $key } ». Ajoutez une ligne : { $key } = ...
toml-key-twice = « { $key } » figure deux fois. Retirez-en un.
record-damaged = L'enregistrement « { $record } » est illisible : { $reason }
setting-wrong-type = Le réglage { $setting } doit être un nombre entier. Corrigez sa valeur par défaut.
body-plan-malformed = Dans la morphologie { $plan }, up_to doit croître d'une localisation à l'autre et finir à 20.

## Personnages et fiches

actor-exists = { $name } est déjà en jeu, sous le nom { $id }. Choisissez un autre nom.
actor-name-unusable = « { $name } » ne peut pas être un nom. Il faut une ligne avec une lettre, hors groupe, ennemis et tous.
too-many-actors = Une partie compte au plus { $limit } personnages. Retirez-en d'abord.
actor-is-several = « { $word } » désigne plusieurs personnages, et on ne peut en nommer qu'un ici.
nobody-there = « { $words } » ne désigne personne. Nommez un personnage, ou groupe, ennemis ou tous.
rule-undefined = Aucun script ne définit « { $id } » ({ $what }) : cela reste un rappel. { $advice }
rating-malformed = « { $text } » est illisible. Écrivez par exemple brutal, perforant 2 ou persistant (poison).
qualities-clash = Une arme ne peut pas être à la fois { $first } et { $second }. Retirez l'une des deux.
