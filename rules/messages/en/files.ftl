### Between the game and the GM's files.

## Import

help-import = Brings a sheet, or an exported campaign, into the game.
    .as = Gives the actor another name.
    .update = If the name is taken: takes the file's sheet, and keeps wounds, Luck and item counts.
    .replace = If the name is taken: the file replaces everything. For a campaign, it replaces the whole game.
imported = Imported { $name }, as { $id }.
import-replaced = { $name } is replaced by the file's.
import-updated = { $name } has the file's sheet, and keeps their wounds, Luck and item counts.
import-name-taken =
    { $name } is already in the game. Add one of:
    {"  "}+update to take the file's sheet, and keep wounds, Luck and item counts
    {"  "}+replace to replace everything
    {"  "}as="{ $other }" to have both
imported-campaign =
    Imported the campaign, with { $count ->
        [one] 1 actor
       *[other] { $count } actors
    }.
import-game-in-use = This file is a whole campaign, and would take the place of the game in play. If you mean that, add +replace; undo takes it back.
import-campaign-options = This file is a whole campaign, so as= and +update do not apply. Leave them out.
export-newer = This file was written by a newer Overseer (format { $version }; this one reads up to { $known }). Update Overseer to import it.

## Export

word-what = ACTOR|campaign
help-export = Gives an actor, or the whole campaign, as TOML that import reads back.
    .file = The file to write, as in: export ada ada.toml. Without one, the text is shown.
    .replace = Writes over a file that is there.
export-failed = This cannot be written as TOML: { $reason }
file-written = Wrote { $file }.
file-taken = { $file } is already there. Choose another name, or add +replace to write over it.
file-has-no-folder = { $file } is in a folder that does not exist. Check the name, or make the folder first.
file-name-unusable = { $file } cannot be written to. Choose another name for the file.

## Edit

help-edit = Opens an actor's sheet in your text editor ($EDITOR), and takes in what you save.
edited =
    { $changed ->
        [0] The sheet of { $name } is unchanged.
       *[other] The sheet of { $name } is updated.
    }
edit-again = Open it again to correct that? (Enter: yes)
edit-kept = The game has not changed. What you wrote is kept in { $file }
edit-overtaken = Another program changed { $key } while the editor was open, and so did you. Put that value back, and change it afterwards.
edit-actor-gone = { $name } was removed from the game while the editor was open.
edit-not-repeatable = That sheet was changed in an editor, which cannot be played again.
editor-unset = No text editor is set. Start Overseer with one, as in: EDITOR=nano overseer
editor-unusable = The editor { $editor } cannot be started ({ $reason }). Start Overseer with another, as in: EDITOR=vi overseer
editor-gave-up = The editor { $editor } ended with an error, so nothing has changed.
