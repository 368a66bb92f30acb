### The d6 system.

## Codes and sheets

d6-code-malformed = "{ $code }" is not a die code. Write the dice, D, then any pips, as in 3D or 3D+2; { $limit } dice at most.
d6-wants-code = a die code in quotes, such as "3D+2"
d6-wants-armour = "light", "heavy" or a die code in quotes
d6-wants-damage = a die code such as "4D", or "strength+1D"
d6-parent-missing = { $actor }'s sheet lacks a parent attribute for { $skill }. Add it under [systems.d6.parents], as one of { $attributes }.
d6-under-attribute = That is below its attribute, so it is rolled at { $code }, unskilled.
d6-not-a-skill = "{ $name }" cannot be the name of a skill, and only a skill has a parent=.
d6-who = Say who, as in: test ada sneak, or attack ada scav_1. A bare die code needs nobody: test 3D+2 d=15
d6-money = money { $money }
d6-move = Move { $metres } m
d6-weapon = damage, with { $skill }
d6-armour = Armour
d6-equipment = Equipment

## Points

d6-points = CP { $cp }, FP { $fp }
d6-points-spent =
    { $actor } spends { $kind ->
        [cp] a Character Point
       *[fp] a Fate Point
    }: { $left } left
d6-points-short =
    { $actor } has { $left } { $kind ->
        [cp] CP
       *[fp] FP
    }. To change that: points { $id } { $kind }=N
d6-both-points = A roll takes a Character Point or a Fate Point, not both. Give +cp or +fp.
d6-too-many-cp = The most Character Points on one roll is { $limit }. The setting max_cp_per_roll changes that.
d6-fate-regained = { $actor } regains { $regained } FP, and has { $left }.
d6-fate-unspent = { $actor } has spent { $count } FP in this game. `fate` lists them.
d6-fate-none = Nobody has spent a Fate Point in this game.

## Rolls

d6-heading = { $title }: DN { $dn }
d6-line = { $title }: { $rest }
d6-dn = DN { $dn }
d6-wild = wild { $faces }
d6-rolled = { $dice } = { $total }
d6-cancelled = { $dice } = { $total }, critical failure (the 1 cancels the highest die)
d6-complicated = { $dice } = { $total }, critical failure (a complication)
d6-announced = { $total } announced
d6-announced-critical = { $total } announced, critical failure
d6-no-dice = no dice left
d6-ask-wild-one = { $dice }: what does the 1 do?
d6-wild-needs-total = wild= goes with an announced total=. To give the dice themselves, use faces=.
d6-success = { $degree } success by { $by }
d6-failure = { $degree } failure by { $by }
d6-pending = undecided; time passes, and they roll again
d6-handicap = less modifiers of { $modifiers } = { $total }
d6-tie = a tie: both roll again
d6-nobody-wins = nobody wins
d6-wins = { $winner } wins: { $verdict }
d6-combined = the secondary skills take the DN from { $before } to { $after }
d6-modifier-range = { $modifier } is worth from { $from } to { $to }. For any other number, use mod=.
d6-modifiers-clash = A roll cannot take both { $first } and { $second }. Keep one.
d6-prepare-and-rush = Nobody can both prepare and rush. Keep prepare= or rush=.
d6-secondary-malformed = "{ $word }": write a secondary skill with its DN, as in search:10, or search:10:15 if the player rolled 15.
d6-too-many-secondary = A test takes { $limit } secondary skills at most.
d6-vs-needs-skill = Say what the opponent rolls, as in vs={ $id }:search.
d6-vs-has-no-dn = An opposed test has no DN. Use mod= and vs_mod= in place of d=; secondary= needs +static.
d6-vs-missing = Name the opponent too, as in vs=scav_1 or vs=3D+1.
d6-static-player = { $actor } is a player character, and rolls

## Rounds

