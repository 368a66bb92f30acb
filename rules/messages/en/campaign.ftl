help-undo = Takes back the last command that changed something or rolled.
help-redo = Does again what undo took back.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
undone = Undone: { $command }
redone = Redone: { $command }
