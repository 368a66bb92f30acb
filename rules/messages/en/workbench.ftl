### The workbench: mods, crafting, repairs, power armour, tools and magazines.

workbench-about = { $item }: { $words }
workbench-needs = needs { $what }
workbench-uses = { "  " }Uses up: { $items }
workbench-takes = { "  " }It takes { $length }.
workbench-lacks = { $actor } lacks { $items }. If that is at hand, type: give { $id } { $words }
workbench-no-bench = No { $bench } bench is at hand. If one is, add bench={ $id }
workbench-in-combat = There is no time for that in a combat
workbench-bad-data =
    { $file }: { $key } must be { $shape ->
        [number] a whole number from 0 to 100,000
        [word] a word in quotes
        [words] a list of words in quotes
        [names] a table of words in quotes
        [counts] a table of items and whole numbers
        [rows] a list of tables of items and whole numbers
       *[entry] a table of keys
    }.
what-bench = bench
what-recipe = recipe
what-part = fitted part
what-reading = magazine or recipe

## Mods

modded-name = { $prefixes } { $name }
mod-prefix =
    { $id ->
       *[other] { $prefix }
    }
mod-strikes-back = { $mod } strikes { $actor }
mod-injects = { $mod } injects a Stimpak: { $actor } { $before } → { $after }/{ $max } HP
mod-disarms = { $actor } drops { $weapon }
fit-needs-mod = { $part } needs { $other } first. Type: fit { $actor } { $id } { $mod }
fit-choices = { $item } takes:
fit-is-fitted = fitted
fit-is-carried = carried
fit-how-to-look = To see what one does: gear { $id } mods={ $mod }
fit-takes-none = No mod fits { $item }. To enter one, see help define.
fit-unsuited = { $part } does not fit { $item }. To see what does, type: fit { $actor } { $id }
fit-item-first = Name the item before the mod, as in: fit { $actor } pistol { $mod }
fit-not-carried = { $actor } carries no { $part }. Type give { $id } { $mod } first, or add +new if it comes fitted
fit-needs-perks = { $actor } needs { $perks } to fit { $part }. Someone else can do it, with by=NAME
fit-already = { $item } has { $part } already.
fit-done = { $item }: { $part } fitted
fit-failed = { "  " }{ $dice } { $part } is unharmed, and can be tried again
fit-ruined = { "  " }{ $dice } { $part } is ruined
unfit-done = { $part } comes off, and { $actor } keeps it
unfit-numbers-unknown = { "  " }Nothing records what { $part } replaced. To put that back, see: help weapon
unfit-nothing = Nothing is fitted to { $item }. To see what it takes, type: fit { $actor } { $id }
unfit-which = Add what comes off, or all: { $parts }.
module-needs-robot = { $actor } is no robot. Give the module to one, and name that robot.
module-not-fitted = { $part } is not fitted to { $actor }.
modules-full = { $actor } has no room beside { $modules }. Take one out first, with unfit { $id }

## Crafting

craft-can-make = { $actor } can make:
craft-nothing = { $actor } can make nothing now.
craft-not-yet = Not yet:
craft-nobody = There is no player character. Name someone, as in: craft NAME
craft-how-to-see-all = For every recipe and what it lacks: craft { $actor } +all
craft-test = { $skill }, difficulty { $difficulty }
craft-the-recipe = the recipe
craft-bench = a { $bench } bench
craft-needs-perks = { $actor } needs { $perks } to make { $item }
craft-unknown = That recipe is rare. If { $actor } has found it or been taught it, type: study { $id } { $recipe }
craft-done = { $actor } makes { $item } (has { $count })
craft-potent = { "  " }Chemist: it lasts twice as long, whoever takes it
craft-failed = { "  " }Nothing is made, and the materials are kept
craft-wasted = { "  " }Nothing is made, and the ingredients are lost
potent-dose = a Chemist's dose
recipe-place = It is in the recipe for { $id }.
recipe-bad-key = rules/overseer/recipes.toml: { $id } has the key { $key }. Choose from: { $keys }.
recipe-no-secret = { $actor } has no need to learn how { $item } is made. Use craft.
recipe-learned = { $actor } learns how to make { $item }

## Repairs

