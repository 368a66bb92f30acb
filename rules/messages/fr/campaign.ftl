### La campagne : son dossier, sa base de données, son historique et son journal.

## Le dossier

campaign-made =
    La campagne { $folder } est créée. Ses réglages sont dans overseer.toml, et ses règles maison dans scripts/.
    Pour jouer, tapez : overseer -C { $folder }
folder-missing = Il n'y a pas de dossier { $folder }. Vérifiez le nom ou, pour y créer une campagne, tapez : overseer init { $folder }
folder-no-campaign = { $folder } n'est pas une campagne : overseer.toml n'y est pas. Pour en faire une, tapez : overseer init { $folder }
folder-is-file = { $folder } est un fichier. Indiquez le dossier d'une campagne.
folder-has-campaign = { $folder } est déjà une campagne, et reste tel quel. Choisissez un autre dossier ou, pour l'ouvrir, lancez : overseer -C { $folder }
word-folder = DOSSIER
help-keep = Enregistre la démo, avec tout ce que vous avez joué, comme une campagne.
    .folder = Le dossier à créer, comme dans : conserver terres
campaign-kept = Partie conservée dans { $folder }, où chaque commande est désormais enregistrée. La prochaine fois, choisissez-la après un double clic, ou lancez : overseer -C { $folder }
already-kept = Cette partie est déjà une campagne, et chaque commande est enregistrée. Pour une copie, tapez : exporter campagne FICHIER

## La base de données

campaign-newer = Cette campagne vient d'un Overseer plus récent (format { $version } ; celui-ci lit jusqu'au { $known }). Elle reste telle quelle : mettez Overseer à jour pour l'ouvrir.
campaign-foreign = Ce fichier est vide, endommagé, ou n'est pas la base d'une campagne. Il reste tel quel : remettez-en une copie, ou déplacez-le pour commencer une nouvelle partie.
campaign-damaged = La base de la campagne est endommagée ({ $reason }). Elle reste telle quelle : remettez-en une copie, ou déplacez-la pour commencer une nouvelle partie.
campaign-read-only = La campagne est en lecture seule : la partie ne pourrait pas être enregistrée. Autorisez l'écriture dans son dossier et sa base, ou copiez-les ailleurs.
campaign-disk-full = Le disque est plein : ceci n'a pas été enregistré et n'a pas eu lieu. Le reste de la partie est intact. Libérez de la place, puis réessayez.
campaign-disk-failed = Le disque est plein ou défaillant : ceci n'a pas été enregistré et n'a pas eu lieu. Le reste de la partie est intact. Libérez de la place ou vérifiez le disque, puis réessayez.
campaign-busy = Un autre programme verrouille la campagne depuis { $seconds } secondes. Rien n'a changé : fermez-le, puis réessayez.
campaign-not-saved = Ceci n'a pas pu être enregistré, et n'a donc pas eu lieu : { $reason }
campaign-gone = La base de la campagne a été déplacée ou supprimée : rien ne peut être enregistré. Remettez-la en place ou, pour sauver la partie, tapez : exporter campagne FICHIER

## Deux programmes sur une campagne

run-again = Un autre programme a modifié la partie pendant que vous répondiez. Avec les mêmes dés et les mêmes réponses :
overtaken = Un autre programme a modifié la partie pendant que vous répondiez, et vos réponses ne conviennent plus. { $reason } Rien n'a changé : retapez la commande.
answer-unused = L'une des questions ne se pose plus.
pick-gone = { $offer } n'est plus proposé.

## Les scripts disparus

script-missing = Attention : plus aucun script ne définit { $id }. Ses données sont gardées pour son retour ; pour les effacer, tapez : purger { $id }
system-missing = Attention : aucun script ne définit { $id }, le système en jeu. Ses données sont gardées. Remettez le script, ou tapez : système 2d20
help-purge = Efface les données enregistrées d'un script qui n'est plus là.
    .rule = L'identifiant que donne l'avertissement. Sans lui, les liste.
what-missing_rule = script manquant
nothing-to-purge = La campagne ne contient aucune donnée d'un script manquant.
purged = Les données enregistrées de { $id } sont effacées.

## Annuler

word-steps = ÉTAPES
help-undo = Annule la dernière commande qui a changé quelque chose ou lancé des dés, même ancienne.
    .steps = Le nombre de commandes ; 1 par défaut.
help-redo = Refait la dernière commande annulée.
    .steps = Le nombre de commandes ; 1 par défaut.
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à refaire.
files-stay = Ses fichiers restent, et leurs règles aussi. { $reason }
files-not-back = Les fichiers de `{ LINE($command) }` n'ont pas été récrits. { $reason }
file-edited-since = Vous avez modifié { $file } depuis ; pour vous en défaire, supprimez-le.
files-needed = Les autres règles en ont besoin : { $reason }
amend-wrote-files = `{ LINE($command) }` a écrit { $file }, qu'un amendement ne peut pas changer. Modifiez ce fichier, ou annulez la commande et retapez-la.
undone = Annulé : { LINE($command) }
redone = Refait : { LINE($command) }
and-more = et { $count } de plus
differs = { $subject } : { $what }

