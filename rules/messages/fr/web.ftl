## Commandes

group-seats = Joueurs
verb-serve = servir
verb-seat = siège
verb-answer = répondre
key-lan = réseau
key-address = adresse
key-without = sans
key-revoke = révoquer
alias-drop = abandonner
word-seat = SIÈGE
word-reply = RÉPONSE
help-serve = Ouvre la partie aux navigateurs : votre écran, le téléphone de chaque joueur et l'écran de la table. Montre leurs liens.
    .lan = Laisse entrer les téléphones du réseau local. Sinon, seul cet ordinateur peut ouvrir les liens.
    .port = Le port ; 0 en prend un libre.
    .address = L'adresse publique de votre tunnel ou de votre proxy, comme https://table.example.org.
help-seat = Donne le lien d'un joueur ; mj et table donnent les deux autres.
    .with = Fait aussi jouer ces personnages par ce joueur.
    .without = Reprend ces personnages.
    .revoke = Met fin au lien. Le suivant sera différent.
help-answer = Répond à une question venue des navigateurs ou, seule, la montre.
    .drop = Abandonne sa commande, qui prend ses choix par défaut si des dés ont été montrés.
link-table = Écran de la table
link-needs-serve = Il marchera une fois la partie servie : tapez servir +réseau.
link-revoked = { $had_one ->
    [0] { $seat } n'avait pas de lien.
   *[other] { $seat } : le lien ne marche plus. Pour en avoir un nouveau, tapez : siège { $word }
}
seat-plays = Le joueur de { $seat } joue { $actors }.
seat-has-no-actors = Seul le siège d'un joueur a des personnages, comme dans : siège ada avec=chien
serve-only-here = Seul cet ordinateur peut les ouvrir. Pour des téléphones, tapez servir +réseau (hors du programme : overseer serve --lan).
serve-plain-http = Quiconque a un lien peut prendre ce siège. Overseer utilise HTTP sans chiffrement : d'autres peuvent le lire sur le réseau.
serve-until = La partie est servie jusqu'à Ctrl-C.
serve-demo = C'est la démo, qui n'est pas enregistrée.
serve-already = La partie est déjà servie, sur le port { $port }. Tapez servir seul pour les liens, ou quittez et recommencez.
serve-no-network = Cet ordinateur n'est sur aucun réseau local. Rejoignez le Wi-Fi des joueurs, et réessayez.
serve-port-unusable = Le port { $port } est inutilisable ({ $reason }). Donnez-en un autre, ou 0 pour n'importe lequel : servir port=0
serve-address-malformed = « { $address } » n'est pas une adresse web. Écrivez-la en entier, comme https://table.example.org
serve-failed = La partie ne peut pas être servie : { $reason }
serve-in-a-test = Un test ne peut pas servir.

## Requêtes refusées

http-host = Overseer ne répond pas à ce nom. Derrière un tunnel ou un proxy, donnez son adresse à servir.
http-origin = Cette requête vient d'une page d'un autre site.
http-no-seat = Ce lien est faux, ou a pris fin. Demandez-en un nouveau au MJ.
http-no-route = Cette page n'existe pas. Un siège a state, events, command et answer.
http-method = Faites GET sur state ou events, et POST sur command ou answer.
http-malformed = La requête est illisible : { $reason }. Envoyez un objet JSON, comme {"{"}"line": "état"{"}"}.
http-one-line = « line » doit contenir une seule commande.
http-too-big = Une requête fait au plus { $limit } Ko.
http-too-fast = Trop de requêtes. Attendez un instant.
http-cut-off = La requête n'est pas arrivée entière.
http-unsure = Overseer s'est arrêté pendant cette commande. Regardez le journal avant de réessayer.

## Pages

page-gm = Écran du MJ
page-by-gm = MJ
page-player = Joueur
page-table = Écran de la table
page-behind = Hors ligne : ceci date peut-être. Nouvel essai…
page-ended = Ce lien a pris fin. Demandez-en un nouveau au MJ.
page-unsent = Aucune réponse. Regardez le journal avant de réessayer.
page-working = Calcul en cours…
page-close = Fermer
page-tabs = Pages
page-tab-act = Agir
page-tab-sheet = Fiche
page-tab-gear = Sac
page-tab-fight = Combat
page-tab-log = Journal
page-no-actor = Aucun personnage
page-your-turn = À vous
page-turn-of = Au tour de { $actor }
page-actions = Actions
page-more-actions = Autres actions
page-more-options = Autres options
page-bare = sans RD
page-order = Ordre
page-last-roll = Dernier jet
page-no-log = Rien ne s'est encore passé.
page-why = Pourquoi ?
page-hidden = caché
page-damage = Blesser { $actor }
page-hide = Cacher { $actor } aux joueurs
page-reveal = Révéler { $actor }
page-links = Liens
page-revoke = Révoquer
page-only-here = Seul cet ordinateur peut les ouvrir. Pour des téléphones, tapez servir +réseau à l'invite.
page-whose-sheet = Fiche de
page-command = Commande
page-command-hint = attaquer pillard_1 ada
page-run = Valider
page-continue = Continuer
page-skip = Ne rien préciser
page-answer = Répondre
page-take = Prendre
page-take-none = Non, continuer
page-drop = Annuler
page-fewer = Moins
page-more = Plus

## Boutons et champs mis en avant. Une commande qui a un go-ID montre d'abord sa chance.

button-test = Tester
button-move = Se déplacer
button-aim = Viser
button-defend = Se protéger
button-stimpak = Stimpak
button-roll = Lancer des dés
button-undo = Annuler
button-next = Finir mon tour
gm-button-next = Tour suivant
gm-button-undo = Annuler
gm-button-damage = Dégâts
gm-button-spawn = Faire surgir
gm-button-encounter = Rencontre
gm-button-odds = Probabilités
gm-button-balance = Équilibre
go-attack = Lancer
go-test = Lancer
control-target = Sur qui ?
control-buy = Acheter des d20
control-next = Puis finir le tour
control-faces = Les dés que vous avez lancés
control-secret = En secret
control-count = Combien ?
action-consume = Utiliser
action-wear = Porter
action-unwear = Retirer
action-give = Donner
action-take = Prendre
action-level = Monter de niveau
action-crowd = Les ennemis attaquent
action-whole-crowd = Tous attaquent maintenant
section-loot = Butin

examples-help-serve = servir port=0
examples-help-seat =
    siège ada
    siège ada avec=rataupe
    siège ada +révoquer
examples-help-answer = répondre
