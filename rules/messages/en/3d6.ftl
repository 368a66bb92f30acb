### The 3d6 system.

## Tests

in3d6-margin = margin { $margin }
in3d6-double-one = double 1
in3d6-triple-one = triple 1
in3d6-triple-six = triple 6
in3d6-rerolled-one = re-rolled 1
in3d6-level-catastrophic = catastrophic failure
in3d6-level-failure = failure
in3d6-level-normal = success
in3d6-level-excellent = excellent success
in3d6-level-exceptional = exceptional success
in3d6-level-heroic = heroic success
in3d6-ask-reroll = { $actor } has [{ $faces }]. Re-roll which die?
in3d6-ask-reroll-failing = { $actor } has [{ $faces }], which falls short. Re-roll which die?
in3d6-task-done = Done: { $points } of { $need } points, on attempt { $attempts }.
in3d6-task-open = Not done: { $points } of { $need } points after attempt { $attempts }. `have={ $points }` carries on.
in3d6-task-ruined = The task fails on attempt { $attempts }.
in3d6-test-pain = pain test
in3d6-test-neck = test to come round
in3d6-test-chest = test against coma
in3d6-test-death = death test
in3d6-test-radiation = radiation test
in3d6-test-coma = test to end the coma
in3d6-test-what = Say what is tested, as in `test { $id } melee` or `test { $id } skill=4`.
in3d6-one-of-each = "{ $word }" names too much. A test takes one skill and one characteristic at most, as in `strength+melee`.
in3d6-too-many-dice = `ones=` and `sixes=` add up to more than three dice.
in3d6-needs-need = `tries=` and `have=` belong to a cumulative test. Add its goal, as in `need=5`.

## Rounds

in3d6-turn = { $actor }, { $left } AP
in3d6-delays = { $actor } delays, and cuts in with any action.
in3d6-resumes = { $actor } cuts in, with { $left } AP.
in3d6-all-delaying = Everyone left is delaying, so { $actor } must act, or pass with `next`.
in3d6-ap-short = that costs { $cost } AP, and { $actor } has { $left }
in3d6-paralysed = { $actor } is paralysed: { $part }
in3d6-limb-unusable = { $actor } cannot use zone { $zone }; `limbs=` names other limbs
in3d6-pain-stops = The pain stops { $actor }.

## Attacks and wounds

in3d6-attack = { $title }: defence { $defence }
in3d6-spot-joint = { $number }A { $name } joint
in3d6-spot-heart = heart
in3d6-no-joint = Zone { $zone } has no joint.
in3d6-ask-shift = A hit on { $spot }; steps: { $steps }. Within reach: { $others }.
    { "  " }Shift it, or Enter for power?
in3d6-shifted = Shifted from { $from }; steps spent: { $steps }.
in3d6-shift-too-far = "{ $wish }" is out of reach from { $from }; steps, all on power: { $steps }.
in3d6-blow = { $spot }: power { $power } × { $multiplier } = { $damage }, { $result }
in3d6-blow-stopped = { $spot }: power { $power }, { $result }
in3d6-result-none = no effect
in3d6-result-bruise = bruise
in3d6-result-light = light wound
in3d6-result-serious = serious wound
in3d6-result-fatal = fatal wound
in3d6-result-killed = killed outright
in3d6-stacks = With the wound already there: { $wound }.
in3d6-breath = { $actor }: breath { $before } → { $after }/{ $max }
in3d6-blacks-out = { $actor } has no breath left, and is unconscious.
in3d6-breathes = { $actor } has breath enough to come round.
in3d6-knocked-out = { $actor } is unconscious until treated, or until a Constitution test is passed.
in3d6-coma = { $actor } is in a coma.
in3d6-haemorrhage = Haemorrhage: it costs breath every round until `treat` stops it.
in3d6-fractured = Zone { $zone } is fractured and unusable.
in3d6-severed = Zone { $zone } is severed.
in3d6-sterile = { $actor } is sterile for good.
in3d6-ear-lost = { $actor } loses an ear.
in3d6-eye-lost = { $actor } loses an eye.
in3d6-voice-lost = { $actor } loses their voice for good.
in3d6-voice-lost-temporary = { $actor } loses their voice until the wound heals.
in3d6-loss-permanent = { $what } { $before } → { $after }, for good
in3d6-loss-temporary = { $what } { $before } → { $after }, until the wound heals
in3d6-irradiation = { $actor }: irradiation { $before } → { $after }
in3d6-dies = { $actor } dies.
in3d6-dies-heart = The heart is hit: { $actor } dies.
in3d6-dies-stacked = The zone already had a fatal wound: { $actor } dies.
in3d6-dies-constitution = { $actor } has no Constitution left, and dies.
in3d6-dies-bleeding = { $actor } bleeds to death.
in3d6-dies-coma = { $actor } dies in their coma.

