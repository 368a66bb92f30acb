book-missing =
    Cette campagne utilise le livre { $id }, qui n'est pas dans { $folder }. Tant que vous ne l'importez pas de nouveau, nos profils le remplacent.
    Pour vous en passer : livres { $id } +retirer
book-edition-missing = La bibliothèque n'a pas l'édition de { $id } de cette campagne, qui prend donc la plus récente. Pour l'accepter : livres { $id }

## La bibliothèque

verb-books = livres
key-book = livre
key-party = équipe
key-report = rapport
word-book = LIVRE
help-books = Liste les livres que vous avez importés, ou en fait utiliser un à cette campagne.
    .book = Le livre à utiliser. La campagne prend son édition la plus récente.
    .party = Ses personnages joueurs rejoignent aussi le groupe.
    .report = Montre ce que son import a laissé et pourquoi, et ce qui a été compris. Rien ne change.
    .remove = Le retire de cette campagne. Il reste dans la bibliothèque.
what-book = livre
books-none = Votre bibliothèque est vide. Pour y mettre un livre, tapez importer puis un dossier, un zip ou un classeur ; ou tapez : importer foundry
books-guide = Pour en utiliser un dans cette campagne, tapez livres puis son nom. Leurs fichiers sont dans { $folder }
book-in-use = utilisé
book-is-missing = utilisé, mais absent
book-has-newer = utilisé ; pour son édition plus récente : livres { $id }
book-taken-up = Cette campagne utilise maintenant { $title }.
book-has-party = Il a { $count } personnages joueurs. Pour qu'ils rejoignent le groupe : livres { $id } +équipe
book-not-in-use = Cette campagne n'utilise pas { $id }.
book-removed = Cette campagne n'utilise plus { $id }. Les personnages gardent ce qu'ils ont. Pour le reprendre : livres { $id }
book-library-elsewhere = Pour garder vos livres dans un autre dossier, nommez-le dans la variable d'environnement { $variable }.

## L'import

book-reading = Lecture
book-understanding = Analyse
book-checking = Vérification
book-imported = Import de { $title }, qui devient le livre { $id }.
book-was-there = Votre bibliothèque a déjà { $title } : c'est le livre { $id }. Cette campagne l'utilise.
shelf-weapons = Armes
shelf-items = Autre matériel
shelf-consumables = Consommables
shelf-foes = Ennemis
shelf-tables = Tables
shelf-diseases = Maladies
shelf-sites = Sites
shelf-perks = Aptitudes
book-covered = Connus
book-covered-why = aptitudes, compétences et autres, que les règles jouent déjà
book-mends-kept = Vos retouches sont conservées : { $names }
book-party-joined = Rejoignent le groupe : { $names }
book-party-present = Déjà en jeu, et laissés tels quels : { $names }
book-skipped = Laissés de côté : { $count }
book-skipped-for =
    { $more ->
        [0] { $name } : { $why }
       *[other] { $name }, et { $more } de plus : { $why }
    }
book-files = Ses fichiers, à lire et à retoucher : { $folder }
book-next = Ensuite : ennemis, matériel MOT, ou livres { $id } +rapport pour le détail. Pour revenir en arrière : annuler
book-world = Vous avez aussi un monde. Pour ses propres acteurs et objets : importer { $path }
book-in-demo = Ceci est la démo, qui n'est pas enregistrée ; le livre, lui, l'est. Pour votre propre partie : overseer init DOSSIER, puis : livres { $id } +équipe
book-renamed = c'est { $id }, car un autre est { $taken }
book-report-covered = les règles le jouent déjà
book-report-long = Il y a { $count } remarques sur ce qui a été compris. Ajoutez +tout pour les voir, ou lisez { $file }

## Ce qui ne s'importe pas

book-empty = Aucun ennemi, matériel, table ni personnage dans { $path }. Rien n'a changé.
book-too-big = C'est trop gros. Un import lit { $size } Mo de documents, parmi { $files } fichiers, dans un zip de { $zip } Go au plus. Importez ses dossiers un par un.
book-is-a-pack = Ceci est un pack de règles. Ajoutez-le depuis votre terminal, avec : overseer pack add { $path }
book-no-foundry = Foundry VTT n'est pas dans { $folder }. Tapez importer puis votre dossier Data, que Foundry indique dans sa configuration.
book-no-fallout = Le Foundry VTT de { $folder } n'a ni système ni module Fallout. Installez-y le système, ou importez son zip.
book-only-translations = Ceci ne fait que traduire d'autres packs. Pour les avoir avec, tapez : importer foundry
book-pack-damaged = Ce pack est abîmé ({ $reason }). Fermez Foundry et réessayez, ou réinstallez-le.
book-pack-hollow = Aucun enregistrement de ce pack ne peut être lu : il est vidé, ou abîmé.
book-file-damaged = Une partie de ce fichier est abîmée : des documents peuvent manquer ou être périmés.
book-pack-busy = Foundry écrivait sans cesse dans ce pack. Réessayez dans un instant.
book-part-missing = Le pack cite cette partie du document, mais ne la contient pas.
book-file-holds-nothing = Aucun ennemi, matériel ni table n'y a été trouvé.
book-file-unreadable = Les fichiers de cette sorte ne sont pas lus. Décompressez-le, ou copiez son texte dans un fichier texte.

## La recherche

option-book = Seulement ceux de ce livre.
option-all = Les montre tous, quel que soit leur nombre.
browse-none = Rien ne répond à tout cela.
browse-more = Et { $count } de plus. Ajoutez un mot, ou { $filters } ; ou voyez tout avec +tout

examples-help-books = livres
