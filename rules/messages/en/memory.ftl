### Quests, notes, and a sitting told by scenes.

what-quest = quest
quests-untitled = Quest { $number }
quests-on = ▶ on
quests-open = open
quests-done = done
quests-notes =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    }: notes { $id }
quests-none = No quests yet. To start one: quest TITLE. To only write one down: quests TITLE +open
quests-which = Say which quest, as in: quests caravan +done
quests-to-add = To add it: quests { $title } +open
quests-is-on = { $quest } is the quest that is on. To end it: quest end
quests-forgotten = Forgotten: { $quest }

what-note_subject = actor, site or quest
word-about = SUBJECT
notes-title = Note { $number }
notes-shared = shared
notes-private = private
notes-kept = { $name }, note { $number } ({ $audience }): { $text }
notes-removed = { $name }, note removed: { $text }
notes-none = No notes. To keep one: notes { $id } TEXT
notes-which = Say which note, by its number, as in: notes { $id } 1 +shared
notes-no-such = { $name } has no note { $number }. To list them: notes { $id }
notes-flag-slip = Type +{ $word } in full: +{ $flag }
notes-on-nothing = For a note in the log: note TEXT

recap-no-story = Nothing has happened there to tell. To go further back, add from=1; for every line of the log, +full.
recap-quest-over = Over: { $quest }
recap-encounter = { $name }.
recap-fight = A fight with { $foes }.
recap-fight-plain = A fight.
recap-fight-on = It is not over.
recap-rounds =
    { $count ->
        [one] It took 1 round.
       *[other] It took { $count } rounds.
    }
recap-all-beaten = Every foe fell.
recap-beaten = Beaten: { $names }.
recap-down = Went down: { $names }.
recap-dead = Died: { $names }.
recap-journey = A journey of { $km } km, in { $length }.
recap-lost = A journey of { $km } km, in { $length }, on which they lost their way.
recap-searched = Searched: { $site }.
recap-searched-in-vain = Searched in vain: { $site }.
recap-made = { $actor } made { $item }.
recap-fitted = { $actor } modified gear: { $item }.
recap-gains = Gained: { $items }.
recap-xp = { $xp } XP for { $names }.
recap-level = Level { $level } for { $names }.
recap-time = { $length } went by, until { $date }.
