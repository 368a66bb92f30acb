### Entre la partie et les fichiers du MJ.

alias-import = importer
alias-export = exporter
alias-edit = éditer
alias-campaign = campagne
alias-replace = remplacer
alias-update = actualiser

## Importer

help-import = Fait entrer dans la partie une fiche, ou une campagne exportée.
    .as = Donne un autre nom au personnage.
    .update = Si le nom est pris : prend la fiche du fichier, et garde blessures, Chance et nombres d'objets.
    .replace = Si le nom est pris : le fichier remplace tout. Pour une campagne, il remplace toute la partie.
imported = Import de { $name }, sous le nom { $id }.
import-replaced = Le fichier remplace { $name }.
import-updated = { $name } a la fiche du fichier, et garde ses blessures, sa Chance et ses nombres d'objets.
import-name-taken =
    { $name } est déjà dans la partie. Ajoutez au choix :
    {"  "}+update pour prendre la fiche du fichier, et garder blessures, Chance et nombres d'objets
    {"  "}+replace pour tout remplacer
    {"  "}as="{ $other }" pour avoir les deux
imported-campaign =
    Campagne importée, avec { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }.
import-game-in-use = Ce fichier est une campagne entière, et prendrait la place de la partie en cours. Si c'est voulu, ajoutez +replace ; undo l'annule.
import-campaign-options = Ce fichier est une campagne entière : as= et +update ne s'appliquent pas. Retirez-les.
export-newer = Ce fichier vient d'un Overseer plus récent (format { $version } ; celui-ci lit jusqu'au { $known }). Mettez Overseer à jour pour l'importer.

## Exporter

word-what = PERSONNAGE|campagne
help-export = Donne un personnage, ou toute la campagne, en TOML que import sait relire.
    .file = Le fichier à écrire, comme dans : export ada ada.toml. Sans fichier, le texte est affiché.
    .replace = Écrase un fichier qui existe.
export-failed = Ceci ne peut pas s'écrire en TOML : { $reason }
file-written = { $file } est écrit.
file-taken = { $file } existe déjà. Choisissez un autre nom, ou ajoutez +replace pour l'écraser.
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
