### Les places : ce que les joueurs peuvent faire et voir.

verb-hide = cacher
verb-reveal = révéler
verb-as = comme
key-secret = secret
key-hidden = caché
help-hide = Cache des personnages aux joueurs : ils ne figurent dans aucune liste, aucune ligne ni aucun ordre avant d'être révélés.
help-reveal = Fait connaître aux joueurs des personnages cachés.
help-as = Lance une commande à la place du joueur d'un personnage, et montre ce qu'il verrait.
option-secret = Aucun joueur n'en est informé.
option-hidden = Les joueurs ignorent ceux qui arrivent ainsi, jusqu'à ce que vous les révéliez.
seat-hidden = À l'insu des joueurs : { $actors }
seat-revealed = En vue : { $actors }
seat-known-already = Les joueurs connaissent déjà { $actors }.
help-more-player = Essayez : aide attaquer. Inutile de nommer votre personnage. Ctrl-D pour quitter.
notes-none-shared = Le MJ n'a partagé aucune note.
greeting-player = Overseer, à la place d'un joueur. aide liste ce que vous pouvez faire ; Tab complète ; Ctrl-D quitte.
log-author = (par { WHO($author) })
setting-foes_hp = Ce que les joueurs voient des PV de quiconque n'est pas du groupe.
setting-party_hp = Ce que les joueurs voient des PV les uns des autres.
setting-foes_hidden = Si chaque ennemi reste caché aux joueurs jusqu'à sa première action, ou jusqu'à ce qu'il soit révélé.
setting-players_dice = Si les joueurs peuvent annoncer les dés qu'ils ont lancés sur la table.
setting-players_odds = Si les joueurs peuvent demander leurs chances de réussir ou de toucher.

## Refus

seat-table = L'écran de la table ne prend aucune commande.
seat-gone = Votre personnage n'est plus dans la partie. Voyez avec le MJ.
seat-gms-command = Seul le MJ peut utiliser { VERB($command) }. Tapez aide pour voir ce que vous pouvez faire.
seat-gms-option = Seul le MJ peut donner « { KEY($key) } ». Retirez-le, ou demandez-le-lui.
seat-gms-word = Seul le MJ peut donner { $word } ici. Retirez-le, ou demandez-le-lui.
seat-prompt-only = { VERB($what) } touche à l'ordinateur du MJ, et ne marche donc qu'à l'invite.
seat-path = { KEY($key) } est un fichier de l'ordinateur du MJ, et ne se donne donc qu'à l'invite.
seat-not-yours = Vous ne jouez pas { $actor }.
seat-name-yours = Nommez d'abord votre personnage.
seat-not-your-turn = Ce n'est pas votre tour.
seat-not-of-party = { $actor } ne fait pas partie du groupe. Voyez avec le MJ.
seat-not-in-loot = Le butin n'a pas cela : « { $item } ». Tapez butin pour le voir, ou donner NOM OBJET pour céder ce qui est à vous.
seat-not-assisting = { $actor } n'a pas proposé son aide. En combat, cela s'annonce à son tour.
seat-lacks-xp = Il manque { $xp } PE à { $actor } pour un niveau, ou l'accord du MJ.
seat-odds-of-what = Vous pouvez demander les chances d'un test ou d'une attaque.
seat-choose = Choisissez :
seat-not-now = Vous ne pouvez pas faire cela maintenant.
seat-fault = Un problème est survenu du côté du MJ, et rien n'a changé. Prévenez-le.
seat-undo-others = Vous ne pouvez annuler que votre propre commande, tant qu'elle est la dernière. Voyez avec le MJ.
seat-undo-rolled = Cette commande a lancé des dés ou vous a montré quelque chose : seul le MJ peut l'annuler.

## Les PV en mots

rough-unhurt = indemne
rough-hurt = blessures légères
rough-badly-hurt = blessures graves
rough-nearly-down = état critique
rough-down = hors de combat
rough-zone = { $zone } : { $state }
rough-hp-change = { $actor } : { $state }
rough-hp-same = { $actor } ne s'en porte pas plus mal
rough-rads-change = { $actor } prend des radiations
rough-turn-starts = Au tour de { $actor } : { $state }
rough-in3d6-breath = { $actor } : { $state }
rough-d6-wounded = { $actor } : { $wound }
rough-d6-no-worse = { $actor } : toujours { $wound }
rough-d6-now = { $actor } : { $wound }
rough-in1d6-endurance = { $actor }, { $zone } : { $state }

## Ce que lisent les joueurs à la place d'un message qui leur est caché

told-line = { $title } : { $rest }
told-refused = { $reason }.
told-turn-starts = Au tour de { $actor }
told-combat-joined = { $actor } entre dans le combat
told-hit-for = touché
told-sum-wins = { $actor } l'emporte
told-d6-success = réussite
told-d6-failure = échec
told-d6-moves = { $actor } se déplace
told-d6-takes = { $actor } encaisse un coup
told-d6-waits = { $actor } attend.
told-in1d6-blow = { $zone } : le coup porte
told-in1d6-blow-stopped = { $zone } : sans effet
told-in1d6-dives = { $actor } plonge.
told-quests-none = Aucune quête pour l'instant.

examples-help-hide = cacher charognard_3
examples-help-reveal =
    cacher charognard_3
    révéler charognard_3
examples-help-as =
    comme ada état
    comme ada attaquer charognard_1
