### Errors that any command can meet: words, files, sheets and refusals.

abandoned = Cancelled; nothing has changed.
refused = { $reason }. Add +force to overrule it.
overruled = Overruled: { $reason }
question-unanswered =
    This question needs an answer: add { $option }=...
    { $question }

## Words

unknown-word = Unknown { $what } "{ $word }". { $advice }
ambiguous-word = "{ $word }" could be any of: { $choices }. Type more of it.
did-you-mean = Did you mean { $nearest }?
choose-from = Choose from: { $choices }.
choose-from-many = There are { $count }, such as: { $choices }.
none-to-choose = There are none yet.
try-help = Type help for the list.

what-actor = actor
what-attribute = attribute
what-body_plan = body plan
what-command = command
what-condition = condition
what-damage_type = damage type
what-effect = effect
what-fact = fact
what-field = field
what-file = file
what-global = global
what-hook = hook
what-house_rule = house rule
what-item = item
what-key = key
what-kind = kind of actor
what-limb = limb
what-location = location
what-mode = attack mode
what-offer = offer
what-option = option
what-origin = origin
what-period = period
what-perk = perk
what-pool = AP pool
what-quality = quality
what-range = range
what-rule = rule
what-setting = setting
what-side = side
what-skill = skill
what-state = state
what-system = system
what-trait = trait
what-value = value
what-weapon = weapon

## Files

file-missing = There is no such file or folder.
file-looked-for = It was looked for in "{ $folder }". { $advice }
file-is-a-folder = This is a folder, where a file is needed.
file-forbidden = This file or its folder is protected, or another program has it open.
file-disk-full = The disk is full.
file-unusable = Cannot use this file: { $reason }
file-too-big = This file is over the limit of { $limit } MB.
file-not-utf8 = This file is not text, or it is damaged. Save it again as plain text, in UTF-8.
toml-malformed = This is not valid TOML: { $reason }
toml-key-missing = "{ $key }" is missing. Add a line: { $key } = ...
toml-key-twice = "{ $key }" is given twice. Remove one.
record-damaged = The saved record "{ $record }" cannot be read: { $reason }
setting-wrong-type = The setting { $setting } must be a whole number. Correct its default.
body-plan-malformed = In the body plan { $plan }, up_to must rise from one location to the next and end at 20.

## Actors and sheets

actor-exists = { $name } is already in the game, as { $id }. Choose another name.
actor-name-unusable = "{ $name }" cannot be a name. Use one line with a letter in it, other than party, foes or all.
too-many-actors = A game holds at most { $limit } actors. Remove some first.
actor-is-several = "{ $word }" stands for several actors, and only one can be named here.
nobody-there = "{ $words }" matches nobody. Name an actor, or party, foes or all.
rule-undefined = No script defines the { $what } "{ $id }": it stays as a reminder. { $advice }
rating-malformed = Cannot read "{ $text }". Write it like vicious, piercing 2 or persistent (poison).
qualities-clash = A weapon cannot be both { $first } and { $second }. Remove one.
