rules-reloaded = (règles rechargées)
reload-failed = Votre modification n'est pas en jeu ; les anciennes règles le restent. Corrigez-la et enregistrez de nouveau.
script-exists = { $file } existe déjà. Modifiez-le, ou choisissez un autre nom.
overridden-twice = { $value } est remplacé ici et dans { $other }. N'en gardez qu'un.
set-twice = { $first } et { $second } fixent tous deux ce nombre ; le second l'emporte.
pack-without-manifest = Un pack a besoin d'un pack.toml, avec : name = "…" et api = { $api }
pack-too-new = Le pack { $name } demande la version { $wanted } de l'API Lua, et cet Overseer a la version { $api }. Mettez Overseer à jour, ou retirez le pack.
script-stuck = Ce script est bloqué dans un motif ou un tri trop lent, impossible à interrompre : Overseer doit s'arrêter. La campagne est telle qu'avant la commande. Corrigez ou retirez le script.
text-too-big = Ce texte dépasse { $limit } Mo, ou { $depth } niveaux d'imbrication.
field-not-here = D'autres points d'accroche ont ctx.{ $field }, mais pas { $hook }. Voir : aide { $hook }
field-missing = Ce host.{ $definer } a besoin de { $field } = …