## Care

in3d6-stabilised = { $actor } is stabilised.
in3d6-healed = { $actor }: zone { $zone } has healed.
in3d6-coma-ends = { $actor } comes out of the coma.
in3d6-nothing-to-treat = { $actor } is not bleeding. Wounds heal with time (`time 7d`), or at once with `heal { $id }`.
in3d6-no-coma = { $actor } is not in a coma.
in3d6-needs-master = { $actor } needs Medicine and Surgery { $score }, or `+equipment`
in3d6-tried-today = that has already been tried for { $actor } today

## Sheets

in3d6-summary = Breath { $breath }/{ $max_breath }, defence { $defence }, reaction { $reaction }, wound penalty { $wound_penalty }
in3d6-weapon = { $skill }, power { $power }, { $type }, { $cost } AP
in3d6-weapon-strength = { $skill }, power { $power } + Strength, { $type }, { $cost } AP
in3d6-ap = { $ap } AP
in3d6-status-breath = breath { $breath }/{ $max_breath }
in3d6-status-defence = defence { $defence }
in3d6-status-wounds = wounds -{ $wound_penalty }
in3d6-state-coma = in a coma
in3d6-state-unconscious = unconscious
in3d6-state-machines = on machines
in3d6-state-haemorrhages = { $count ->
        [one] haemorrhage
       *[other] { $count } haemorrhages
    }
in3d6-state-irradiation = irradiation { $count }
in3d6-state-ears = { $count ->
        [one] one ear lost
       *[other] both ears lost
    }
in3d6-state-eyes = { $count ->
        [one] one eye lost
       *[other] both eyes lost
    }
in3d6-state-mute = no voice
in3d6-state-sterile = sterile
in3d6-state-paralysed = paralysed: { $part }
in3d6-state-fractured = fractured
in3d6-state-painful = painful
in3d6-label-vegetative = vegetative
in3d6-label-puny = puny
in3d6-label-frail = frail
in3d6-label-weak = weak
in3d6-label-average = average
in3d6-label-superior = superior
in3d6-label-strong = strong
in3d6-label-exceptional = exceptional
in3d6-label-colossal = colossal
in3d6-label-superhuman = superhuman

## Simulation

result-breath_lost = breath lost
tactics-3d6-ignores = attack while the AP last, with every step on power; the party goes for the most winded foe, and foes pick at random. Whoever has 2 AP and a skill of 2 dodges or parries. They treat the knocked out, and those who bleed with a quarter of their breath left. They ignore range, movement, drawing, reloading, shifts, delays and flight. 3d6 counts no ammunition, and has no Luck or Stimpaks. The count stops when one side is down, so those who bleed may yet die.

## The numbers that `why` explains

hook-3d6-bonus = added to the dice
hook-3d6-difficulty = difficulty
hook-3d6-initiative = initiative
hook-3d6-cost = AP cost
hook-3d6-defence = defence
hook-3d6-power = net power
hook-3d6-damage = damage
hook-3d6-breath_loss = breath lost

## Names

name-constitution = Constitution
name-instinct = Instinct
name-intellect = Intellect
name-mental_strength = Mental Strength
name-appearance = Appearance
name-medicine_and_surgery = Medicine and Surgery
name-listen = Listen
name-observe = Observe
name-initiative_science = Initiative Science
name-childish = childish
name-average = average
name-hard = hard
name-competent = competent
name-expert = expert
name-master = master
name-grand_master = grand master
name-weak = weak
name-strong = strong
name-slashing = slashing
name-club = club
name-chain_mail = chain mail
name-right_belly = right belly
name-left_belly = left belly
name-left_lower_leg = left lower leg
name-right_lower_leg = right lower leg
name-heart = heart
name-whole_body = whole body
name-skill = skill
name-reaction = reaction
name-techniques = techniques
name-steps = from steps
name-pain = pain
name-lost_senses = lost senses
name-worthless_ones = for the 1s
name-tag_skill = tag skill
name-reload = Reload
name-if_failing = if failing
name-always = always
