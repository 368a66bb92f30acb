### Files that are too much or lose words, and answers that cannot be kept.

output-lost = The answer could not be written ({ $reason }). The command itself was carried out, and no later one is.
campaign-replaced = Another program, such as one that syncs this folder, has replaced the campaign's database, so nothing can be saved. To keep the game as it is here, type: export campaign FILE. Then start Overseer again.
file-too-dense = This file holds too many entries for its size. Split it into several files.
file-dense = This file holds so many entries that it is slow to read, and import would refuse it. Split it into several files.
csv-quote-unclosed = A quote opens a cell here and is not closed, so the rows below are read as part of that cell. Close it, or take it out.
csv-too-wide = This spreadsheet has over { $limit } columns. Delete those that are not needed.
table-extra-cell = This row has more cells than the heading, and the last would be lost. Add a column, or write \| for a bar that is part of the text.
table-row-apart = These rows are not part of any table, and would be lost. Take out the blank line above them, or give them a heading and a row of dashes with as many cells.
table-list-nested = This list is inside another, and the entry above it would be lost. Bring it back to the margin, or give it a heading of its own.
table-file-too-long = This file is over the limit of { $rows } rows or { $tables } tables. Split it into several files.
export-packed-edited = This export is packed, and has been edited or cut short since it was written. Export it again.
import-names-nobody = { $field } names "{ $name }", who is not among the actors. { $advice }
import-record-unplayable =
    The file's records for { $rule } cannot be played: `{ $command }` would fail. Correct them, or take them out.
    { $reason }
check-runs-nothing = No command is run here, so nothing is tested. Write one after >.
check-too-many-files = A test can hold at most { $limit } files.
why-recalled = For: { $command }
why-rules-changed = The rules have changed since `{ $command }`. These are today's numbers, which give it another result.
sheet-list-too-long = { $key } has over { $limit } entries, which is more than a sheet can hold.
export-cut-short = This export has lost its end, so nothing was imported. Use a whole copy; or, if you shortened it yourself, delete its first line.
export-altered = This export has changed since it was written. If you did not edit it, it is damaged: type undo, and use another copy.
export-unsigned = This export has no checksum to show that it is whole. It ends with { $actor }: check that sheet, and that nobody is missing.
export-seems-cut = This export seems to have lost its end: it stops at "{ $line }". If so, type undo, and use a whole copy.
export-section-damaged = This table of the export cannot be read, or repeats a key.
