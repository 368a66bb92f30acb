### The campaign: its folder, its database, its history and its log.

## The folder

campaign-made =
    Made the campaign { $folder }. Its settings are in overseer.toml, and its house rules in scripts/.
    To play, type: overseer -C { $folder }
folder-missing = There is no folder { $folder }. Check the name or, to make a campaign there, type: overseer init { $folder }
folder-no-campaign = { $folder } is not a campaign: it has no overseer.toml. To make it one, type: overseer init { $folder }
folder-is-file = { $folder } is a file. Name a campaign's folder.
folder-has-campaign = { $folder } is already a campaign, and is left as it is. Choose another folder or, to open it, start: overseer -C { $folder }
word-folder = FOLDER
help-keep = Saves the demo, with all that you have played, as a campaign.
    .folder = The folder to make, as in: keep wasteland
campaign-kept = Kept in { $folder }, where every command is now saved. Next time, choose it after a double click, or start: overseer -C { $folder }
already-kept = This game is already a campaign, and every command is saved. For a copy, type: export campaign FILE

## The database

campaign-newer = This campaign was saved by a newer Overseer (format { $version }; this one reads up to { $known }). It is left as it is: update Overseer to open it.
campaign-foreign = This file is empty, damaged, or not a campaign's database. It is left as it is: put back a copy of it, or move it away to start a new game.
campaign-damaged = The campaign's database is damaged ({ $reason }). It is left as it is: put back a copy of it, or move it away to start a new game.
campaign-read-only = The campaign is read-only, so play could not be saved. Make its folder and its database writable, or copy them elsewhere.
campaign-disk-full = The disk is full, so this was not saved and did not happen. Earlier play is safe. Free some space, then try again.
campaign-disk-failed = The disk is full or failing, so this was not saved and did not happen. Earlier play is safe. Free some space or check the drive, then try again.
campaign-busy = Another program has kept the campaign locked for { $seconds } seconds. Nothing has changed: close it, then try again.
campaign-not-saved = This could not be saved, so it did not happen: { $reason }
campaign-gone = The campaign's database has been moved or deleted, so nothing can be saved. Put it back or, to rescue the game, type: export campaign FILE

## Two programs on one campaign

run-again = Another program changed the game while you answered. On the same dice and answers:
overtaken = Another program changed the game while you answered, and your answers no longer fit. { $reason } Nothing has changed: type the command again.
answer-unused = One of the questions no longer comes up.
pick-gone = { $offer } is no longer on offer.

## Scripts that are gone

script-missing = Warning: no script defines { $id } any more. Its data is kept for when the script is back; to delete it, type: purge { $id }
system-missing = Warning: no script defines { $id }, the system in play. Its data is kept. Put the script back, or type: system 2d20
help-purge = Deletes the saved data of a script that is no longer there.
    .rule = The id that the warning names. Without one, lists them.
what-missing_rule = missing script
nothing-to-purge = The campaign holds no data of a missing script.
purged = Deleted the saved data of { $id }.

## Undo

word-steps = STEPS
help-undo = Takes back the last command that changed something or rolled, however long ago.
    .steps = How many commands; 1 by default.
help-redo = Does again what undo took back.
    .steps = How many commands; 1 by default.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
files-stay = Its files stay, and so do their rules. { $reason }
files-not-back = The files of `{ $command }` were not written again. { $reason }
file-edited-since = You have edited { $file } since; to be rid of it, delete it.
files-needed = The other rules need them: { $reason }
amend-wrote-files = `{ $command }` wrote { $file }, which amend cannot change. Edit that file, or undo the command and type it again.
undone = Undone: { $command }
redone = Redone: { $command }
and-more = and { $count } more
differs = { $subject }: { $what }
## Amend

word-correction = CORRECTION
help-amend = Corrects an earlier command, then plays the later ones again on their own dice and answers.
    .correction = Its number in the log (or -3 for three ago), then OLD -> NEW, or options, or the whole command.
    .drop = Takes that command out.
    .skip = Leaves out the later commands that no longer fit.
amend-how =
    Say what to correct. Type log for the commands' numbers, then one of:
    {"  "}amend 12 raider_1 -> raider_2      (with no number: the last command that has that word)
    {"  "}amend 12 d=2
    {"  "}amend 12 attack ada raider_2
    {"  "}amend 12 +drop
amend-drop-alone = +drop takes a command out, so it goes with a number alone, as in: amend 12 +drop
nothing-to-amend = There is no command to amend.
amend-no-such = Only the commands from { $first } to { $last } can be amended. To see them, type: log
amend-word-absent = "{ $word }" is not in command { $number }: { $command }
amend-word-nowhere = No command has "{ $word }" to change. To see them, type: log
amend-idle = "{ $command }" changes nothing in the game. To take the command out, type: amend { $number } +drop
amend-misfit =
    Nothing is amended, since command { $number } would no longer fit: { $command }
    { $reason }
    Amend that one first, or add +skip to this amend to leave it out.
amended = Amended { $number }: { $old } → { $new }
amend-dropped = Dropped { $number }: { $command }
amend-differs = { $number } turns out otherwise: { $command }
amend-skipped = { $number } is left out: { $command }
amend-summary =
    { $later ->
        [0] No later command.
        [one] 1 later command played again, { $differing } changed.
       *[other] { $later } later commands played again, { $differing } changed.
    }

## Checkpoints

help-checkpoint = Names this moment, for restore to come back to. With no name, lists the checkpoints.
    .replace = Moves a checkpoint of that name to now.
    .remove = Forgets the checkpoint.
help-restore = Puts the game back as it was at a checkpoint. One undo comes back to the present.
what-checkpoint = checkpoint
no-checkpoints = There are no checkpoints. To make one, type: checkpoint NAME
checkpoint-set = Checkpoint set. To come back here, type: restore { $name }
checkpoint-exists = There is already a checkpoint { $name }. Choose another name, or add +replace to move it to now.
checkpoint-name-unusable = "{ $name }" cannot name a checkpoint. Use letters or digits.
checkpoint-removed = Checkpoint { $name } is forgotten.
checkpoint-place =
    { $number ->
        [0] at the start
       *[other] after { $number }: { $command }
    }
restored = Back at { $name }. To return to where you were, type: undo
already-at-checkpoint = The game is already at { $name }.

## The log

word-words = WORDS
help-log = Shows the last commands and notes, with their numbers.
    .words = Only those that have all these words, whatever their case or accents.
    .last = How many to show; 10 by default.
    .notes = Only your notes.
help-note = Writes a note in the log.
noted = Noted.
log-note = Note: { $text }
log-checkpoint = — checkpoint { $name } —
log-more = The last { $count }; for more, add last={ $next }
log-empty = The log is empty: nothing has been played yet.
log-no-match = Nothing in the log matches.
help-recap = Tells the last sitting by scenes, as a Markdown page. A program gets the whole log.
    .file = The file to write, as in: recap evening.md. Without one, the page is shown.
    .from = Starts at this number of the log, or after this checkpoint.
    .notes = Only your notes.
    .replace = Writes over a file that is there.
    .players = Only what the players may hear.
    .story = By scenes, even for a program.
    .full = Every line of the whole log.
recap-title = Recap
recap-empty = The log has nothing there to recap.
