### Odds, comparisons and simulated fights.

help-odds = Gives the odds of any command, and changes nothing.
    .command = The command. A range such as d=1..5 gives a table.
    .rule = As if this rule were on. ACTOR:PERK gives someone a perk.
    .after = As if this command had come first, in quotes.
    .system = As if this system were in play.
help-compare = Gives the odds of two variants side by side, and changes nothing.
    .command = A command, then `vs` and other options or another command.
    .rule = Without this rule or perk, then with it. ACTOR:PERK says whose.
    .after = As things are, then after this command, in quotes.
    .system = The system of the second variant.
    .policy = Without this policy, then with it.
help-simulate = Plays the fight to its end many times, and changes nothing.
    .encounter = An encounter to play against the party; by default, the fight at hand.
    .runs = How many times; by default, what takes a few seconds.
    .rule = Without this rule or perk, then with it. ACTOR:PERK says whose.
    .after = As things are, then after this command, in quotes.
    .system = In the system in play, then in this one.
    .tactics = A file of scripts/tactics/ that plays both sides.
    .wave = Waves that are there from the start, instead of waiting for your call.
    .run = Shows this one run, blow by blow.
    .rounds = The round after which a fight is cut off; 50 by default.
    .seed = Other dice.
    .cores = How many cores to use; all by default.
option-policy = How offers are taken, such as luck_on_failure.
option-chart = The field of the result to draw.
option-svg = Writes the chart as a picture.
option-csv = Writes the figures for a spreadsheet.
option-runs = Simulates this many rolls instead of working the odds out.
handle-expired = This belongs to a handler that has ended. Read what you need from it there, and keep that in ctx.state.
what-policy = policy
what-tactics = tactics

## Odds

odds-exact = Exact.
odds-simulated = Simulated, not exact: { $runs } rolls, and ± is a 95% interval.
odds-refused = On { $chance } of rolls, `{ $command }` is refused, and those count towards no figure: { $reason }
odds-always-refused = `{ $command }` is refused: { $reason }
odds-aim-unused = Aim's free re-roll is not counted. To count it, add use=aim.
odds-of-no-roll = `{ $command }` has no odds. Give a command that rolls, as in: odds roll 3d6
odds-of-nothing = That command gives no number and no yes or no, so it has no odds.
odds-written = Written: { $file }
odds-file-in-the-way = { $file } is already there, and does not hold odds. Pick another name.
sweep-too-big = A table takes at most { $ranges } ranges, and { $points } cells in all. Shorten a range.
compare-needs-two = Say what to compare it with: add rule=ID, or `vs` and what differs, as in: compare attack ada scav_1 vs at=head
compare-one-range = A comparison takes one range, of the same length on both sides, as in d=1..5.
compare-difference = B − A
chart-chance = chance
chart-or-more = or more

what-if-with = with { $rules }
what-if-without = without { $rules }
what-if-in = in { $system }
what-if-after = after `{ $command }`
what-if-as-it-is = as things are
what-if-rolls = `{ $command }` rolls dice, and after= would follow only one way that they fall. Give them with faces=.
what-if-is-a-system = { $system } is a system. Use system={ $system }.
what-if-not-a-perk = Only a perk or a trait can be given to someone. Use rule={ $rule } alone.
what-if-given = { $name } goes to { $actor }. To give it to someone else: rule=NAME:{ $rule }
what-if-nobody-holds = Nobody here has { $name }. Say who is to have it, as in rule=NAME:{ $rule }.

figure-mean = mean { $field }
figure-refused = refused
figure-injury = injury
figure-complication = complication
result-passed = pass
result-hit = hit
result-dealt = damage
result-down = kill
result-total = total
result-successes = successes
result-margin = margin
result-effects = Effects
result-ap = AP
result-hp = HP
result-injuries = injuries
result-complications = complications
result-critical = critical
result-ammo = ammunition
result-luck = Luck
result-stimpaks = Stimpaks

summary-luck_on_failure = One Luck point re-rolls a d20 on a failure.
summary-luck_until_passed = Luck re-rolls one d20 after another until the test passes.
summary-luck_for_damage = One Luck point re-rolls a d20 on a miss, and one re-rolls blank damage dice.

## Simulation

simulate-victory = victory
simulate-defeat = defeat
simulate-undecided = cut off
simulate-rounds = rounds
simulate-down = goes down
simulate-dead = dies
simulate-party = Party
simulate-stop = Ctrl-C stops
simulate-method = { $runs } fights on seed { $seed }; ± is a 95% interval. To watch one, add run={ $run }.
simulate-tactics = Tactics ({ $file }): { $ignores }
simulate-fewer = { $runs } fights, to answer in a few seconds. For a closer answer, add runs={ $more }.
simulate-one = Run { $run } on seed { $seed }: { $ending } in round { $rounds }.
simulate-in-run = In run { $run }:
simulate-interrupted = Stopped after { $runs } of { $wanted } fights.
simulate-cut-off =
    { $count ->
        [one] 1 fight was
       *[other] { $count } fights were
    } cut off, undecided after { $rounds } rounds.
simulate-idle = In { $share } of turns the rules refused all that the tactics tried, as in: { $reason }
simulate-does-nothing = Does nothing. { $reason }
simulate-sketchy = { $names }: attributes missing from the sheet were taken as { $value }, and skills as 0. For a true answer, give those that they fight with: set { $id } agility=7 small_guns=2
simulate-unarmed = { $names }: fought bare-handed, for want of a weapon on the sheet. To give one: weapon { $id } pistol damage=4
simulate-waves-left-out = Foes who wait for your call were left out. To have them there from the start, add wave={ $waves }.
simulate-needs-party = A fight needs someone of the party. Add a character with new or create.
simulate-needs-foes = A fight needs a foe who is up. Add foes with spawn, or name an encounter: simulate FILE
simulate-system-unfit = To be simulated, { $system } needs the commands combat, next and status, and `standing` in the result of status. See docs/tactics.md.
fight-standing-up = up
fight-standing-down = down
fight-standing-dead = dead
tactics-need-turn = Tactics need a function that plays a turn: turn = function(ctx) ... end
tactics-unstated = they do not say what they ignore. Add: ignores = "..."
tactics-basic-ignores = one plain attack a turn; the party takes foes in order, and foes pick at random. They ignore points, defences, further actions, movement, healing and surrender. The count stops when one side is down.
tactics-2d20-ignores = aim, then attack the nearest enemy, buying one d20; Luck on a failed test, where it is counted here; Stimpaks for the dying and at a third of HP. The party takes its perks' offers that cost nothing or Luck (a re-roll only after a poor roll), and chems that help a fight when outnumbered or at half HP. Foes use their abilities. Whoever cannot attack closes in, or rallies for the AP to. They ignore taking cover, grenades, called shots, extra actions and damage dice, perks that cost AP, First Aid and flight. The count stops when one side is down, so the dying may yet die.
