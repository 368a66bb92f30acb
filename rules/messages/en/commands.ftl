## Help

group-dice = Dice
group-fight = Fight
group-healing = Healing
group-characters = Characters
group-gear = Gear
group-files = Files
group-rules = Rules
group-campaign = Campaign
group-odds = Odds
group-program = Program
group-wasteland = Wasteland
group-house = House rules
example = e.g.
help-others = With help all: { $headings }
help-more = Try: help attack (a command), help healing (a heading), help options. Or: quit
help-of-2d20 = new, foes and the perks' own actions work on 2d20 sheets, which { $system } converts.
help-built-in-fields = Foes' abilities and other built-in rules add { $count } keys: see help fields.
help-common = It also takes faces=, use=, adjust=, +force and facts: see help options.
help-options-heading = Options of every command
help-facts-heading = Facts that only you know
help-help = Lists the commands, or explains a command or a rule.
help-quit = Leaves the program.
alias-quit = exit, q
option-faces = Dice rolled on the table, in the order that the rules ask for them: faces=3,20,5. The rest are rolled.
option-use = Takes offers without a menu, once for each time named: use=aim,miss_fortune.
option-adjust = Changes a number, this once: adjust=difficulty+1,cd+2,damage*2,dr=0. Tab lists the numbers.
option-force = Does it even if a rule refuses.
option-answer = Replies, in order, to the questions that it would ask.

## Dice and tests

help-roll = Rolls dice: 2d6+1, 4d6kh3, 1d6!, 6d6>=5, d%, 4dF, 5cd.
    .dice = Dice notation: dice and numbers, with + and - between them. The word roll can be left out.
rolled = { $dice } = { $total }
rolled-effects =
    { $count ->
        [one] 1 Effect
       *[other] { $count } Effects
    }
help-test = Makes a skill test. With several actors it is a group test, which the first leads.
    .skill = A skill, or an attribute and a skill: sneak, int+small_guns.
    .d = The difficulty; 1 by default.
    .cost = Turns a failure into a success with this many complications.
    .vs = Makes it an opposed test against NAME, NAME:SKILL or a target number. They roll first.
    .vs_buy = The d20s that the opponent buys.
    .vs_successes = The opponent's successes, if they are already rolled.
    .mod = Adds to the difficulty.
    .vs_mod = Adds to the opponent's difficulty.
    .target = Whom it is about, for the perks that care.
    .free = Uses no action in a combat.
alias-d = difficulty, diff
option-buy = Buys d20s with AP. What the group cannot pay goes to the GM's pool.
option-gm_ap = How much of that price goes to the GM's pool, where the setting gm_ap_purchase allows.
option-dice = The whole pool of d20s, in place of buy=.
option-free_dice = Bonus d20s that cost nothing.
option-assist = Who assists: NAME, NAME:SKILL or a target number, with commas between.
option-stacked_deck = Spends a Luck point to test with LCK.
option-successes = The successes that the player rolled; nothing is rolled here.
option-complications = The complications that they rolled.
option-tn = A target number in place of the sheet's.
option-tag = The rank of a tag skill, in place of the sheet's.
option-comp = The complication range, from 1 (the default) to 5, or its name, such as risky.
option-roll = Rolls even at difficulty 0.
option-darkness = How dark it is, from 1 to 3, for shots and tests that need sight.
option-fog = There is fog.
option-rain = How hard it rains, 1 or 2.
option-engaged = An enemy is within their Reach.
test-needs-skill = Say what is tested, as in: test ada sneak d=2, or test tn=12 d=2
opposed-has-no-difficulty = In an opposed test the opponent's roll is the difficulty. Use mod= and vs_mod= in place of d=.
help-ap = Shows or sets the two pools of Action Points.
    .group = The group's AP, or a change such as +1.
    .gm = The GM's AP, or a change.
ap-pools =
    AP: group { $group }/{ $max }{ $spare ->
        [0] {""}
       *[other] {" "}(and { $spare } to spend now or lose)
    }, GM { $gm }