## Corriger

word-correction = CORRECTION
help-amend = Corrige une commande passée, puis rejoue les suivantes avec leurs propres dés et réponses.
    .correction = Son numéro dans le journal (ou -3 pour trois en arrière), puis ANCIEN -> NOUVEAU, des options, ou toute la commande.
    .drop = Retire cette commande.
    .skip = Écarte les commandes suivantes qui ne conviennent plus.
amend-how =
    Dites quoi corriger. Tapez journal pour les numéros des commandes, puis au choix :
    {"  "}corriger 12 charognard_1 -> charognard_2      (sans numéro : la dernière commande qui contient ce mot)
    {"  "}corriger 12 d=2
    {"  "}corriger 12 attaquer ada charognard_2
    {"  "}corriger 12 +supprimer
amend-drop-alone = +supprimer retire une commande, et ne prend donc qu'un numéro, comme dans : corriger 12 +supprimer
nothing-to-amend = Il n'y a aucune commande à corriger.
amend-no-such = Seules les commandes { $first } à { $last } peuvent être corrigées. Pour les voir, tapez : journal
amend-word-absent = « { $word } » n'est pas dans la commande { $number } : { $command }
amend-word-nowhere = Aucune commande ne contient « { $word } ». Pour les voir, tapez : journal
amend-idle = « { $command } » ne change rien à la partie. Pour retirer la commande, tapez : corriger { $number } +supprimer
amend-misfit =
    Rien n'est corrigé, car la commande { $number } ne conviendrait plus : { $command }
    { $reason }
    Corrigez-la d'abord, ou ajoutez +sauter à cette correction pour l'écarter.
amended = Commande { $number } corrigée : { LINE($old) } → { LINE($new) }
amend-dropped = Commande { $number } retirée : { LINE($command) }
amend-differs = La { $number } tourne autrement : { LINE($command) }
amend-skipped = La { $number } est écartée : { LINE($command) }
amend-summary =
    { $later ->
        [0] Aucune commande ne suivait.
        [one] 1 commande suivante rejouée ; résultats changés : { $differing }.
       *[other] { $later } commandes suivantes rejouées ; résultats changés : { $differing }.
    }

## Les jalons

help-checkpoint = Nomme cet instant, pour le retrouver avec : revenir NOM. Sans nom, liste les jalons.
    .replace = Déplace ici le jalon de ce nom.
    .remove = Oublie le jalon.
help-restore = Remet la partie telle qu'elle était à un jalon. Pour retrouver le présent, tapez une fois : annuler
what-checkpoint = jalon
no-checkpoints = Il n'y a aucun jalon. Pour en poser un, tapez : jalon NOM
checkpoint-set = Jalon posé. Pour revenir ici, tapez : revenir { $name }
checkpoint-exists = Il y a déjà un jalon { $name }. Choisissez un autre nom, ou ajoutez +remplacer pour le déplacer ici.
checkpoint-name-unusable = « { $name } » ne peut pas nommer un jalon. Utilisez des lettres ou des chiffres.
checkpoint-removed = Le jalon { $name } est oublié.
checkpoint-place =
    { $number ->
        [0] au début
       *[other] après la { $number } : { $command }
    }
restored = Retour à { $name }. Pour revenir où vous étiez, tapez : annuler
already-at-checkpoint = La partie est déjà à { $name }.

## Le journal

word-words = MOTS
help-log = Montre les dernières commandes et notes, avec leurs numéros.
    .words = Seulement celles qui contiennent tous ces mots, sans égard à la casse ni aux accents.
    .last = Combien en montrer ; 10 par défaut.
    .notes = Seulement vos notes.
help-note = Écrit une note dans le journal.
noted = C'est noté.
log-note = Note : { $text }
log-checkpoint = — jalon { $name } —
log-more = Entrées montrées : { $count } ; pour en voir plus, ajoutez derniers={ $next }
log-empty = Le journal est vide : rien n'a encore été joué.
log-no-match = Rien ne correspond dans le journal.
help-recap = Raconte la dernière séance par scènes, en Markdown. Un programme reçoit tout le journal.
    .file = Le fichier à écrire, comme dans : résumé soiree.md. Sans fichier, la page est affichée.
    .from = Commence à ce numéro du journal, ou après ce jalon.
    .notes = Seulement vos notes.
    .replace = Écrase un fichier qui existe.
    .players = Seulement ce que les joueurs peuvent entendre.
    .story = Par scènes, même pour un programme.
    .full = Chaque ligne de tout le journal.
recap-title = Résumé
recap-empty = Le journal n'a rien à résumer ici.
