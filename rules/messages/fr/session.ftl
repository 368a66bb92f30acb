## L'invite

greeting = Overseer enregistre chaque commande. aide les liste, Tab complète, Ctrl-D quitte.
greeting-demo =
    Démo d'Overseer : quatre errants, trois charognards, un rataupe (nos chiffres).
    Essayez :  état   ·   attaquer ada charognard_1   ·   pourquoi
    aide liste le reste ; Tab complète ; conserver DOSSIER garde ; Ctrl-D quitte.
how-to-leave = Pour partir, tapez quitter ou pressez Ctrl-D.
error-mark = ✗
terminal-unusable = Impossible de lire le terminal : { $reason }
terminal-not-utf8 = Cette ligne n'est pas du texte UTF-8. Réglez le terminal en UTF-8, ou tapez-la sans accents.
rolled-for-you = lancé pour vous : { $faces }

## Lire une ligne

line-too-long = Cette ligne dépasse { $limit } Ko.
quote-unclosed = Un guillemet est ouvert sans être fermé. Ajoutez le " final.
command-switched-off = { VERB($command) } appartient à une règle inactive. Tapez : règle { WORD($rule) } oui
command-is-a-rule = « { $word } » est une règle, et non une commande. Pour l'activer, tapez : règle { WORD($rule) } oui
command-of-other-system = { VERB($command) } est une commande d'un autre système. Pour y aller, tapez : système { $system }
command-not-in-play = { VERB($command) } agit sur la campagne et non dans le jeu : impossible de la lancer d'ici.
result-unusable = Une commande doit renvoyer une table de données simples, ou rien. { $reason }
word-missing = Il manque { $word }. Tapez : { $usage }
word-for-an-option = Cette commande ne prend que des options, et « { $word } » n'en est pas une. Tapez par exemple : { $example }
word-too-many = « { $word } » est un mot de trop. Mettez un nom de plusieurs mots entre guillemets, et écrivez les options clé=valeur. Tapez : { $usage }
option-unknown = { VERB($command) } n'a pas d'option { $key }. Voir : aide { VERB($command) }
option-twice = { KEY($key) }= est donné deux fois. Gardez-en un ; une liste prend des virgules.
option-empty = { KEY($key) }= demande une valeur, sans espace après le signe =.
option-needs = { KEY($key) }= va avec { KEY($other) }=. Ajoutez-le, ou retirez { KEY($key) }=.
options-clash = Donnez { $first }= ou { $second }=, pas les deux.
option-key-malformed = La clé d'une option est faite de lettres et de tirets bas, ce que « { $key } » n'est pas.
integer-wanted = { $given } : il faut un nombre entier.
integer-out-of-range = { $given } : il faut un nombre entier de { $min } à { $max }.
flag-wanted = { $given } : il faut oui ou non.
adjustment-malformed = « { $text } » demande le nom d'un nombre, un signe et une quantité, comme ajuster=dégâts+2 ou ajuster=rd=0.
what-number = nombre
what-spend = emploi des PA
what-difficulty = difficulté
shape-flag = oui|non
shape-actor = NOM
shape-actors = NOMS
shape-file = FICHIER
enter-gives = Entrée : { $default }
enter-gives-nothing = Entrée : aucun
name-yes = oui
name-no = non
word-actor = PERSONNAGE
word-attacker = ATTAQUANT
word-target = CIBLE
word-skill = COMPÉTENCE
word-name = NOM
word-file = FICHIER
word-dice = DÉS
word-damage = DÉGÂTS
word-amount = QUANTITÉ
word-command = COMMANDE
word-topic = SUJET
word-rule = RÈGLE
word-state = ÉTAT
word-search = RECHERCHE
word-kind = GENRE
word-item = OBJET
word-count = NOMBRE
word-who = QUI

## Tests des scripts

check-failed = ÉCHEC
check-summary = Réussis : { $passed } ; échecs : { $failed }.
check-line-unknown = Une ligne de test commence par : == > < = ~ !~ ! # @ demo, @ script, @ file
check-needs-command = Cette ligne doit suivre une commande, qui commence par >.
check-fields-malformed = Après = viennent des champs et leurs valeurs, comme : = hit=true dealt=4
check-field-differs = { $field } devrait valoir { $wanted }, mais vaut { $found }.
check-did-not-fail = La commande aurait dû échouer.
check-command-failed = La commande a échoué.
check-text-missing = La sortie devrait contenir : { $text }
check-text-unwanted = La sortie ne devrait pas contenir : { $text }
check-reply-unused = Rien n'a demandé la réponse « { $reply } ».
check-transcript-differs =
    La transcription diffère du programme, qui affiche :
    { $output }
word-on = POUR
word-to = DESTINATION
word-at = LIEU
word-trigger = DÉCLENCHEUR
word-npc = PNJ
word-names = NOMS
word-hazard = PÉRIL
word-trap = PIÈGE
word-profile = PROFIL
word-wave = VAGUE
word-perk = APTITUDE
word-text = TEXTE
word-encounter = RENCONTRE
word-system = SYSTÈME
word-fact = FAIT
word-actors = PERSONNAGES
word-activity = ACTIVITÉ
word-skill_name = COMPÉTENCE
word-power = PUISSANCE
word-targets = CIBLES
word-doctor = MÉDECIN
word-metres = MÈTRES
word-time = DURÉE
word-number = NUMÉRO
word-level = NIVEAU
word-brewer = PRÉPARATEUR
word-caster = LANCEUR
