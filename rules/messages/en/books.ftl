book-missing =
    This campaign uses the book { $id }, which is not in { $folder }. Until you import it again, our stand-ins take its place.
    To do without it: books { $id } +remove
book-edition-missing = The library lacks this campaign's edition of { $id }, so it uses the newest. To agree: books { $id }

## The library

help-books = Lists the books that you have imported, or has this campaign use one.
    .book = The book to use. The campaign takes its newest edition.
    .party = Its player characters join the party too.
    .report = Shows what its import skipped and why, and what was understood. Nothing changes.
    .remove = Takes it out of this campaign. It stays in the library.
what-book = book
books-none = Your library is empty. To bring a book in, type import and a folder, a zip or a workbook; or type: import foundry
books-guide = To use one in this campaign, type books and its name. Their files are in { $folder }
book-in-use = in use
book-is-missing = in use, but missing
book-has-newer = in use; for its newer edition: books { $id }
book-taken-up = This campaign now uses { $title }.
book-has-party = It has { $count } player characters. To have them join: books { $id } +party
book-not-in-use = This campaign does not use { $id }.
book-removed = This campaign no longer uses { $id }. Actors keep what they have. To have it back: books { $id }
book-library-elsewhere = To keep your books in another folder, name it in the environment variable { $variable }.

## Importing

book-reading = Reading
book-understanding = Translating
book-checking = Checking
book-imported = Imported { $title }, as the book { $id }.
book-was-there = Your library has { $title } already, as the book { $id }. This campaign uses it.
shelf-weapons = Weapons
shelf-items = Other gear
shelf-consumables = Consumables
shelf-foes = Foes
shelf-tables = Tables
shelf-diseases = Diseases
shelf-sites = Sites
shelf-perks = Perks
book-covered = Known
book-covered-why = perks, skills and the like, which the rules play already
book-mends-kept = Your changes are kept: { $names }
book-party-joined = Joined the party: { $names }
book-party-present = Already in the game, and left as they are: { $names }
book-skipped = Skipped: { $count }
book-skipped-for =
    { $more ->
        [0] { $name }: { $why }
       *[other] { $name }, and { $more } more: { $why }
    }
book-files = Its files, to read and mend: { $folder }
book-next = Next: foes, gear WORD, or books { $id } +report for the details. To take it back: undo
book-world = You also have a world. For its own actors and items: import { $path }
book-in-demo = This is the demo, which is not saved, but the book is. For a game of your own: overseer init DIR, and there: books { $id } +party
book-renamed = it is { $id }, since another is { $taken }
book-report-covered = the rules play it already
book-report-long = There are { $count } remarks on what was understood. Add +all to see them, or read { $file }

## What cannot be imported

book-empty = Found no foes, gear, tables or characters in { $path }. Nothing has changed.
book-too-big = This is too large. One import reads { $size } MB of documents, among { $files } files, in a zip of up to { $zip } GB. Import its folders one by one.
book-is-a-pack = This is a pack of rules. Add it from your shell, with: overseer pack add { $path }
book-no-foundry = Foundry VTT is not in { $folder }. Type import and your own Data folder, which Foundry names under User Data Path.
book-no-fallout = The Foundry VTT in { $folder } has no Fallout system or module. Install the system there, or import its zip.
book-only-translations = This only translates other packs. To have them with it, type: import foundry
book-pack-damaged = This pack is damaged ({ $reason }). Close Foundry and try again, or install it anew.
book-pack-hollow = No record of this pack can be read: it is emptied, or damaged.
book-file-damaged = Part of this file is damaged, so some documents may be missing or out of date.
book-pack-busy = Foundry kept writing to this pack. Try again in a moment.
book-part-missing = The pack lists this part of the document, but does not hold it.
book-file-holds-nothing = No foe, gear or table was found in it.
book-file-unreadable = Files of this kind are not read. Unpack it, or copy its text into a text file.

## Searching

option-book = Only those of this book.
option-all = Shows them all, however many.
browse-none = Nothing fits all of that.
browse-more = And { $count } more. Add a word, or { $filters }; or see them all with +all
