help-settings = Searches the constants of the rules, or changes them: NAME=VALUE, or NAME=default.
setting-usually = (usually { $value })
settings-how-to-change = To change one: settings NAME=VALUE
settings-search-or-change = Either search, with words, or change, with NAME=VALUE.
help-fact = Says that a fact holds for every command until further notice, or lists those that do.
    .state = yes, no, or default to take it back.
facts-standing =
    { $count ->
        [0] No fact holds for every command. help options lists them.
       *[other] For every command: { $facts }
    }
help-rules = Lists the house rules and whatever you have changed, with origin and state.
    .search = Words to look for, a kind such as perk or effect, or all.
rules-how-to-switch = To switch one: rule NAME on, or rule NAME off. To read one: help NAME
help-rule = Switches a rule on or off, built-in ones too.
    .state = on or off.
system-has-no-switch = A system is chosen, not switched. Type: system { $system }
state-on = on
state-off = off
origin-built-in = built in
origin-overridden = changed by { $file }
pack-line = Pack { $name } ({ $folder }, rules: { $count }) { $description }
help-hooks = Lists the hooks that scripts can use, or explains one and lists who listens to it.
hook-listeners =
    { $count ->
        [0] No rule listens to it.
       *[other] Its listeners, in order:
    }
help-reload = Loads scripts and data again, and shows what is wrong with them. A saved file is loaded without this.
help-house = Writes a house rule for you: one or more changes, and the conditions that must all hold.
    .cd = Change: adds damage dice to an attack.
    .damage = Change: adds to the damage, before DR.
    .dr = Change: adds to the target's DR.
    .d = Change: adds to the difficulty.
    .tn = Change: adds to the target number.
    .comp = Change: widens the complication range.
    .remind = Change: prints these words after a test.
    .skill = Condition: the skill of the test or the weapon.
    .attribute = Condition: the attribute of the test.
    .weapon = Condition: the weapon, or one of its flags, effects or qualities.
    .range = Condition: how far the target is.
    .type = Condition: the damage type.
    .by = Condition: who acts: a name, party, foes or a keyword.
    .against = Condition: the same, of the target.
    .when = Condition: a fact, old or new, which you then give as +FACT.
house-needs-change = Say what the rule does, as in: cd=+1, d=-1 or remind="…". See: help house
house-attribute-needs-test = Damage has no attribute. Use skill= or weapon= as its condition.
house-is-on = { $name } is on. To stop it: rule { $id } off
rule-exists = There is already a rule { $id }. Pick another name, or change that one with: copy { $id }
name-unusable = "{ $name }" cannot name a rule. Start with a letter, and keep within 60.
help-scaffold = Writes a working, commented perk, effect, house_rule, table, system or pack, with its test.
files-written = Wrote { $files }
files-in-memory = The demo holds this in memory. To have it as a file, make the demo a campaign: keep FOLDER
scaffold-next = It is loaded. Edit it and save; the next command uses it. To run its test: overseer check
help-copy = Copies a built-in script into the campaign, where it takes the original's place.
    .rule = A rule, a system, or a built-in file such as rules/bodies.toml.
copy-next = Your copy is in play. Edit it and save; delete it to go back to the original.
help-editor = Writes the files that let an editor complete and check your scripts, and the API reference.
    .folder = The campaign's by default.
editor-needs-folder = The demo has no folder. Name one, as in: editor my_rules
help-retry = Runs a command on which a script has failed, on the same dice: without that rule, or with it once you have saved a fix.
retry-advice = Nothing has changed. Type retry to go on without { $name }, on the same dice; rule { $id } off stops it for good.
retrying = This once, without { $rules }:
nothing-to-retry = No script has failed since the game last changed.
help-record = Keeps the last command as a test, with the game before it, its dice and its result.
nothing-to-record = There is no command to record. Play one first.
record-differs = The last command no longer gives the same result under today's rules, so it cannot be a test. { $reason }
check-hidden-state = This command goes differently after a restart, so a script keeps something in a variable of its own. Keep it in ctx.state, which is saved and undone.