gear-broken = broken
gear-damaged = damaged
gear-wear = wear { $count }
gear-is-broken = { $item } is broken. To repair it, type: overhaul { $actor } { $id }
spoil-only-weapons = { $item } is no weapon, and takes no wear. Leave wear= out to break it.
overhaul-sound = { $item } needs no repair. To break it, type: spoil { $actor } { $id }
overhaul-pieces-only = `{ $key }` is for pieces of power armour. Leave it out.
overhaul-no-spare = { $actor } has no second { $item } to strip.
overhaul-needs-rigger = { $actor } needs Jury Rigging to do without materials
overhaul-done = { $item } is repaired
overhaul-failed = { "  " }It is not repaired, and nothing is used up
overhaul-hp = { $item }: +{ $count } HP
overhaul-needs-hp = { $item } is patched, and protects again once it has 1 HP
overhaul-still-damaged = { "  " }{ $item } protects only after a Repair test: overhaul it without hours=

## Power armour

suit-title = Power armour
suit-charges =
    { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
suit-drains = { $actor }'s core is down to { $count }
suit-unpowered = { $actor }'s suit has no power, until a charged core is fitted
suit-unsealed = the suit is no longer sealed
suit-lands = the landing deals { $dice } CD to everything within Reach
suit-lands-wide = the landing deals { $dice } CD to everything at Close range
activate-on = { $actor }: { $item } is on
activate-off = { $actor }: { $item } is off
activate-nothing = { $actor } has nothing in use that has a switch.
activate-which = Add which: { $ids }.
activate-no-charge = That takes charges from a worn suit's core: { $needed }, and { $actor } has { $held }
suit-piece = { $place } { $hp }/{ $max }
suit-piece-damaged = { $place } { $hp }/{ $max } (damaged)
piece-needs-frame = { $item } goes on a frame. Type: fit { $actor } frame { $id }

## Tools and magazines

tool-snaps = { $item } snaps ({ $left } left)
tool-purifies = { $actor } purifies water ×{ $count }
magazine-read = { $actor } reads { $item }: { $benefit }
magazine-how-to-use = { "  " }It is offered when it applies; use=magazine takes it.
magazine-how-to-spend = { "  " }When it is used, type: study { $id } { $issue } +spend
magazine-not-carried = { $actor } carries no { $item }. Type give { $id } { $issue } first
magazine-read-before = { $actor } has read this copy of { $item }
magazine-unread = { $actor } has not read { $item }. Type: study { $id } { $issue }
magazine-spent = { $actor } has no use of { $item } left
magazine-known = { $actor } has learned { $item } already.
magazine-not-now = { $actor } can learn { $item } only at the level after using it
magazine-learned = { $actor } learns { $item } for good, in place of the perk of level { $level }
magazine-again = { "  " }Comprehension: { $dice } { $item } can be used once more
magazine-not-again = { "  " }Comprehension: { $dice } no Effect, so no further use of { $item }
magazine-rare = { "  " }It is a rare book. In place of any level's perk, type: study { $id } { $issue } +learn
magazine-rare-state = a rare book; can be learned at any level
magazine-which = Which magazine?
magazine-none = { $actor } has no bonus from a magazine.
magazine-difficulty = { $amount } difficulty
magazine-cd = { $amount } CD
magazine-rerolls = re-roll { $amount }d20
magazine-for-a-scene = for a scene
magazine-uses = uses left: { $count }
magazine-learnable = used; can be learned at level { $level }
magazine-learned-as =
    learned: { $how ->
        [always] always
        [ap] for 1 AP
        [luck] for 1 Luck
       *[scene] once a scene
    }

## Names

name-hardened = hardened receiver
name-serrated = serrated edge
name-spiked = spikes
name-studded = studs
name-shadowed = shadow dye
name-pocketed = pockets
name-padded = padding
name-insulated = insulated lining
name-riveted = riveted plates
name-titanium = titanium plating
name-tesla_coils = Tesla coils
name-suit_frame = power armour frame
name-suit_core = fusion core
name-t45_head = T-45 helmet
name-t45_torso = T-45 torso
name-t45_left_arm = T-45 left arm
name-t45_right_arm = T-45 right arm
name-t45_left_leg = T-45 left leg
name-t45_right_leg = T-45 right leg
name-trigger_time = Trigger Time
name-trigger_time_annual = Trigger Time Annual
name-tumbler_talk = Tumbler Talk
name-splint_and_suture = Splint and Suture
name-soft_soles = Soft Soles
alias-craft = cook
