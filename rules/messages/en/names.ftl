### The names of game terms. Each `name-` entry is one line, and is also accepted as input.

## Attributes

name-strength = Strength
name-perception = Perception
name-endurance = Endurance
name-charisma = Charisma
name-intelligence = Intelligence
name-agility = Agility
name-luck = Luck
name-body = Body
name-mind = Mind

## Attribute codes

code-strength = STR
code-perception = PER
code-endurance = END
code-charisma = CHR
code-intelligence = INT
code-agility = AGI
code-luck = LCK
code-body = Body
code-mind = Mind

## Skills

name-athletics = Athletics
name-barter = Barter
name-big_guns = Big Guns
name-energy_weapons = Energy Weapons
name-explosives = Explosives
name-lockpick = Lockpick
name-medicine = Medicine
name-melee_weapons = Melee Weapons
name-pilot = Pilot
name-repair = Repair
name-science = Science
name-small_guns = Small Guns
name-sneak = Sneak
name-speech = Speech
name-survival = Survival
name-throwing = Throwing
name-unarmed = Unarmed
name-melee = Melee
name-guns = Guns
name-other = Other

## Derived statistics

name-max_hp = maximum HP
name-max_luck = maximum Luck
name-defense = Defense
name-initiative = initiative
name-melee_bonus = melee bonus
name-carry_weight = carry weight
name-level = level
name-dr = DR

## Actors and their states

name-pc = player character
name-npc = NPC
name-creature = creature
name-object = object
name-party = party
name-foes = foes
name-neutral = neutral
name-all = all
name-fields = fields
name-group = group
name-gm = GM
name-up = up
name-stable = stable
name-dying = dying
name-defeated = defeated
name-dead = dead
name-broken = broken
name-prone = prone
name-bleeding = Bleeding
name-immune = immune

## Bodies and hit locations

name-humanoid = humanoid
name-quadruped = quadruped
name-flying_insect = flying insect
name-mister_handy = Mister Handy
name-head = Head
name-torso = Torso
name-arm = Arm
name-leg = Leg
name-left_arm = Left Arm
name-right_arm = Right Arm
name-left_leg = Left Leg
name-right_leg = Right Leg
name-left_front_leg = Left Front Leg
name-right_front_leg = Right Front Leg
name-left_hind_leg = Left Hind Leg
name-right_hind_leg = Right Hind Leg
name-left_wing = Left Wing
name-right_wing = Right Wing
name-legs = Legs
name-optics = Optics
name-main_body = Main Body
name-arm_1 = Arm 1
name-arm_2 = Arm 2
name-arm_3 = Arm 3
name-thruster = Thruster
name-structure = Structure

## Attacks and damage

name-bash = bash
name-shot = shot
name-thrown = thrown
name-reach = Reach
name-close = Close
name-medium = Medium
name-long = Long
name-extreme = Extreme
name-physical = physical
name-energy = energy
name-radiation = radiation
name-poison = poison
name-without_gear = without gear
name-none = none

## Actions and Luck

name-minor_action = minor action
name-major_action = major action
name-aim = Aim
name-attack = Attack
name-defend = Defend
name-draw = Draw Item
name-test = Test
name-death_test = death test
name-miss_fortune = Miss Fortune
name-stacked_deck = Stacked Deck
name-lucky_timing = Lucky Timing
name-luck_of_the_draw = Luck of the Draw

## Periods

name-turn = turn
name-next_turn = next turn
name-next_turn_end = end of next turn
name-round = round
name-combat = combat
name-scene = scene
name-session = session
name-quest = quest

## The parts of a number, as in "1 Defense + 1 range"

name-announced = announced
name-armour = armour
name-assistants = assistants
name-base = base
name-called_shot = called shot
name-cover = cover
name-darkness = darkness
name-dice = dice
name-encumbrance = encumbrance
name-extra_action = extra action
name-extra_ammo = ammo
name-extra_damage = AP
name-extra_successes = extra successes
name-flat = flat
name-fog = fog
name-given = given
name-hand_set = set by hand
name-head_injury = Head injury
name-injuries = injuries
name-maximum = maximum
name-minimum = minimum
name-modifiers = modifiers
name-opposed = opponent's successes
name-price = price
name-rain = rain
name-range = range
name-rolled = rolled
name-sheet = sheet
name-their_modifiers = opponent's modifiers
name-within_reach = enemy in Reach

## Weapons and items

name-unarmed_strike = unarmed strike
name-gun_bash = gun bash
name-heavy_gun_bash = heavy gun bash
name-pipe_pistol = pipe pistol
name-10mm_pistol = 10mm pistol
name-hunting_rifle = hunting rifle
name-laser_pistol = laser pistol
name-submachine_gun = submachine gun
name-double_barrel_shotgun = double-barrel shotgun
name-combat_knife = combat knife
name-tire_iron = tire iron
name-baseball_bat = baseball bat
name-frag_grenade = frag grenade
name-bite = bite
name-10mm = 10mm
name-308 = .308
name-shotgun_shell = shotgun shell
name-fusion_cell = fusion cell
name-stimpak = Stimpak
name-leather_armour = leather armour
name-caps = caps

## The numbers and sets that `why` explains

hook-actor-attribute = attribute
hook-actor-max_hp = maximum HP
hook-actor-max_luck = maximum Luck
hook-actor-defense = Defense
hook-actor-initiative = initiative
hook-actor-melee_bonus = melee bonus
hook-actor-dr = DR
hook-actor-immunities = immunities
hook-actor-critical_threshold = critical hit threshold
hook-ap-max = group AP maximum
hook-cost-ap = AP cost
hook-cost-gm_ap = AP to the GM
hook-cost-luck = Luck cost
hook-cost-ammo = ammo cost
hook-test-attribute = attribute tested
hook-test-tn = TN
hook-test-difficulty = difficulty
hook-test-complication_range = complication range
hook-test-free_dice = free d20s
hook-test-aim = Aim re-rolls
hook-test-successes = successes
hook-test-complications = complications
hook-test-ap = AP earned
hook-weapon-damage = damage rating
hook-weapon-fire_rate = weapon's Fire Rate
hook-weapon-effects = weapon's effects
hook-weapon-qualities = weapon's qualities
hook-attack-ideal_range = ideal range
hook-attack-fire_rate = Fire Rate
hook-attack-ap_limit = most CD for AP
hook-attack-dice_per_ammo = CD per extra ammo
hook-attack-effects = damage effects
hook-attack-dice_taken = CD of attacks on them
hook-attack-damage_dice = damage dice
hook-damage-total = damage
hook-hit-effects = hit's effects
hook-hit-amount = damage before DR
hook-hit-cover = cover dice
hook-hit-dr = target's DR
hook-hit-damage = damage after DR
hook-heal-hp = HP regained
hook-action-slots = actions used
