### What the 2d20 rules say in play. A reason for a refusal has no full stop: `refused` adds it.

## Numbers and their parts

part-gains = + { $subject } ({ $label })
part-cancel = → without { $subject } ({ $label })
part-override = → { $amount } { $label }
part-at-least = → { $amount } { $label }
part-at-most = → { $amount } { $label }

## Questions, menus and hints

the-gm = GM
menu-name-unclear = Several questions here could take "{ $word }". Type the number instead.
menu-prompt-long = { $actor } takes (spaces between numbers; Enter for none):
menu-prompt = { $actor } takes (Enter for none):
menu-misread =
    "{ $word }" is not on the menu. { $count ->
        [one] Type 1,
       *[other] Type numbers from 1 to { $count },
    } or press Enter for none.
ask-number = { $actor }'s { $what }? [{ $default }]
ask-tagged = Is { $skill } a tag skill? [y/N]
number-assumed = Took { $what } as { $value }. To change it: set { $actor } { $what }=N
fact-hint = { $actor }'s { $rule } may apply: add +{ $fact }

## Tests

test-title = Test
test-heading = { $title }: { $terms }
test-tn = TN { $tn }
test-tn-tagged = TN { $tn } (crits on 1-{ $tag })
test-difficulty = difficulty { $difficulty }
test-complication-range = complications on { $from }-20
test-no-roll = No roll needed
test-hopeless = Too heavily loaded to try
successes =
    { $count ->
        [one] 1 success
       *[other] { $count } successes
    }
complications =
    { $count ->
        [one] 1 complication
       *[other] { $count } complications
    }
verdict-pass = pass
verdict-fail = fail
verdict-hit = hit
verdict-miss = miss
verdict-at-a-cost = success at a cost
verdict-wins = { $actor } wins
dice-bought =
    { $owed ->
        [0] Buys { $count }d20 for { $paid } AP
       *[other]
            { $paid ->
                [0] Buys { $count }d20: the GM gains { $owed } AP
               *[other] Buys { $count }d20 for { $paid } AP, and the GM gains { $owed }
            }
    }
reroll-d20 = re-roll a d20
reroll-assistant = re-roll { $actor }'s d20
reroll-blanks =
    { $count ->
        [one] re-roll 1 blank
       *[other] re-roll { $count } blanks
    }
too-many-d20s = A test rolls at most { $limit }d20, not { $count }d20
gm-ap-only-shortfall = The GM takes AP only for what the group cannot pay
assistant-needs-skill = This test has no skill for { $actor } to assist with. Name a skill, or give their TN.

## AP, Luck and ammunition

ap-earned = +{ $ap } AP
ap-earned-gm = +{ $ap } AP (GM { $pool })
ap-earned-group =
    { $spare ->
        [0] +{ $ap } AP (group { $pool })
       *[other] +{ $ap } AP (group { $pool }, and { $spare } to spend now or lose)
    }
price-ap = { $amount } AP
price-luck = { $amount } Luck
price-ammo = { $amount } ammo
luck-left = { $actor } { $before } → { $after } Luck
stock-change = { $item } { $before } → { $after }
short-of-group-ap = That needs { $needed } AP; the group has { $held }
short-of-gm-ap = That needs { $needed } AP; the GM has { $held }
short-of-luck = That needs { $needed } Luck; { $actor } has { $held }
short-of-ammo = That needs { $needed } × { $ammo }; { $actor } has { $held }

## Attacks

attack-title = { $attacker } attacks { $target } with { $weapon }
attack-announced = { $title }: hit
buy-with-ammo = A damage die, up to { $left }
buy-with-ap = A damage die, up to { $left }
ammo-and-ap = One attack buys damage with ammo or with AP, not both
over-fire-rate =
    { $limit ->
        [0] This attack with { $weapon } cannot spend extra ammo
       *[other] This attack with { $weapon } can spend at most { $limit } extra ammo
    }
over-ap-limit =
    { $limit ->
        [0] This attack with { $weapon } cannot buy damage with AP: a gun buys it with ammo=N
       *[other] This attack with { $weapon } can buy at most { $limit } CD with AP
    }
mode-unfit = The { $weapon } cannot attack that way ({ $mode }). Choose another weapon with with=.
not-for-throwing = The { $weapon } is not made for throwing
out-of-reach = { $target } is too far for a melee attack
no-usable-arm = { $actor } has no unhurt arm to attack with
target-is-out = { $target } is already { $state }
target-twice = { $target } is already struck by this attack. Name someone else.

## Damage and injuries

location-rolled = Location { $face }: { $location }
damage-source = { $source } on { $targets }
damage-pool = { $count } CD
damage-total = { $total } { $kind }
damage-dice =
    { $effects ->
        [0] { $faces } { $total } damage
        [one] { $faces } { $total } damage, 1 Effect
       *[other] { $faces } { $total } damage, { $effects } Effects
    }
damage-effects =
    { $count ->
        [one] 1 Effect: { $effects }
       *[other] { $count } Effects: { $effects }
    }
cover-rolled = Cover { $faces }: +{ $total } DR
whole-body = Whole body
hit-line = { $place }: { $sum }, { $change }
hit-resisted = { $amount } - { $dr } DR = { $dealt }
hit-immune = { $amount } { $kind }, immune
hp-change = { $actor } { $before } → { $after }/{ $max } HP
hp-same = { $actor } stays at { $hp }/{ $max } HP
rads-change = { $actor } { $before } → { $hp }/{ $max } HP (radiation)
critical-hit = Critical hit!
injury = { $location } injury: { $effect }
injury-head = loses the next turn's actions; tests by sight are harder
injury-torso = bleeds at the end of each turn
injury-arm = drops what it holds; the arm is useless
injury-leg = falls prone; no Sprint, and Move is a major action
reopening =
    { $count ->
        [0] Treated injury { $faces }: holds
        [one] Treated injury { $faces }: reopens
       *[other] Treated injuries { $faces }: { $count } reopen
    }
part-broken = { $location }: broken
falls = { $actor } is { $state }
dies = { $actor } dies
condition-ends = { $actor }: { $condition } ends

## Turns and actions

combat-starts = Combat: { $order }
combat-joined = { $actor } joins at initiative { $initiative }
combat-ends =
    { $rounds ->
        [0] The combat is over
        [one] The combat is over, after 1 round
       *[other] The combat is over, after { $rounds } rounds
    }
round-starts = Round { $round }
turn-starts = { $actor }'s turn: { $hp }/{ $max } HP
turn-lost = No normal actions this turn; AP can still buy some
action-bought = { $actor } buys an extra { $size }: { $action }
draws = { $actor } draws { $item } (minor action)
combat-already-on = A combat is already on. Type next to go on with it, or end it first.
combat-not-on = No combat is on.
combat-needs-combatants = Nobody is there to fight. Add or name some actors first.
nobodys-turn = No combat is on, so it is nobody's turn. Name an actor, or start a combat.
not-their-turn = It is not { $actor }'s turn
is-down = { $actor } is down and cannot act
already-acted = { $actor } has no turn still to come this round
already-moved = { $actor } has already moved this turn
no-actions-left = { $actor } has no { $size } left this turn ({ $count } taken)
