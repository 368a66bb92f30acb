## Foundry VTT

foundry-within = In { $name }: { $problem }
foundry-other-system = This was exported from Foundry's "{ $system }" system. Only the actors and items of its Fallout system ("fallout") can be imported.
foundry-not-fallout = { $name } has none of the statistics of Foundry's Fallout system. Only that system's actors and items can be imported.
foundry-type-unusable = { $name } is of Foundry's type "{ $kind }", which Overseer has no rules for. It imports characters, robots, NPCs, creatures, gear and RollTables.
foundry-ability-alone = { $name } is of Foundry's type "{ $kind }", which holds prose and no rule. Import an actor who has it, or write it as a script: help scaffold
foundry-items-are-ids = This actor's items are kept in other files, as in a compendium's source. In Foundry, right-click the actor and choose Export Data.
foundry-too-many-items = This actor has over { $limit } items. Move some to another actor in Foundry, and export again.
foundry-no-skill = { $name } has no weapon type or skill that the game knows. Choose one in Foundry and export it again, or enter it with: define weapon
foundry-item-is-a-weapon = { $name } is already the name of a weapon. Give this item another, with as=NAME.
foundry-pounds = Weights were read as pounds. If your world uses kilograms: undo, then add weights=kg
foundry-replaces-ours = Your numbers replace ours, for everyone: { $what }
foundry-profile-kept = The campaign keeps its own weight and price for: { $what }
foundry-counted-once = Left to the perk or trait, so as to count once: { $what }
foundry-worked-out = 0 in the file, so worked out: { $what }
foundry-by-hand = Kept, but no script has it, so apply it by hand: { $what }
foundry-not-worn = Carried, not worn, since its DR does not count in Foundry: { $what }
foundry-stashed = Stashed, so left out: { $what }
foundry-unused = Not used: { $what }
foundry-part = { $whole } ({ $part })
foundry-type = type "{ $kind }"
foundry-tear = wear and tear { $count }
foundry-piece-hp = its own HP
foundry-skill-unknown = no skill of the game
foundry-current-hp = current HP
foundry-complication = complications from { $face }
foundry-condition =
    { $condition ->
        [hunger] hunger
        [thirst] thirst
        [sleep] lack of sleep
        [intoxication] intoxication
        [alcoholic] alcoholism
       *[fatigue] fatigue
    }
foundry-for-a-book = { $name } is kept only in a book. Put its file in a folder, and import the folder.
foundry-too-many-namesakes = Over { $limit } items have this name and other numbers.
foundry-phrase-malformed = rules/overseer/foundry.toml has a phrase that is no regular expression: { $words } ({ $reason })
foundry-read-as = Understood: { $what }
foundry-consumables = What these do is read too; gear NAME shows it: { $what }
foundry-left = Left to you: { $words }
foundry-stands-for = Has the numbers of { $id }.
foundry-xp = Kept its { $stored } XP; its level and category would give { $usual }.
foundry-piece-dents = the HP that it has lost
foundry-table-lost = its table for { $kind }, which is not in this book
foundry-skipped-macro = a macro, which only Foundry runs
foundry-skipped-journal = a journal, which holds no rule
foundry-skipped-class = a scene, a playlist or another document that holds no rule
foundry-skipped-type = of Foundry's type "{ $kind }", which Overseer has no rules for
foundry-skipped-foreign = has none of the statistics of Foundry's Fallout system
foundry-skipped-rule = a skill or an origin that the game lacks; a script can add it
foundry-skipped-name-taken = a rule of another kind has its name
foundry-skipped-addiction = an addiction to a chem that is not in this book
foundry-skipped-translation = only translates a pack; import it together with that pack

site-prepared = Prepared, for site NAME: { $sites }
name-fitted = fitted
name-text = text
name-alcohol = alcohol
hook-dosed-rerolls = d20 to re-roll
hook-dosed-cd_rerolls = CD to re-roll
hook-dosed-sneak_dice = CD on a sneak attack
hook-dosed-cheaper_actions = AP off an extra action
hook-dosed-ap_a_turn = AP each turn
hook-dosed-hp_a_turn = HP each turn
hook-dosed-ap_a_scene = AP as a scene starts
hook-dosed-group_ap = to the group's AP maximum
dosed-gains-ap = +{ $amount } AP
