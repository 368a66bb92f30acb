### Entre la partie et les fichiers du MJ.

alias-import = importer
alias-export = exporter
alias-edit = éditer
alias-campaign = campagne
alias-replace = remplacer
alias-update = actualiser

## Importer

help-import = Fait entrer une fiche, une table, une liste d'équipement, un acteur ou un objet de Foundry VTT, ou une campagne exportée.
    .weights = Pour les fichiers de Foundry : l'unité de votre monde, lb (par défaut) ou kg.
    .as = Donne un autre nom au personnage.
    .update = Si le nom est pris : prend la fiche du fichier, et garde blessures, Chance et nombres d'objets.
    .replace = Si le nom est pris : le fichier remplace tout. Pour une campagne, il remplace toute la partie.
imported = Import de { $name }, sous le nom { $id }.
import-replaced = Le fichier remplace { $name }.
import-updated = { $name } a la fiche du fichier, et garde ses blessures, sa Chance et ses nombres d'objets.
import-name-taken =
    { $name } est déjà dans la partie. Ajoutez au choix :
    {"  "}+actualiser pour prendre la fiche du fichier, et garder blessures, Chance et nombres d'objets
    {"  "}+remplacer pour tout remplacer
    {"  "}sous="{ $other }" pour avoir les deux
imported-campaign =
    Campagne importée, avec { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }.
import-game-in-use = Ce fichier est une campagne entière, et prendrait la place de la partie en cours. Si c'est voulu, ajoutez +remplacer ; undo l'annule.
import-campaign-options = Ce fichier est une campagne entière : sous= et +actualiser ne s'appliquent pas. Retirez-les.
export-newer = Ce fichier vient d'un Overseer plus récent (format { $version } ; celui-ci lit jusqu'au { $known }). Mettez Overseer à jour pour l'importer.

## Exporter

word-exported = PERSONNAGE|campagne
help-export = Donne un personnage, ou toute la campagne, en TOML que import sait relire.
    .file = Le fichier à écrire, comme dans : exporter ada ada.toml. Sans fichier, le texte est affiché.
    .replace = Écrase un fichier qui existe.
export-failed = Ceci ne peut pas s'écrire en TOML : { $reason }
file-written = { $file } est écrit.
file-taken = { $file } existe déjà. Choisissez un autre nom, ou ajoutez +remplacer pour l'écraser.
file-has-no-folder = { $file } est dans un dossier qui n'existe pas. Vérifiez le nom, ou créez d'abord le dossier.
file-name-unusable = Impossible d'écrire dans { $file }. Choisissez un autre nom de fichier.

## Éditer

help-edit = Ouvre la fiche d'un personnage dans votre éditeur de texte ($EDITOR), et reprend ce que vous enregistrez.
edited =
    { $changed ->
        [0] La fiche de { $name } est inchangée.
       *[other] La fiche de { $name } est mise à jour.
    }
edit-again = La rouvrir pour corriger cela ? (Entrée : oui)
edit-kept = La partie n'a pas changé. Ce que vous avez écrit est gardé dans { $file }
edit-overtaken = Un autre programme a modifié { $key } pendant que l'éditeur était ouvert, et vous aussi. Remettez cette valeur, et changez-la ensuite.
edit-actor-gone = { $name } a quitté la partie pendant que l'éditeur était ouvert.
edit-not-repeatable = Cette fiche a été modifiée dans un éditeur, ce qui ne peut pas être rejoué.
editor-unset = Aucun éditeur de texte n'est défini. Lancez Overseer avec un éditeur, comme dans : EDITOR=nano overseer
editor-unusable = L'éditeur { $editor } ne démarre pas ({ $reason }). Lancez Overseer avec un autre, comme dans : EDITOR=vi overseer
editor-gave-up = L'éditeur { $editor } s'est terminé sur une erreur : rien n'a changé.

## Foundry VTT

key-weights = unité
name-foundry_bonus = bonus de Foundry
name-tinkered_with = Bien réglé
import-profile-taken = La campagne a déjà d'autres valeurs pour { $name }. Ajoutez +remplacer pour prendre celles du fichier, ou sous="{ $other }" pour avoir les deux.
json-unknown = Ce fichier JSON n'est ni un acteur, ni un objet, ni une table de Foundry. Dans Foundry, faites un clic droit sur l'un d'eux et choisissez Exporter les données. Les fiches d'Overseer sont des fichiers TOML.
json-is-a-list = Ce fichier JSON contient une liste, et import lit un seul acteur, objet ou table de Foundry par fichier. Dans Foundry, faites un clic droit sur chacun et choisissez Exporter les données.
json-field-missing = Il manque { $field }.
json-field-misfit =
    { $field } vaut { $given }, et devrait être { $wanted ->
        [count] un nombre entier de 0 à { $limit }
        [integer] un nombre entier, d'au plus { $limit } dans un sens ou dans l'autre
        [decimal] un nombre de 0 à { $limit }, comme 2.5
        [flag] true ou false
        [list] une liste
       *[name] un nom avec des lettres ou des chiffres
    }.
foundry-within = Dans { $name } : { $problem }
foundry-other-system = Ceci vient du système « { $system } » de Foundry. Seuls les acteurs et les objets de son système Fallout (« fallout ») peuvent être importés.
foundry-not-fallout = { $name } n'a aucune des valeurs du système Fallout de Foundry. Seuls les acteurs et les objets de ce système peuvent être importés.
foundry-type-unusable = { $name } est du type « { $kind } » de Foundry, pour lequel Overseer n'a pas de règles. Il importe personnages, robots, PNJ, créatures, équipement et tables.
foundry-ability-alone = { $name } est du type « { $kind } » de Foundry, qui contient du texte et aucune règle. Importez un acteur qui en dispose, ou écrivez un script : help scaffold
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
foundry-consumables = Leurs effets ne sont pas importés (voir rules/consumables.toml) : { $what }
foundry-not-worn = Dans l'inventaire et non porté, car sa RD ne compte pas dans Foundry : { $what }
foundry-stashed = En réserve, donc laissé de côté : { $what }
foundry-unused = Inutilisé : { $what }
foundry-part = { $whole } ({ $part })
foundry-type = type « { $kind } »
foundry-more = et { $count } de plus
foundry-second-type = second type de dégâts, { $kind }
foundry-per-shot = { $count } munitions par tir
foundry-tear = usure { $count }
foundry-carry = charge maximale { $amount }
foundry-piece-hp = ses propres PV
foundry-skill-unknown = aucune compétence du jeu
foundry-current-hp = PV actuels
foundry-complication = complications à partir de { $face }
foundry-butchery = le produit du dépeçage
foundry-salvage = le test de récupération
foundry-wealth = richesse { $wealth }
foundry-condition =
    { $condition ->
        [hunger] faim
        [thirst] soif
        [sleep] manque de sommeil
        [intoxication] ivresse
        [alcoholic] alcoolisme
       *[fatigue] fatigue
    }
