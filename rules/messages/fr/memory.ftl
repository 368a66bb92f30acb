### Les quêtes, les notes, et une séance racontée par scènes.

rule-campaign_memory = La mémoire de la campagne
summary-campaign_memory = `quêtes` liste les quêtes, et `notes` garde des notes sur un personnage, un site ou une quête.

verb-quests = quêtes
key-open = ouverte
key-done = finie
help-quests = Liste les quêtes, ouvertes et finies ; ou en ajoute, en coche ou en oublie une. Rien n'est remis à zéro.
    .title = Une quête, par un mot de son titre.
    .open = L'ajoute, ou la rouvre.
    .done = La coche.
    .remove = L'oublie, avec ses notes.
examples-help-quests =
    quêtes Retrouver la caravane +ouverte
    quêtes
    quêtes caravane +finie
what-quest = quête
quests-untitled = Quête { $number }
quests-on = ▶ en cours
quests-open = ouverte
quests-done = finie
quests-notes =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    } : notes { $id }
quests-none = Aucune quête. Pour en commencer une : quête TITRE. Pour seulement l'inscrire : quêtes TITRE +ouverte
quests-which = Dites quelle quête, comme dans : quêtes caravane +finie
quests-to-add = Pour l'ajouter : quêtes { $title } +ouverte
quests-is-on = { $quest } est la quête en cours. Pour la finir : quête fin
quests-forgotten = Oubliée : { $quest }

verb-notes = notes
key-shared = partagée
key-private = privée
help-notes = Garde une note sur un personnage, un site ou une quête, ou les liste. Une note est privée, sauf partage.
    .about = Un personnage, un site, une quête, ou `quête` pour celle en cours.
    .text = Une nouvelle note, ou le numéro d'une note à changer.
    .shared = Les joueurs peuvent la voir.
    .private = Vous seul le pouvez.
    .remove = La retire.
examples-help-notes =
    notes ada Doit 50 capsules au maire.
    notes ada 1 +partagée
    notes
what-note_subject = personnage, site ou quête
word-about = SUJET
notes-title = Note { $number }
notes-shared = partagée
notes-private = privée
notes-kept = { $name }, note { $number } ({ $audience }) : { $text }
notes-removed = { $name }, note retirée : { $text }
notes-none = Aucune note. Pour en garder une : notes { WHO($id) } TEXTE
notes-which = Dites quelle note, par son numéro, comme dans : notes { WHO($id) } 1 +partagée
notes-no-such = { $name } n'a pas de note { $number }. Pour les lister : notes { WHO($id) }
notes-flag-slip = Tapez +{ $word } en entier : +{ KEY($flag) }
notes-on-nothing = Pour une note dans le journal : noter TEXTE

key-story = récit
key-full = intégral
recap-no-story = Il n'y a là rien à raconter. Pour remonter plus loin, ajoutez depuis=1 ; pour tout le journal, +intégral.
recap-quest-over = Terminée : { $quest }
recap-encounter = { NAME($name) }.
recap-fight = Un combat contre { $foes }.
recap-fight-plain = Un combat.
recap-fight-on = Il n'est pas fini.
recap-rounds =
    { $count ->
        [one] Il a duré 1 round.
       *[other] Il a duré { $count } rounds.
    }
recap-all-beaten = Tous les ennemis sont tombés.
recap-beaten = Hors de combat : { $names }.
recap-down = À terre : { $names }.
recap-dead = Mort de { $names }.
recap-journey = Un trajet de { DECIMAL($km) } km, en { $length }.
recap-lost = Un trajet de { DECIMAL($km) } km, en { $length }, en perdant son chemin.
recap-searched = Fouille : { $site }.
recap-searched-in-vain = Fouille sans résultat : { $site }.
recap-made = { $actor } a fabriqué : { $item }.
recap-fitted = { $actor } a modifié : { $item }.
recap-gains = Gains : { $items }.
recap-xp = { $xp } PE pour { $names }.
recap-level = Niveau { $level } pour { $names }.
recap-time = Temps écoulé : { $length }, jusqu'au { $date }.
