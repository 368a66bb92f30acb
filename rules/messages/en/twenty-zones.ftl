### What the systems with twenty zones share.

## Tests

sum-heading = { $title }: difficulty { $difficulty }
sum-heading-opposed = { $title }, against { $rival }
sum-outcome = { $sum }, { $reason }: { $verdict }
sum-announced = { $total } announced
sum-tie = A tie: both roll again.
sum-wins = { $actor } wins by { $margin }: { $verdict }
sum-attacks = { $attacker } attacks { $target }, { $weapon }
sum-hits = { $attacker } hits { $target }, { $weapon }
sum-takes = { $actor } is hit
sum-treats = { $healer } treats { $patient }, { $what }
sum-needs-total = That option describes an announced roll. Add `total=`, or give the dice with `faces=`.
sum-opposed-alone = An opposed test has no difficulty and no goal. Leave out `vs=`, or else `d=` and `need=`.
sum-rival-needs-skill = Say what they oppose it with, as in `vs={ $id }:perception`.

## Bodies

body-zone = { $number } { $name }
body-lost = lost
body-heals = { $actor } is healed
body-marked = Noted for { $actors }.
body-no-such-zone = There is no zone { $word }. Zones run from 1 to 20.
body-zone-lost = { $actor } has lost zone { $zone }. Name another, or roll again.
body-wants-zone = a zone's number, from 1 to 20
body-already-dead = { $actor } is dead
body-own-target = { $actor } would be their own target; name the attacker, then the target
what-body_zone = zone
what-body_limb = limb

## Weapons and armour

kit-field-missing = { $actor }'s { $item } lacks `{ $field }` under [{ $table }]. Add it to their file, or use one of these ids: { $ids }.
kit-protection = protection { $amount } on { $zones }
kit-penalty = penalty { $amount }

## Rounds

points-round = Round { $round }: { $entries }
points-round-over = Nobody can act. `next` begins round { $next }.
points-passes = { $actor } passes.
points-acts = { $actor }: { $action }
points-mark-passed = has passed
points-mark-delaying = delaying
points-mark-done = done for the round
points-nobody-named = It is nobody's turn, so say who does it, by name.
points-not-fighting = { $actor } is not in a fight. `combat { $id }` brings them in.
points-total-misread = "{ $word }" is not a name and an initiative. Write `totals=nora:13,ada:9`.
points-totals-early = The round is not over, so there is no initiative to give. `next +round` ends it.

## Time

clock-in-fight = a fight is on, and `combat end` ends it

## Names

name-initiator = the initiator
name-opponent = the opponent
name-wounds = wounds
name-target_number = for the TN
name-dexterity = Dexterity
name-parry = Parry
name-firearms = Firearms
name-blunt = blunt
name-move = Move
name-stand = Stand Up
name-arms = arms
name-impossible = impossible
name-normal = normal
name-reroll = reroll
name-never = never
name-leather_jacket = leather jacket
name-helmet = helmet
name-skull = skull
name-face = face
name-neck = neck
name-right_chest = right chest
name-left_chest = left chest
name-right_upper_arm = right upper arm
name-left_upper_arm = left upper arm
name-right_forearm = right forearm
name-left_forearm = left forearm
name-right_hand = right hand
name-left_hand = left hand
name-groin = groin
name-right_thigh = right thigh
name-left_thigh = left thigh
name-right_foot = right foot
name-left_foot = left foot
