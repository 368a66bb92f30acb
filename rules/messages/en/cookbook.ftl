### What the cookbook's house rules say.

all-out-needs-melee = Only a melee attack can be all-out
covering-fire-failed = Nobody in { $zone } is pinned down
covering-fire-needs-gun = { $actor } has no ranged weapon in hand
covering-fire-needs-zones = Covering fire needs a combat, and a target in a zone. See: help zones
covering-fire-pinned = Pinned down: attacks from { $zone } are 1 harder
group-stealth-seen = Pooled successes { $successes }, needed { $difficulty }: noticed
group-stealth-unseen = Pooled successes { $successes }, needed { $difficulty }: unnoticed
mishaps-question = Which mishap, unless it is rolled?
morale-flees = { $actor } flees
opening-ap-set = the GM has { $ap } AP
scarce-luck-spent = This scene's Luck point is already spent
thirst-starts = { $actor } is thirsty
weapon-wear-mended = { $weapon } is as good as new
weapon-wear-none = The weapon in hand, { $weapon }, is not worn. To mend another, draw it first.
weapon-wear-worn = { $weapon } is at -{ $wear } CD
wild-die-check-rolled = rolled again, the 1 gives { $face }
name-pin_down = Pin Down