ap-capped = The group's pool holds at most { $max }.
help-spend = Spends AP from an actor's pool.
    .on = information, reduce_time, or a number of AP.
help-luck = Spends Luck on a lucky break in the story. To change the points, use: set NAME luck=3
actor-does = { $actor }: { $what }
help-why = Itemises the numbers of the last result, each with the rule and the script line behind it.
why-nothing = There is nothing to explain yet. Run a test or an attack first.
help-lua = Evaluates Lua against the game; ctx is as in a command.

## Harm

help-attack = Resolves a whole attack. Several attackers get one line each and end their turns. With no target: the last one, or the nearest enemy.
    .at = Calls the shot at a location.
help-hit = Applies an attack that the player rolled: their weapon's effects, DR and injuries.
    .damage = What the combat dice add up to, before any damage effect.
    .at = The location of a called shot.
help-damage = Deals damage that is no attack. DR applies.
    .amount = A number or dice: 3, 4cd, 2+3cd.
    .type = Physical by default; or energy, radiation, poison, or a declared type.
    .effects = Damage effects, with commas between.
    .at = The location, or whole_body; rolled by default.
    .dr = Which DR counts.
    .by = Who deals it.
option-with = The weapon; by default the one in hand.
option-mode = How it is used, if not as usual.
option-ammo = Extra ammunition, for a damage die each.
option-ap = AP for extra damage dice, in melee or on a throw.
option-loc = The location that the player rolled: a d20 face or a name.
option-cover = The target's cover, in combat dice.
option-fx = How many Effects the dice show.
damage-heading = Damage to { $targets }
damage-malformed = "{ $text }": write combat dice alone or with a number added, as in 4cd or 2+3cd.
effects-are-rolled = Combat dice bring their own Effects. Give a number with fx=, or the dice with faces=.

## Sheets

help-new =
    Makes an actor from a 2d20 paper sheet. Give hp=; a missing number is asked for once.
      The usual keys: init, def, dr, luck, str, per, end, chr, int, agi, lck, any skill, tags, perks, kind, side.
      In 2d20, help set has the others. For a sheet of another dice system, use create.
new-is-2d20 = new makes a 2d20 sheet, which { $system } converts. For a { $system } sheet, see: help create
help-set =
    Changes anything about actors. A sign makes it a change: hp=-2, perks=+toughness.
      State: hp, rads, luck, life, prone, cover, hides, injuries, treated.
      By hand (auto gives the formula back): max_hp, max_luck, def, init, melee_bonus, carry_weight.
      DR: dr (physical and energy), dr_radiation, dr_head, dr_head_energy.
      Sheet: str, per, end, chr, int, agi, lck, any skill, tags, perks, traits, origin, level, xp, kind, side,
      picks, reminders, arms, trinket, keywords, body_plan, name, notes, untracked (ammo, luck, weight).
set-needs-values = Say what to change, as in: set ada hp=5. See: help set
derived-needs-value = { $key } follows its formula now. Give it a whole value, with no sign.
hp-over-maximum = Their maximum is { $max } HP. To raise it, type: set { $actor } max_hp={ $hp } hp={ $hp }
help-weapon = Puts a weapon on a sheet, or changes its numbers there.
    .damage = Its damage, in combat dice.
    .skill = Small Guns by default.
    .type = Physical by default. It may have several: physical,energy.
    .effects = Its damage effects.
    .qualities = Its qualities.
    .range = Its ideal range.
    .fire_rate = Its Fire Rate.
    .ammo = The item that it fires.
    .ammo_per_shot = How many of that each shot uses.
    .cost = Its price, in caps.
    .flags = What perks look for: bladed, shotgun, fire.
weapon-needs-damage = There is no profile of "{ $name }". Give its numbers, as in: damage=4 skill=small_guns
help-remove = Takes actors out of the game.
removed = Removed { $actors }. undo brings them back.
hp-of = { $hp }/{ $max } HP
weapon-damage = { $name } { $dice } CD { $kind }
alias-combat = fight
