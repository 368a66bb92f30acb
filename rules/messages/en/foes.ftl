### Foes' abilities, categories and companions.

little-killed = the injury kills { $actor }
power-armor-lands = { $actor } lands unharmed: { $dice } CD to all within Reach
flying-falls = { $actor } falls to the ground
flying-must-move = it must spend a minor action or more on moving, each turn
feral-goes-for = it goes for the nearest enemy: { $target }
frenzy-goes-for = it attacks whoever is nearest: { $target }
scorched-alerts = it goes for the nearest enemy, and alerts its kind within Long range
scorched-exposes = { $target } is exposed to disease
rabid-exposes = any damage from this poison counts as two exposures to disease for { $target }
patient-predator-strikes = if nobody has spotted it, attack at Close range with +sneak
aggressive-enters = { $actor } brings its side 1 AP
action-packed-lends = { $ap } AP in the pool are those of { $actor }, for this turn
ability-rerolls = re-rolls a d20
ability-who-is-close = Who is at Close range of { $actor }?
ability-ready = to use it, type: ability { $id } { $ability }
ability-used-up = { $actor } has already done that in this combat
ability-needs-ap = The side of { $actor } has no AP for that
ability-none = { $actor } has no ability that takes an action. To see those that work by themselves: show { $id }
ability-which = Say which, after `ability { $id }`: { $abilities }
ability-recalled = { $actor } has { $name }
ability-recalled-with-text = { $actor } has { $name }: { $text }
self-destruct-too-sound = { $actor } self-destructs only at half HP or less, or with its limbs injured
self-destruct-armed = it closes on { $target } and blows up. Type: ability { $id } self_destruct
self-destruct-goes-off = { $actor } self-destructs
self-destruct-destroyed = { $actor } is destroyed
radiation-pulse-goes-off = { $actor } gives off a pulse of radiation { $dice }
radiation-pulse-revives = { $actor } is back in the fight, with 1 HP
forgotten-tactics-no-javelin = { $actor } has nothing to throw
leap-nobody = { $actor } must be standing, with an enemy at most a zone away
burrow-goes-under = { $actor } goes under the ground
burrow-surfaces = { $actor } surfaces
burrow-out-of-reach = { $actor } is under the ground
on-silent-wings-where = To which zone does { $actor } glide?
on-silent-wings-glides = { $actor } glides: attacks on it are 1 harder until its next turn
order-nobody = { $actor } has no ally of lower level near enough
order-not-under = { $follower } is not an ally of { $actor } who is standing, of lower level and near enough
order-given = { $actor } orders { $follower } to take a major action now, as in: attack { $id } { $target }
legendary-mutates = { $actor } mutates! In a combat it takes an extra turn now, as in: attack { $id } { $target }
cruel-gains-luck = { $actor } gains a Luck point
explosive-explodes = { $actor } explodes, and is 2 harder to butcher or salvage
scarred-mends = { $die } an injury mends: { $location }
tyrant-summons = the kin of { $actor } arrive
tyrant-no-kin = bring in its kin. For them to come by themselves: set { $id } tyrant_of=PROFILE
foe-built = { $name }: level { $level }, { $category }, { $xp } XP
foe-built-with = { $parts }
foe-gear-by-hand = by hand, improve its gear { $count } ×
foe-legendary-item = it carries a legendary item of your choice
template-for-creatures = The template { $template } is for creatures, and { $name } is a character
template-not-for-robots = The template { $template } is not for robots, such as { $name }
template-only-one = { $name } has a template already, and cannot also be { $template }
companion-joins = { $actor } is the companion of { $owner }
companion-levels = { $actor } reaches level { $level }: { $hp } HP
companion-ranks-left = Skill ranks to place: { $count }, as in: set { $id } sneak=+1
companion-perks-left = Companion perks to choose: { $count }, as in: set { $id } perks=+toughness
companion-needs-order = { $actor } takes a major action only on its owner's turn, as in: command { $id } attack
companion-not-an-npc = { $actor } cannot be that companion. Name the NPC first, then its owner.
companion-has-one = { $owner } already has a companion: { $actor }
name-self_destruct = Self-Destruct
name-minion = minion
name-mighty = mighty
name-notable = notable
name-major = major
name-companion_of = Companion of
name-stalking = Concealed

## A perk, an origin or an effect has the id that these four would have.

alias-barbarian_ability = barbarian
alias-ghoul_ability = ghoul
alias-mister_handy_ability = mister_handy
alias-radioactive_ability = radioactive
extra-turn = An extra turn for { $actor }
