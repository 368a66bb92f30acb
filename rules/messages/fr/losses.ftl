### Les fichiers trop lourds ou qui perdent des mots, et les réponses qui ne peuvent être gardées.

output-lost = La réponse n'a pas pu être écrite ({ $reason }). La commande a bien été exécutée, et aucune des suivantes ne l'est.
campaign-replaced = Un autre programme, qui synchronise peut-être ce dossier, a remplacé la base de la campagne : rien ne peut être enregistré. Pour garder la partie telle qu'elle est ici, tapez : exporter campagne FICHIER. Relancez ensuite Overseer.
file-too-dense = Ce fichier contient trop d'entrées pour sa taille. Découpez-le en plusieurs fichiers.
file-dense = Ce fichier contient tant d'entrées qu'il est lent à lire, et qu'il ne pourrait pas être importé. Découpez-le en plusieurs fichiers.
csv-quote-unclosed = Un guillemet ouvre ici une cellule sans être refermé : les lignes suivantes sont lues dans cette cellule. Refermez-le, ou retirez-le.
csv-too-wide = Ce tableur a plus de { $limit } colonnes. Supprimez celles qui ne servent pas.
table-extra-cell = Cette ligne a plus de cellules que l'en-tête, et la dernière serait perdue. Ajoutez une colonne, ou écrivez \| pour une barre qui fait partie du texte.
table-row-apart = Ces lignes ne font partie d'aucune table, et seraient perdues. Retirez la ligne vide qui les précède, ou donnez-leur un en-tête et une ligne de tirets d'autant de cellules.
table-list-nested = Cette liste est dans une autre, et l'entrée qui la précède serait perdue. Ramenez-la à la marge, ou donnez-lui son propre titre.
table-file-too-long = Ce fichier dépasse la limite de { $rows } lignes ou de { $tables } tables. Découpez-le en plusieurs fichiers.
export-packed-edited = Cet export est compacté, et il a été modifié ou tronqué depuis. Exportez-le de nouveau.
import-names-nobody = { $field } nomme « { $name } », qui n'est pas parmi les acteurs. { $advice }
import-record-unplayable =
    Les données du fichier pour { $rule } sont injouables : `{ $command }` échouerait. Corrigez-les, ou retirez-les.
    { $reason }
check-runs-nothing = Aucune commande n'est exécutée ici, donc rien n'est testé. Écrivez-en une après >.
check-too-many-files = Un test contient au plus { $limit } fichiers.
why-recalled = Pour : { LINE($command) }
why-rules-changed = Les règles ont changé depuis `{ LINE($command) }`. Voici les nombres d'aujourd'hui, qui lui donnent un autre résultat.
sheet-list-too-long = { $key } a plus de { $limit } entrées : c'est trop pour une fiche.
export-cut-short = Cet export a perdu sa fin, et rien n'a été importé. Prenez une copie entière ; ou, si vous l'avez raccourci vous-même, supprimez sa première ligne.
export-altered = Cet export a changé depuis son écriture. Si vous ne l'avez pas modifié, il est abîmé : tapez annuler, et prenez une autre copie.
export-unsigned = Cet export n'a pas de somme de contrôle qui montre qu'il est entier. Il finit par { $actor } : vérifiez cette fiche, et que personne ne manque.
export-seems-cut = Cet export semble avoir perdu sa fin : il s'arrête à « { $line } ». Si c'est le cas, tapez annuler, et prenez une copie entière.
export-section-damaged = Cette table de l'export est illisible, ou répète une clé.
