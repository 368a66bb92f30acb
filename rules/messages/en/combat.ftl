## Help: the order of a fight

group-actions = Actions
group-zones = Zones and foes
help-combat = Starts a combat, with everyone unless you say who, or ends it.
    .first = Who takes the opening turn.
    .ties = Who goes first among equal initiatives.
help-next = Ends this turn and starts the next.
    .lucky = Who goes next, by Lucky Timing.
    .buy = The d20s bought for a death test that comes up.
    .successes = The successes that the player rolled for it.
alias-next = n
option-next = Ends the turn too. +n for short.
help-lucky = Lucky Timing: spends a Luck point to take one's turn now.
help-join = Brings actors into the combat, each at their initiative.
help-leave = Takes actors out of the combat; they stay in the game.
alias-leave = flee
help-round = Lets rounds go by outside a combat: hazards, death tests, bleeding.
    .buy = The d20s bought for each death test.
    .successes = The successes that the player rolled for it.
help-death_test = Makes a death test now. In a combat they come by themselves.
help-status = Shows the whole fight, or everyone's state.
help-miss = Applies an attack that the player rolled and missed: its action and ammunition.
    .ammo = Extra ammunition, where a miss loses it.
    .at = The location of a called shot.
option-earned = The AP that the player's roll earned.
option-move = Moves there first: a zone, or within Reach of someone.
option-range = How far the target is, in place of what the zones say.

## Help: actions

help-aim = Aims, for a re-roll on the next attack.
    .at = At whom, for the perks that care.
help-draw = Takes a weapon or an item in hand.
help-interact = Uses a minor action on something simple, such as a door.
help-move = Moves up to one zone, or within Reach of someone.
    .cover = The cover that they end behind; by default the zone's.
    .ap = The AP that the ground costs, in place of what the zones say.
alias-move = go
help-sprint = Runs up to two zones, as a major action.
    .cover = The cover that they end behind; by default the zone's.
    .ap = The AP that the ground costs, in place of what the zones say.
option-toward = Goes as far as possible if it is too far.
option-prone = Drops prone at the end.
help-prone = Drops prone: free after moving, and otherwise a Move.
help-stand = Stands up, as the turn's movement action.
help-defend = Tests for +1 Defense until their next turn; use=defend_more buys another.
help-rally = Tests at difficulty 0, to gather AP.
    .skill = END + Survival by default; str+athletics to cross rough ground.
help-assist = Keeps the major action to assist an ally's test before their next turn.
help-ready = Keeps a major action for a trigger. When it comes, type that action with their name.
help-command = Has an allied NPC take a major action now, assisted by whoever commands.
    .by = Who commands; by default, whoever's turn it is.
help-pass = Does nothing more, and ends the turn: one actor's, or several.

## Help: zones and foes

help-zones = Shows the zones, or adds a row of them, each next to the one before.
    .clear = Removes all zones and weather first.
alias-zones = map
help-zone = Changes a zone, or adds one next to others.
    .to = Its neighbours: yard, or yard:2 across an obstacle, or -yard to part them.
    .cover = The cover that it offers: combat dice, or a name such as rubble.
    .terrain = The AP that it costs to move there, or a name such as swamp.
    .sheltered = It keeps out rain and storms.
    .notes = Your notes on it.
    .remove = Removes it.
option-storm = There is a radiation storm.
help-place = Puts actors in a zone, or within Reach of someone. It costs nothing and sets nothing off.
    .cover = Their cover; by default the zone's.
help-weather = Shows or sets the light and the weather, with or without zones.
    .clear = Back to clear daylight.
help-hazard = Strikes actors, or everyone in a zone, with a hazard. One that lasts stays in the zone.
    .times = Multiplies the dice: the zones of a fall.
    .remove = Clears it from the zone.
help-trap = Lays a trap in a zone.
    .near = The actor or object that it lies by: coming within their Reach sets it off.
    .by = Who lays it. Their side steps round it; by default the foes do.
    .remove = Disarms it.
help-spring = An actor sets off a trap, with the test to avoid it.
help-spawn = Adds numbered copies of a profile, or improvises foes from hp= or tn=.
    .name = A name in place of the profile's.
    .zone = Where they are.
    .cover = Their cover; by default the zone's.
    .side = Whose side they are on.
    .hp = Their HP.
    .tn = Their target number, in every test.
    .damage = Their weapon's combat dice.
    .defense = Their Defense.
    .dr = Their physical and energy DR.
    .initiative = Their initiative.
    .xp = What each is worth.
    .range = Their weapon's ideal range. Without it, an improvised foe fights in melee.
    .weapon = A weapon to use, with some ammunition.
