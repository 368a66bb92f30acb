pack-by = by { $author }
pack-requires = Requires { $packs }.
packs-none = This campaign has no packs. Add one with: overseer pack add FOLDER_OR_ZIP
pack-needs-campaign = Packs belong to a campaign, and this folder has none. Go to yours, name it with -C DIR, or make one with: overseer init DIR
pack-added = Added { $title }, in { $folder }
pack-defines = Defines
pack-replaces = Replaces
pack-is-empty = It defines nothing. Its scripts belong under scripts/, and its data under rules/.
pack-old-kept = The earlier version is kept in { $folder }
pack-removed = Removed { $id }. To have it back: overseer pack add { $folder }
pack-still-needed = { $id } stays, since the campaign needs it. Without it: { $reason }
pack-system-in-play = the system in play, { $system }, would be gone. First type: system 2d20
pack-not-a-zip = This is neither a folder nor a whole zip file.
pack-too-big = A pack holds at most { $files } files and { $size } MB.
pack-path-strays = This is a link, or a path that leaves the pack's folder. Nothing was added.
pack-is-several = This holds several packs, such as { $first } and { $second }. Add each from its own folder.
pack-version-malformed = A version is numbers with dots, such as: version = "1.2"
pack-requires-malformed = Write the packs that it needs as: requires = ["one", "another >= 1.2"]
pack-needs-another = The pack { $name } requires the pack { $other }, which this campaign lacks. Add that first, with: overseer pack add
pack-needs-newer = The pack { $name } requires { $other } { $wanted } or later, and this campaign has { $found }. Add the newer one first.
packs-in-a-circle = The packs that { $name } requires lead round in a circle. Take one out of a requires.
what-translation = translation
messages-language-unknown = These messages are not read: "{ $code }" is none of the languages { $languages }.
message-malformed = The message { $id } is left out, since it is not Fluent. Write it as: my-id = Words and {"{"} $blanks {"}"}
