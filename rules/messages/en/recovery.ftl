### Healing, consumables, rest, lasting modifiers and time.

## Names

name-first_aid = First Aid
name-recovery = recovery test
name-poison_recovery = recovery from poison
name-disease_recovery = recovery from disease
name-disease = disease
name-stabilise = stabilise
name-treat = treat
name-extra_hp = AP
name-machine = machine
name-on_oneself = on oneself
name-hard_to_treat = hard to treat
name-medical_care = medical care
name-well_rested = Well Rested
name-sleep = sleep
name-cured = cured
name-doses = doses
name-addiction = addiction
name-restful = Restful
name-light = Light
name-heavy = Heavy
name-safe = safe
name-milestone = milestone
name-med_x = Med-X
name-psycho = Psycho
name-addictol = Addictol
name-dirty_water = dirty water
name-beer = beer
name-whiskey = whiskey
name-cram = Cram
name-grilled_meat = grilled meat
what-consumable = consumable
what-step = step
what-activity = activity
what-limit = attribute, skill, action or damage type
hook-heal-rads = radiation removed
hook-first_aid-choices = First Aid choices
hook-injury-difficulty = extra difficulty to treat
hook-item-duration = duration
hook-item-irradiation_dice = irradiation dice
hook-item-addiction_dice = addiction dice

## Healing

stabilised = { $actor } is stable, and unconscious
wakes = { $actor } wakes
rads-removed = { $actor } { $before } → { $after } rads, { $hp }/{ $max } HP
injury-treated = { $actor }: { $location } injury treated
injury-healed = { $actor }: { $location } injury healed
past-help = { $actor } is { $state }, and past help. To bring them back, type: set { $id } life=stable
too-irradiated = Radiation has taken all of { $actor }'s maximum HP: remove some, with RadAway or heal rads=N, before stabilising.
nothing-to-treat = { $actor } has no untreated injury.
no-injury-there = { $actor } has no untreated { $location } injury. Choose from: { $others }.
stabilise-first = { $actor } is dying. Stabilise them first, with first_aid or stimpak.
not-dying = { $actor } is not dying. Choose hp or treat.
needs-no-aid = { $actor } has all their HP and no untreated injury
ask-effect = { $choices }  Which? (Enter for 1)
effect-hp = restore HP
effect-treat = treat { $location }
ask-wake = Wake { $actor } for { $ap } AP? [y/N]
buy-hp = +{ $each } HP, with { $missing } still missing
buy-waking = Wake { $actor }
aid-with = { $actor } readies { $item }
too-hard-to-treat = { $location }: too few successes to treat this injury
hard-to-treat = This injury is hard to treat: { $count } AP less
treats-nothing = { $item } cannot treat an injury or serve in First Aid. Use consume for it.
not-a-machine = { $actor } is no machine. Use first_aid, or type: set { $id } keywords=+robot
repair-needs-hours = Repairs count in whole hours. Give at least 1h, or use first_aid.
repairs = { $actor } works on { $machine } for { $length }
heal-how-much = Say how much, as in: heal ada 3, or heal ada rads=2
waking-in-combat = In a combat, a stable patient wakes by regaining HP
nobody-to-wake = None of them is stable and unconscious. The dying need first_aid or stimpak.

## Consumables

gives = { $giver } gives { $actor } { $item }
our-figures = (our own numbers)
starred-are-ours = * Our own numbers. To use your book's, see docs/recovery.md.
only-for-machines = { $item } is for machines, and { $actor } is not one
not-for-machines = { $actor } is a machine, and gains nothing from { $item }
none-carried = { $actor } has no { $item }
no-meals-in-combat = Nobody eats or drinks during a combat
drawn-first = Drawing { $item } took a minor action. Add +in_hand if it was already in hand.
who-helps = { $actor } is down, so say who helps: put their name before { $id }.
irradiation = Irradiated { $faces }: { $count ->
        [0] no harm
       *[other] radiation
    }
addiction-roll = Addiction roll { $faces }: { $count } of the { $needed } Effects that make an addict
addiction-to = { $item } addiction
item-left = Left over: { $item } ×{ $count }
item-hp = +{ $amount } HP
item-rads = -{ $amount } rads
item-treatment = or treats an injury; stabilises
item-cures = cures { $what }
item-irradiated = irradiated
item-addictive = addictive

## Rest

rest-heading = Rest: { $length }, from { $date }
ask-day-and-place = The day was restful, light, moderate or heavy? Add "safe" for a safe, comfortable bed. [{ $default }]
ask-day = The day was restful, light, moderate or heavy? [{ $default }]
ask-place = Is the place safe and comfortable? [y/N]
slept-lately = { $actor } can sleep only once in { $hours } hours. To let the day pass first, type: time { $wait }
too-many-patients = { $actor }'s Medicine is enough for { $limit ->
        [0] no patient
        [one] 1 patient
       *[other] { $limit } patients
    }
further-injuries = { $ap } AP: { $count ->
        [one] 1 more injury heals
       *[other] { $count } more injuries heal
    }
too-short-to-sleep = Less than { $hours } hours gives no HP and no recovery test.
rolled-malformed = Cannot read "{ $text }". Give each player's successes, as in: rolled=ada:2,brick:0
successes-of-whom = Several sleepers are injured. Say whose successes they are, as in: rolled=ada:2,brick:0
pencil-heading = { $date }. To pencil in:
pencil-hp = { $before } → { $hp }/{ $max } HP
pencil-awake = awake
pencil-healed = healed: { $places }
pencil-injured = still injured: { $places }
pencil-rads = { $before } → { $after } rads
pencil-luck = { $before } → { $after } Luck
pencil-ended = { $modifier } is over
pencil-cannot-sleep = { $state }: rest does nothing
pencil-machine = a machine: needs repair, not rest
cure-hint = To end a modifier, type: cure { $actor }