d6-order = Order: { $actors }
d6-nobody-able = Nobody can act. `combat end` ends the fight.
d6-last-chance = { $actor } has waited, and must act now or lose the turn.
d6-waits = { $actor } waits. To step in after someone's turn: next { $id }
d6-waiting = waiting
d6-actions-left = actions left: { $count }
d6-reserve = defences left: { $count }
d6-declares = { $actor }: { $count } in all this round, so -{ $dice }D on every roll
d6-moves =
    { $actor } moves { $metres } m: { $count ->
        [0] a free action
        [one] 1 action
       *[other] { $count } actions
    }
d6-cannot-act = { $actor } is { $wound }, and cannot act
d6-not-fighting = { $actor } is not in the fight. To bring them in: combat { $id }
d6-not-their-turn = It is not { $actor }'s turn. `next` ends this one
d6-already-declared = { $actor } has already declared their actions. `undo` takes that back, and `next` ends the turn
d6-no-action-left = { $actor } has too few actions left. Several are declared before the first, with `declare 2` or actions=2; `next` ends the turn
d6-no-defence-left = { $actor } has no defence in reserve. One is kept on their turn, as in `declare 1 reserve=1`
d6-not-waiting = { $actor } is not waiting. `next` alone goes on in order.
d6-worst-first = Of those who wait, the worst initiative acts first: { $actor }
d6-nobody-to-wait-for = { $actor } has nobody left to wait for. They act now, or `next` gives up the turn.
d6-order-too-soon = order= is for the `next` that ends a round.

## Fights

d6-attacks = { $actor } attacks { $target } ({ $weapon })
d6-hits = { $actor } hits { $target } ({ $weapon })
d6-takes = { $actor } takes { $amount } damage
d6-hit = hit
d6-miss = miss
d6-own-target = { $actor } would attack themselves. Name the attacker, then the target
d6-already-dead = { $actor } is already dead
d6-defence-not-close = { $skill } is a defence only in close combat. Use defend=dodge
d6-defend-missing = Name the defence too, as in defend=dodge.
d6-wound-penalty = { $wound } (-{ $dice }D)
d6-wounded = { $excess } over: { $actor } is { $wound }
d6-no-worse = { $excess } over: { $actor } is still { $wound }
d6-now = { $actor } is { $wound }
d6-treats = { $actor } treats { $target }
d6-nothing-to-treat = { $actor } is { $wound }: Medicine can do nothing.
d6-already-treated = { $actor } has been treated today. `day` starts a new one
d6-time-malformed = "{ $time }": give hours, days or weeks, as in 8h, 3d or 2w.
d6-rest-in-fight = A fight is on. `combat end` ends it
d6-rests = Rest for { $actors }: { $time }
d6-rest-left = { $actor }: days of rest until the wound eases, { $days }
d6-new-day = A new day.

## Equipment

what-modifier = modifier
d6-item-dice = +{ $dice }D: { $helps }
d6-item-light = takes { $dn } off the DN of darkness
d6-item-bright = no darkness in its beam
d6-availability = T everywhere, V in towns, R in a few places, X controlled. Where an item helps, add using=ITEM to the test.
d6-item-no-help = { $item } changes no roll. If it should here, use dice= or mod=.
d6-item-lacking = { $actor } has no { $item }
d6-item-needs-dn = { $item } has no DN. Give one with d=: a number, or one of { $classes }.
d6-item-not-here = { $item } is { $category } equipment, which does not exist here
d6-pays = { $actor } pays { $price }, and has { $left } left.
d6-obtains = { $actor } obtains: { $item }

## Simulation

result-character_points = Character Points
result-fate_points = Fate Points
tactics-d6-ignores = attack, twice if the dice can spare it; the party goes for the most wounded foe, and foes pick at random. One defence a round, if it usually beats the plain DN by a die. A Character Point on each Resistance roll, or a Fate Point once wounded. Medicine for the badly wounded and the incapacitated when it is likely to work, with a point if need be. They ignore range, movement, cover, waiting, equipment and flight. d6 counts no ammunition, and Stimpaks do nothing in it.

## The numbers that `why` explains

hook-d6-dice = dice
hook-d6-pips = pips
hook-d6-difficulty = DN
d6-benchmarks = d={ $task }_
