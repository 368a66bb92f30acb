pack-by = de { $author }
pack-requires = Requiert { $packs }.
packs-none = Cette campagne n'a aucun pack. Pour en ajouter un : overseer pack add DOSSIER_OU_ZIP
pack-needs-campaign = Un pack appartient à une campagne, et ce dossier n'en a pas. Allez dans la vôtre, nommez-la avec -C DOSSIER, ou créez-en une : overseer init DOSSIER
pack-added = Ajouté : { $title }, dans { $folder }
pack-defines = Définit
pack-replaces = Remplace
pack-is-empty = Il ne définit rien. Ses scripts vont sous scripts/, et ses données sous rules/.
pack-old-kept = La version précédente est gardée dans { $folder }
pack-removed = { $id } est retiré. Pour le remettre : overseer pack add { $folder }
pack-still-needed = { $id } reste, car la campagne en a besoin. Sans lui : { $reason }
pack-system-in-play = le système en jeu, { $system }, disparaîtrait. Tapez d'abord : système 2d20
pack-not-a-zip = Ce n'est ni un dossier ni un fichier zip entier.
pack-too-big = Un pack contient au plus { $files } fichiers et { $size } Mo.
pack-path-strays = C'est un lien, ou un chemin qui sort du dossier du pack. Rien n'a été ajouté.
pack-is-several = Il y a là plusieurs packs, dont { $first } et { $second }. Ajoutez chacun depuis son dossier.
pack-version-malformed = Une version est faite de nombres et de points, comme : version = "1.2"
pack-requires-malformed = Écrivez ainsi les packs requis : requires = ["un", "autre >= 1.2"]
pack-needs-another = Le pack { $name } requiert le pack { $other }, absent de cette campagne. Ajoutez-le d'abord, avec : overseer pack add
pack-needs-newer = Le pack { $name } requiert { $other } { $wanted } ou plus, et cette campagne a la version { $found }. Ajoutez d'abord la plus récente.
packs-in-a-circle = Les packs que requiert { $name } tournent en rond. Retirez-en un d'un requires.
what-translation = traduction
messages-language-unknown = Ces messages ne sont pas lus : « { $code } » n'est aucune des langues { $languages }.
message-malformed = Le message { $id } est ignoré, car ce n'est pas du Fluent. Écrivez-le ainsi : mon-id = Des mots et des {"{"} $blanks {"}"}