## Lasting modifiers

change-limited = { $change } on { $limits }
lasts-until-cured = until cured
lasts-until-sleep = until next sleep
lasts-minutes = for { $length }
lasts-period = { $period ->
        [turn] this turn
        [next_turn] until their next turn
        [next_turn_end] through their next turn
        [round] this round
        [combat] for one combat
        [scene] this scene
        [session] this session
       *[quest] this quest
    }
lasts-periods = for { $count } × { $period }
limit-unfit = { $number } cannot be limited to { $limit }. Leave that limit out.
too-many-modifiers = An actor has at most { $limit } modifiers. End some with: cure { $actor }
modifier-name-too-long = A modifier's name has at most { $limit } characters.
modifier-stray-word = "{ $word }" fits nowhere. Write it like: modifier ada Fever +1 difficulty on INT for 3 rounds
lasts-needs-unit = Say { $count } of what, as in: { $count }rounds or { $count }h.
modifier-only-a-name = It changes no number. To put a mod on gear, undo this and see: help fit
modifier-changes-nothing = Say what it changes, as in: modifier ada Fever difficulty+1 on=int
nothing-to-cure = There is no modifier or condition to end. For injuries, see first_aid and rest.
cure-what = Say which, or all: { $choices }.

## Time

group-time = Time
clock-reads = Day { $day }, { $time }
length-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
length-hours = { $count } h
length-minutes = { $count } min
length-malformed = "{ $text }" is not a length of time. Write it like 8h, 45min, 1h30 or 3d.
length-too-long = That is over the limit of { $limit } days. Split it up.
period-starts = { $period ->
        [session] Session
        [quest] Quest
       *[scene] Scene
    } { $number }
period-ends = { $period ->
        [session] The session
        [quest] The quest
       *[scene] The scene
    } is over
already-over = The { $period } is already over. To start another, type: { $command }
combat-first = A combat is on; end it first with: combat end
milestone = Milestone
luck-refilled = Everyone has all their Luck
pools-reset = AP: group { $group }, GM { $gm }
no-trinket = { $actor } has no personal_trinket from a starting pack
trinket-used = { $actor } has already turned to their trinket in this quest
trinket-untracked = { $actor } regains { $count } Luck
luck-full = { $actor } has all their Luck, so the trinket keeps for later.

## Help

help-first_aid = First Aid: restores HP, stabilises or treats an injury. With one name, that is the patient.
    .effect = hp, stabilise, treat or an injury's location; by default, chosen after the roll.
    .ap = The AP spent on more HP.
    .stimpak = Uses a Stimpak as well; on a machine, a repair kit.
    .with = Uses another such treatment as well.
option-wake = Pays to wake a patient who is being stabilised.
option-in_hand = The item need not be drawn.
help-stimpak = Gives a Stimpak, or a machine a repair kit, with no test. With one name, that is the patient.
    .effect = hp, treat or an injury's location.
help-consume = Takes or gives a chem, food or drink. With one name, that is who has it.
    .effect = For a treatment: hp, treat or an injury's location.
help-consumables = Lists the chems, food and drink, with what each does.
repair-not-items = This is for robots and machines. For an item, see: help overhaul
help-repair = Works on a robot or machine, for an hour unless you say how long. For an item, see overhaul.
help-heal = Restores HP or removes radiation, on your word. It stabilises the dying.
    .rads = The radiation damage that is removed, before any HP.
help-wake = Wakes those who are stable, once the combat is over.
help-rest = Rests, and lists what to pencil in. By default the party sleeps 8h.
    .length = Such as 2h, 8h or 3d.
    .activity = How hard the past day was, which sets the difficulty of recovery tests.
    .safe = The place is safe and comfortable, so a long sleep leaves them Well Rested.
    .carer = Who gives medical care, and assists the recovery tests.
    .patients = Whom they tend; by default the most injured.
    .heal = The locations that heal first; by default the worst.
    .ap = The AP that each spends on more injuries; by default, what their test earns.
    .rolled = The successes that players rolled: ada:2,brick:0.
help-recover = Tests END + Survival to get over a poison or a disease.
    .d = The difficulty; 1 by default.
    .carer = Who gives medical care, and assists.
    .rested = The patient rested all day under that care.
help-modifier = Gives a lasting modifier that you make up, or lists an actor's.
    .description = A name, and changes such as difficulty+1, tn-1, defense+1, cd+1, dr+2, max_hp-3, str+1.
    .on = Limits it to some attributes, skills, actions or damage types: int,sneak.
    .lasts = cured (the default), sleep, scene, combat, session, quest, 3rounds, 4h...
    .by = Whose next turn ends it, if not their own.
help-cure = Ends a lasting modifier, an addiction or a condition.
    .name = Its name, or all.
help-time = Shows the game's clock, or lets time pass.
    .length = A length such as 2h30, or a time of day such as 18:00.
help-scene = Starts the next scene, which ends all that lasted for this one.
    .step = start (the default) or end.
help-session = Starts or ends a game session.
    .step = start (the default) or end.
help-quest = Starts a quest, which refills Luck and resets both AP pools. A milestone refills Luck.
    .step = start (the default), milestone or end.
    .players = How many players there are; by default, one for each player character.
help-trinket = A moment with one's personal trinket: 1 Luck, once a quest.
alias-first_aid = aid
alias-consume = eat, drink, chem
alias-rest = sleep
alias-stimpak = stimpack
alias-lasts = until
alias-time = clock
alias-stabilise = stabilize
alias-hp = health