help-foes = Lists the profiles that spawn takes, and the prepared encounters.
    .profile = Words of a name, keywords such as robot, or a category.
    .level = A level, or a range such as 3-5.
help-encounter = Sets up a prepared encounter and starts its combat, or recalls the one in play.
    .file = A TOML file, or the name of one in rules/encounters.
    .first = Who takes the opening turn, or none.
    .wait = Sets it up without starting the combat.
help-reinforce = Brings in the encounter's next reinforcements now, or a wave by name.

## Turns

prompt-combat = R{ $round } { $actor }, AP { $group }, GM { $gm }
opening-turn = Opening turn
turn-of-another = It is not { $actor }'s turn but { $current }'s
turn-goes-on = It is still { $actor }'s turn.
turn-given-up = Given up, to assist
not-fighting = { $actor } is not in a combat. Start one with combat, or type: join { $id }
none-fighting = Not in a combat: { $actors }. To take someone out of the game, use remove.
already-fighting = { $actor } is already in the combat
combat-left = Out of the combat: { $actors }
lucky-mid-turn = { $actor } is in the middle of a turn; to go right after it, type next lucky={ $id }
foes-are-down = No foe is standing. To finish, type: combat end
round-in-combat = In a combat, rounds go by as turns end. Type next.
round-goes-by = A round goes by
ask-death-test = Death test, difficulty { $difficulty }. Enter rolls it, +1 buys a d20, a number gives the successes:
death-test-misread = Cannot read "{ $word }". Press Enter, or type +2 to buy two d20s, or 2 for two successes.
needs-no-death-test = { $actor } is not dying

## Actions

defend-more = A further +1 Defense
defending = Defense { $defense } until their next turn
rally-overflows = The pool is full: { $ap } AP lost
readied-taken = { $actor } takes the readied action: { $action }
readied-another = { $actor } has readied another action: { $action }
will-assist = { $actor } is ready to help: add assist={ $id } to an ally's test
assist-goes-on-test = Outside their own turn, an assistant is named on the ally's test: add assist={ $id } to it. On their own turn, type assist alone.
assist-forfeits = { $actor } assists, and gives up their next { $what }
too-stunned-to-assist = { $actor } is losing their next turn, and so cannot give it up to assist
cannot-assist = { $actor } has already acted this round, and has no Assist declared
commands-npc = { $actor } commands { $npc }
not-under-orders = { $actor } is no NPC on { $by }'s side (set { $id } side=...)
command-within-command = An NPC under orders cannot pass them on. Command the other one directly.
passes = passes

## Attacks and crowds

attack-needs-two = Outside a combat, name the attacker and the target, as in: attack ada scav_1
name-the-target = Name the target, as in: hit scav_1 5
crowd-is-no-target = A group named alone does the attacking. To attack one of them, type for instance: attack { $attacker } { $target }
one-target-only = One attacker has one target. Name just one, or a zone.
no-enemy-standing = No enemy is standing. Name a target, or type: combat end
zone-empty = There is nobody to attack in { $zone }. Name another zone, or an actor.
target-hidden = { $target } is wholly hidden by cover
crowd-attack = attacks { $target }: { $result }
hit-for = hit for { $damage }
attack-called-off = holds back
cannot-attack = cannot attack
cannot-get-at = cannot get at { $target }
closes-in = closes in
gets-up = stands up
is-stunned = loses the turn
crowd-cannot-act = No turn is left this round for { $actors }. Type status to see the order.
crowd-comes-later = Later this round: { $actors }

## Movement

moves = moves
sprints = sprints
crawls = crawls
move-to = to { $zone }
move-near = within Reach of { $other }
in-zone = in { $zone }
actor-moves = { $actor } moves { $way }
ground-too-rough = The ground on the way costs { $needed } AP, and the pool has { $held }; rally str+athletics earns more
terrain-paid = Rough going: { $ap } AP
cover-now = Cover { $dice } CD
stands-up = { $actor } stands up
drops-prone = { $actor } drops prone
not-prone = { $actor } is already standing.
not-within-reach = { $actor } is not within Reach; first: move { $other }
no-way-there = No way leads from { $from } to { $to } (zone { $to } to={ $from } makes one)
too-far-to-move = That is { $distance } zones away and this action covers { $limit }; +toward goes part of the way
cannot-move = { $actor } is fixed in place
too-loaded-to-move = { $actor } carries too much to move
no-sprint-loaded = { $actor } is encumbered and cannot Sprint
no-sprint-injured = { $actor } has a Leg injury and cannot Sprint
no-sprint-prone = { $actor } is prone and cannot Sprint

