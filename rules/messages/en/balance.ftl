### How many foes make a fair fight.

word-foes = FOES
help-balance = Plays the party against one, two, three… of a foe or a mix, and changes nothing.
    .foes = As for spawn, whose options it also takes; with commas for a mix: 2 raider,wild_dog
    .max = Every number up to this one. By default it stops when the party always loses, or at 12.
    .runs = How many fights for each number; by default, what takes a few seconds in all.
    .rule = As if this rule were on. ACTOR:PERK gives someone a perk.
    .after = As if this command, in quotes, had come first.
    .system = As if this system were in play.
    .tactics = A file of scripts/tactics/ that plays both sides.
    .rounds = The round after which a fight is cut off; 50 by default.
    .seed = Other dice.
    .cores = How many cores to use; all by default.
balance-needs-foe = Name a foe, as in: balance raider. To list them: foes
balance-heading = The party as it stands, on open ground; ×1 is { $foes }
balance-down = ▒ one down
balance-defeat = █ all down
balance-worth = Each ×1 is worth { $xp } XP. Its levels add up to { $levels }, and the party's to { $party }.
balance-method = { $runs } fights a row on seed { $seed }; chances are good to ±{ $margin } points.
balance-closer = Closer: runs={ $more }
simulate-offers-taken = Offers taken: { $offers }
result-chems = chems
