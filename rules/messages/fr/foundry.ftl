## Foundry VTT

foundry-within = Dans { $name } : { $problem }
foundry-other-system = Ceci vient du système « { $system } » de Foundry. Seuls les acteurs et les objets de son système Fallout (« fallout ») peuvent être importés.
foundry-not-fallout = { $name } n'a aucune des valeurs du système Fallout de Foundry. Seuls les acteurs et les objets de ce système peuvent être importés.
foundry-type-unusable = { $name } est du type « { $kind } » de Foundry, pour lequel Overseer n'a pas de règles. Il importe personnages, robots, PNJ, créatures, équipement et tables.
foundry-ability-alone = { $name } est du type « { $kind } » de Foundry, qui contient du texte et aucune règle. Importez un acteur qui en dispose, ou écrivez un script : aide ébauche
foundry-items-are-ids = Les objets de cet acteur sont dans d'autres fichiers, comme dans les sources d'un compendium. Dans Foundry, faites un clic droit sur l'acteur et choisissez Exporter les données.
foundry-too-many-items = Cet acteur a plus de { $limit } objets. Confiez-en à un autre acteur dans Foundry, puis exportez de nouveau.
foundry-no-skill = { $name } n'a ni type d'arme ni compétence que le jeu connaisse. Choisissez-en dans Foundry et exportez de nouveau, ou saisissez l'arme avec : définir arme
foundry-item-is-a-weapon = { $name } est déjà le nom d'une arme. Donnez-en un autre à cet objet, avec sous=NOM.
foundry-pounds = Les poids sont lus en livres. Si votre monde est en kilogrammes : annuler, puis ajoutez unité=kg
foundry-replaces-ours = Vos valeurs remplacent les nôtres, pour tout le monde : { $what }
foundry-profile-kept = La campagne garde son poids et son prix pour : { $what }
foundry-counted-once = Laissé à l'aptitude ou au trait, pour ne compter qu'une fois : { $what }
foundry-worked-out = À 0 dans le fichier, donc calculé : { $what }
foundry-by-hand = Gardé, mais sans script, donc à appliquer à la main : { $what }
foundry-not-worn = Dans l'inventaire et non porté, car sa RD ne compte pas dans Foundry : { $what }
foundry-stashed = En réserve, donc laissé de côté : { $what }
foundry-unused = Inutilisé : { $what }
foundry-part = { $whole } ({ $part })
foundry-type = type « { $kind } »
foundry-tear = usure { $count }
foundry-piece-hp = ses propres PV
foundry-skill-unknown = aucune compétence du jeu
foundry-current-hp = PV actuels
foundry-complication = complications à partir de { $face }
foundry-condition =
    { $condition ->
        [hunger] faim
        [thirst] soif
        [sleep] manque de sommeil
        [intoxication] ivresse
        [alcoholic] alcoolisme
       *[fatigue] fatigue
    }
foundry-for-a-book = { $name } ne se garde que dans un livre. Mettez son fichier dans un dossier, et importez le dossier.
foundry-too-many-namesakes = Plus de { $limit } objets ont ce nom et d'autres valeurs.
foundry-phrase-malformed = rules/overseer/foundry.toml contient une tournure qui n'est pas une expression régulière : { $words } ({ $reason })
foundry-read-as = Compris : { $what }
foundry-consumables = Leurs effets sont lus aussi ; matériel NOM les montre : { $what }
foundry-left = À vous de l'appliquer : { $words }
foundry-stands-for = Reprend les valeurs de { WORD($id) }.
foundry-xp = Ses { $stored } PE sont gardés ; son niveau et sa catégorie en donneraient { $usual }.
foundry-piece-dents = ses PV perdus
foundry-table-lost = sa table pour { $kind }, absente de ce livre
foundry-skipped-macro = une macro, que seul Foundry exécute
foundry-skipped-journal = un journal, sans aucune règle
foundry-skipped-class = une scène, une liste de lecture ou un autre document sans aucune règle
foundry-skipped-type = du type « { $kind } » de Foundry, pour lequel Overseer n'a pas de règles
foundry-skipped-foreign = n'a aucune des valeurs du système Fallout de Foundry
foundry-skipped-rule = une compétence ou une origine que le jeu n'a pas ; un script peut l'ajouter
foundry-skipped-name-taken = une règle d'un autre genre porte ce nom
foundry-skipped-addiction = une dépendance à une drogue absente de ce livre
foundry-skipped-translation = ne fait que traduire un compendium ; importez les deux ensemble

site-prepared = Préparés, pour site NOM : { $sites }
name-fitted = installé
name-text = texte
name-alcohol = alcool
hook-dosed-rerolls = d20 à relancer
hook-dosed-cd_rerolls = DC à relancer
hook-dosed-sneak_dice = DC en attaque furtive
hook-dosed-cheaper_actions = PA de moins par action supplémentaire
hook-dosed-ap_a_turn = PA par tour
hook-dosed-hp_a_turn = PV par tour
hook-dosed-ap_a_scene = PA au début d'une scène
hook-dosed-group_ap = au maximum de PA du groupe
dosed-gains-ap = +{ $amount } PA
rule-dosed = Sous influence
summary-dosed = Les relances, les PA et les PV que donne une drogue, un repas ou un autre modificateur.
offer-dose_reroll = relancer des d20
offer-dose_cd_reroll = relancer des dés de combat