## Zones, hazards and traps

no-zones = There are no zones. To make some: zones street,yard,roof
zones-stay = The zones and the weather stay. When the party moves on: zones +clear
or-add-zone = { $error } To add a zone, name its neighbours with to=.
too-many-zones = A place holds at most { $limit } zones. Remove some first.
zone-terrain = terrain { $ap } AP
zone-past-obstacle = { $zone } ({ $ap } AP)
weather-is = Weather: { $weather }
weather-clear = clear
sight-hint = If this test relies on sight, add +sight for the darkness or the fog.
mark-needs-by = A mark that lasts until someone's next turn needs by = that actor.
mark-lasts-too-long = A mark lasts for a combat at most. Leave out lasts to keep it until unmark.
trap-met = Trap! { $actor } meets the { $trap }
trap-spotted = Spotted in time
trap-lies-here = A { $trap } lies here. If they come near it: spring { $id } { $actor }
too-many-traps = A zone holds at most { $limit } traps. Remove some first.
no-such-trap-here = There is no { $trap } in { $zone }. Type zones to see the traps.
woken-outside-combat = To fight it: combat first={ $id }

## Foes and encounters

foe-figures = { $hp } HP, initiative { $initiative }
foe-worth = level { $level }, { $xp } XP
foe-improvised = No profile is called { $name }, so this one is improvised.
or-improvise = { $error } Type foes for the list, or add hp= and tn= to improvise one.
foe-needs-profile = These foes need a profile = "...", or a name with hp or tn.
foe-weapon-unknown = { $item } is not a weapon. Type gear to see the weapons.
foes-in-no-zone = They are in no zone yet: use place, or zone= next time.
encounters-known = Encounters: { $names }
no-encounter = No encounter is in play. Name a file, or one of: { $names }
encounter-empty = An encounter needs at least one [[foes]] or [[zones]] entry.
encounter-loot = Loot: { $items }
loot-still-guarded = Foes are still standing, so the party does not have this loot. If it should, use find.
still-to-come = To come: { $squads }
squad-to-come = { $count } × { $name } { $when }
comes-in-round = in round { $round }
comes-on-call = on "reinforce { $wave }"
reinforcements = Reinforcements!
no-reinforcements = No reinforcements are waiting. To add foes, use spawn.

## Status

status-away = Not in this fight: { $count }
state-defense = Def { $defense }
state-reach = next to { $actors }
state-aiming = aiming
state-defending = defending
state-assisting = will assist
state-readied = ready: { $what }
state-actions = used { $minor } minor, { $major } major

## Names

what-zone = zone
what-zone_or_actor = zone or actor
what-hazard = hazard
what-trap = trap
what-trigger = trigger
what-profile = profile
what-encounter = encounter
what-wave = wave
what-action = action
what-cover = cover
what-terrain = terrain
what-obstacles = obstacle
hook-move-zones = zones covered
hook-move-ap = AP for the ground
name-sprint = Sprint
name-interact = Interact
name-rally = Rally
name-ready = Ready
name-assist = Assist
name-command = Command an NPC
name-pass = Pass
name-avoid_trap = avoiding a trap
name-terrain = terrain
name-obstacle = obstacle
name-sheltered = sheltered
name-falling_debris = falling debris
name-fall = fall
name-fire = fire
name-raging_fire = raging fire
name-electric_shock = electric shock
name-toxic_splash = toxic splash
name-toxic_immersion = toxic immersion
name-irradiated_water = irradiated water
name-irradiated_air = irradiated air
name-radioactive_waste = radioactive waste
name-radiation_storm = radiation storm
name-frag_mine = frag mine
name-flammable_gas = flammable gas
name-grenade_bouquet = grenade bouquet
name-rigged_shotgun = rigged shotgun
name-sentry_turret = sentry turret
name-foliage = foliage
name-wood = wood
name-rubble = rubble
name-brick_wall = brick wall
name-fence = fence
name-concrete = concrete
name-barricade = barricade
name-mud = mud
name-sand = sand
name-stairs = stairs
name-swamp = swamp
name-steep_slope = steep slope
name-fast_water = fast water
name-waist_high = waist high
name-short_jump = short jump
name-chest_high = chest high
name-running_jump = running jump
name-overhead = overhead
name-long_jump = long jump
name-gun = gun
name-claws = claws
name-barb = barb
name-arm_laser = arm laser
name-machine_gun = machine gun
alias-giant_roach = radroach
