### Les fautes des scripts. Chacune est montrée avec son fichier et sa ligne.

script-failed = Erreur de script : { $reason }
script-runaway = Ce script durait trop et a été arrêté. Cherchez une boucle sans fin.
script-out-of-memory = Ce script a pris plus de { $limit } Mo de mémoire et a été arrêté.
hooks-too-deep = Des règles s'appellent sur plus de { $limit } niveaux. Cherchez celle qui se déclenche elle-même.
too-many-steps = Arrêt après { $limit } étapes : une règle tourne en rond.
too-many-parts = Un nombre accepte au plus { $limit } modifications.
global-written = Un script n'a pas de variables globales. Écrivez local { $name } = ..., ou utilisez ctx.state.
no-command-running = La partie n'est accessible que pendant une commande. Placez ceci dans un gestionnaire.
require-missing = Il n'y a pas de fichier { $file }, ni dans la campagne ni parmi ceux qui sont fournis.
require-circle = { $file } finit par se charger lui-même. Mettez la partie commune dans un troisième fichier.

## Définitions

defined-too-late = host.{ $definer } ne sert qu'au chargement des scripts. Placez-le hors de toute fonction.
script-not-as-built = Ce script intégré fait plus que déclarer ses règles en se chargeant : il modifie un module, ou définit autre chose qu'à la compilation du programme.
defined-twice = « { $id } » est déjà défini dans { $other }. Donnez un autre id à l'un des deux.
id-malformed = « { $id } » ne peut pas être un id : il faut des minuscules, des chiffres et des _, comme « { $folded } ».
hook-wrong-section = « { $hook } » est un point d'accroche d'un autre type : ses gestionnaires vont sous { $section }.
hook-has-no-target = « { $hook } » n'a pas de cible. Sortez ce gestionnaire de as_target.
offer-one-limit = Une proposition prend une seule limite, comme scene = 1.
rules-in-a-circle = { $first } et { $second } doivent chacune passer avant l'autre. Retirez un before ou un after.
setting-malformed = Un réglage prend default et help, et au besoin choices, min et max : { $reason }

## Valeurs

value-wrong-type = Il faut { $wanted }, et non { $found }.
type-actor = un personnage
type-function = une fonction
type-integer = un nombre entier
type-list = une liste
type-string = une chaîne
type-table = une table
value-not-plain = Une valeur { $found } ne se garde ni ne se renvoie. Utilisez nombres, chaînes, booléens et tables.
value-bad-key = Les clés d'une table sont des chaînes ou des entiers, et non { $found }.
value-too-big = Cette table ou cette chaîne est trop grande : la limite est de { $limit } valeurs.
value-too-deep = Cette table se contient elle-même, ou s'imbrique sur plus de { $limit } niveaux.
field-read-only = { $class }.{ $field } est en lecture seule. Appelez une méthode, ou gardez la valeur dans ctx.state.
method-needs-colon = Appelez { $method } avec deux-points, comme dans objet:{ $method }(...).
total-needs-pools = ctx:total prend des réserves de ctx:roll, une fois chacune, et pas de dés de combat.

## Agir au mauvais moment

action-while-looking = { $method } lance, demande ou écrit : interdit dans modify et when. Placez-le sous on ou apply.
state-written-while-looking = L'état ne peut pas changer dans modify ou when. Placez ce changement sous on ou apply.
number-closed = Ce nombre est déjà fixé. Ne le changez que dans son gestionnaire modify.
attack-already-declared = L'attaque est déjà lancée. Faites ceci à attack.declared.
complications-not-counted = Les complications ne sont pas encore comptées. Annulez-en une à test.counted.
hit-already-over = Ce coup a déjà infligé ses blessures. Faites ceci à hit.dealt.
location-too-late = Il n'y a pas de localisation à choisir ici. Faites ceci à attack.located.
reroll-too-late = Il n'y a pas de dés à relancer ici. Faites ceci à test.rolled, attack.located ou damage.rolled.
cost-without-payer = Personne ne peut payer ce coût. Proposez-le à un point d'accroche qui a un personnage.
