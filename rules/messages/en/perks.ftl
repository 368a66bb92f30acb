### What the perks say. Their names, summaries and offers are in their scripts.

reminder = { $source }: { $words }
free-dice = Free d20s: { $dice }
complications-changed = Complications: { $count }
sheet-malformed = This table is not a sheet: { $reason }
group-perks = Perks' own actions
perk-no-effect = { $die } no Effect
perk-rank-needed =
    { $rank ->
        [1] { $actor } does not have this perk
       *[other] { $actor } does not have rank { $rank } of this perk
    }
perk-own-target = { $actor } cannot be their own target. Name someone else.
perk-too-far = { $target } is too far from { $actor }
perk-needs-combat = It only works in a combat

## Activities

activity-heading = { $actors }: { $activity }
name-scavenge = scavenge
name-salvage = salvage
name-travel = travel
name-dive = dive
name-read_magazine = read a magazine
name-take_chem = take a chem
name-drink_alcohol = drink alcohol
name-use_fusion_core = use a fusion core
name-craft_chem = craft a chem
name-craft_explosive = craft an explosive
name-modify_armour = modify armour
name-modify_melee_weapon = modify a melee weapon
name-modify_small_gun = modify a small gun
name-modify_energy_weapon = modify an energy weapon
name-modify_robot = modify or reprogram a robot

## Other names

name-befriend = Befriend
name-charge = Charge
name-terrify = Terrify
alias-action_boy = Action Girl, Action Boy/Girl
alias-aquaboy = Aquagirl, Aquaboy/Aquagirl
alias-black_widow = Lady Killer, Black Widow/Lady Killer
alias-party_boy = Party Girl, Party Boy/Girl
alias-grim_reapers_sprint = Grim Reaper's Sprint
alias-adrenalin_rush = Adrenaline Rush
alias-armorer = Armourer
alias-center_mass = Centre Mass
alias-dark = shadow

## Perk by perk

animal-friend-action = a major action can win an animal over: befriend { $target }
animal-friend-attacks = { $die } { $animal } attacks anyway
animal-friend-deters = { $die } { $animal } will not attack { $actor }, but may attack someone else
animal-friend-again = { $animal } will not attack { $actor } this turn
animal-friend-unfit = { $animal } is not a wild mammal, lizard or insect, or is Mighty or Legendary
animal-friend-won = { $animal } is friendly, and attacks whoever attacks { $actor }
animal-friend-defends = { $animal } will attack { $target }
aquaboy-breath = holds their breath twice as long
black-widow-unpicked = no gender is picked yet: set { $actor } picks=favoured_gender:male (or female)
black-widow-unknown = { $target } has no gender. If the perk applies: set { $id } gender={ $gender }
bloody-mess-injury = { $die } { $actor } takes another injury
demolition-expert-recipes = knows the explosive recipes that need this perk
dogmeat-joins = { $dog } is at { $owner }'s side
dogmeat-question = { $dog } gains +1 in
dogmeat-level = { $dog } is level { $level }: Body { $body }, Mind { $mind }, { $hp } HP
dogmeat-lost = if it dies, { $owner } finds another before the next adventure (dogmeat { $id }), or swaps the perk after this one
grim-reaper-gains = { $die } +{ $gain } AP ({ $pool } { $ap })
gun-fu-question =
    { $count ->
        [one] One more target near { $target }?
       *[other] Up to { $count } more targets near { $target }?
    }
gun-fu-too-many =
    { $count ->
        [one] It hits 1 more target at most
       *[other] It hits { $count } more targets at most
    }
jury-rig-done = { $actor }'s { $item } is jury-rigged: +1 complication range, and it breaks on the next one
jury-rig-repaired = { $actor }'s { $item } is properly repaired
jury-rig-breaks = the { $item } breaks again
jury-rig-is-broken = The { $item } is broken; see help jury_rig
meltdown-explodes =
    { $dice } { $actor } explodes: { $total } energy damage to { $count ->
        [one] whoever is nearest
       *[other] the nearest { $count }
    }
meltdown-nobody = nobody was named as near; to say who is, add meltdown=NAME,NAME
meltdown-question = Meltdown: who is within Close range of { $target }, nearest first?
nuclear-physicist-core = a fusion core has 3 more charges
pain-train-action = can move, hit and knock down in one major action: charge NAME
pain-train-too-light = { $actor } is neither in power armour nor a super mutant
pain-train-no-sprint = { $actor } cannot Sprint, and so cannot charge
pain-train-prone = { $target } is knocked prone
sniper-question = Where?
solar-powered-rads = -{ $count } radiation, { $left } left
stranger-ready = the Stranger may step in when you like: stranger NAME
stranger-refund = never came, so the Luck point is given back
stranger-not-called = Nobody has spent Luck on the Stranger in this combat, or the Stranger has been already
stranger-wrong-target = { $actor } has not attacked { $target }, and was not just attacked by them
terrifying-presence-action = a major action can drive an enemy away: terrify NAME
terrified-starts = { $target } must move away from { $actor } on their next turn
terrified-flees = { $target } must move away from { $actor } this turn
