### Making characters, and growing them.

## Making a character

help-create = Makes a character. Alone, it asks each question in turn; options answer them, and +random leaves the rest to the dice.
    .level = The starting level; 1 by default.
    .origin = The origin.
    .traits = A Survivor's one or two traits.
    .special = Seven numbers before any bonus, or a preset and the best attributes: focused,agi,per.
    .skills = Final ranks: repair3,sneak2.
    .perks = The perks: hacker,toughness2.
    .pack = The equipment pack.
    .gear = The items picked where there is a choice; the first by default.
    .trinket = The personal trinket; rolled by default.
    .buy = What a start above level 1 spends its caps on.
    .kind = npc makes a foe.
    .gender = Their gender, which a perk may look at.
option-raise = The attributes that a perk or trait raises.
option-ranks = The skills that get a perk's ranks, one rank each.
option-tags = The new tag skills.
option-random = The dice make every choice that is left.
option-note = What the perk does, if it is from another book: it is kept as a reminder.
create-guide = Reply with numbers or names. Also: ?NAME explains, random, back. Ctrl-C gives up.
choose-origin = Origin
choose-trait = Trait
choose-special = Attributes: seven numbers that add up to { $total }
choose-preset = Or a preset, then the attributes from best down, as in: focused agi per
choose-attributes = { $source }: +1 to an attribute ({ $count } to pick)
choose-tags = Tag skills ({ $count } to pick)
choose-skills = Skills: { $points } points left, { $limit } at most in each. Give ranks, as in: repair 3, sneak 2
choose-ranks = { $source }: +1 to a skill ({ $count } to pick)
choose-rank = +1 to a skill (or none)
choose-perk = Perk for level { $level } (?NAME explains one; none leaves it for later)
choose-pack = Equipment pack
choose-gear = Gear (Enter takes the first)
choose-ammo = More ammunition (Enter takes the first)
choose-arm = Arm { $number } (Enter takes the first)
choose-trinket = Personal trinket: name it, or press Enter to roll
choose-purchases = { $caps } caps to spend (highest rarity: { $rarest }), as in: stimpak 2, machete. Enter keeps them
any-rarity = any
choice-wanted = Type a number or a name; or random, or back.
choice-barred = { $reason }.
choices-at-most = Pick at most { $count } here, all different.
choice-unanswered = A choice is left to make: add { $option }=..., or +random.
choice-unused = There is no choice left for "{ $word }". Take it out of { $option }=.
special-wanted = Give seven numbers, for STR, PER, END, CHR, INT, AGI and LCK, or a preset such as balanced.
rank-wanted = "{ $given }" needs its rank after it, as in: repair 3
pack-not-theirs = { $pack } is not a pack of the origin { $origin }
pack-malformed = In the pack { $pack }: { $reason }
too-rare-to-start = { $item } has rarity { $rarity }; this level starts with { $rarest } at most
too-dear-to-start = That costs { $cost } caps, and this level starts with { $caps } to spend.
price-unknown = { $item } has no price. Give it one first: define item { $id } cost=N
name-extra_perk = one more perk instead
name-balanced = balanced
name-focused = focused
name-specialized = specialized
alias-back = previous
alias-random = any
alias-extra_perk = perk
what-pack = pack
what-preset = preset

## The creation rules

help-audit = Lists the creation rules that sheets break; the party's by default.
audit-heading = { $count ->
        [0] { $actor } follows the creation rules.
        [one] { $actor } breaks one creation rule:
       *[other] { $actor } breaks { $count } creation rules:
    }
sheet-breaks-rules = { $count ->
        [one] { $name } breaks a creation rule: { $first }.
       *[other] { $name } breaks { $count } creation rules. For the list, type: audit { $id }
    }
fault-no-origin = There is no origin
fault-trait-count = { $allowed ->
        [0] The origin { $origin } takes no traits
       *[other] The origin { $origin } takes 1 to { $allowed } traits, not { $count }
    }
fault-twice = { $what } is listed twice
fault-attribute = { $attribute } is { $value }, and must be { $min } to { $max }
fault-attribute-total = The attributes add up to { $total }, not { $wanted }
fault-tag-count = Tag skills: { $count }, where there should be { $wanted }
fault-tag-rank = { $skill } is a tag skill, so its rank is at least { $least }
fault-rank = { $skill } { $rank } is over the limit of { $limit }
fault-starting-rank = No skill starts above { $limit }, and levels do not account for: { $skills }
fault-skill-points = { $spent } skill points are spent, out of { $points }
fault-perk-count = Perk ranks: { $count }, where there should be { $wanted }
fault-perk-levels = { $count } perk ranks need level { $level } or more, and those levels gave { $picks }
tag-among = A tag skill must be among: { $skills }
tagged-already = { $skill } is already a tag skill
raised-already = { $what } has had its point; pick another attribute
over-limit = { $what } cannot be raised past { $limit }
requirements-unmet = { $rule }: { $unmet }
unmet-attribute = needs { $attribute } { $least }
unmet-level = needs level { $level }
unmet-robot = not for robots
unmet-excluded = not with { $other }
unmet-origin = needs the origin { $origin }
unmet-ranks = { $ranks ->
        [one] can be taken only once
       *[other] has only { $ranks } ranks
    }

## XP, levels and perks

help-xp = Gives each character XP, and names who gains a level. With no amount, it shows where they stand.
help-level = Gains one level: 1 HP, a skill rank and a perk. Without the XP, it is a milestone.
    .skill = The skill that gains a rank, or none.
    .perk = The perk, or none to pick it later.
help-perk = Takes a rank of a perk: a pick that was left for later or, with +force, a gift.
help-perks = Lists the perks that a character can take next, and why not the others.
    .all = One to a line, with what each does.
xp-total = { $xp } XP
xp-of = { $xp }/{ $next } XP
xp-to-go = { $xp } more for level { $level }
xp-level-due = reaches level { $level }: type level { $id }
not-a-character = { $actor } has no skills or perks to pick. To change the level, type: set { $id } level=+1
earns-no-xp = Only player characters earn XP. To change what { $actor } is worth, type: set { $id } xp=N
level-gained = { $actor } is now level { $level }.
level-milestone = A milestone: XP rise to { $xp }.
level-again = Another level is due: type level { $id }
value-change = { $what } { $before } → { $after }
now-tagged = { $skill } is now a tag skill
perk-taken = { $actor } takes { $perk }{ $rank ->
        [1] .
       *[other] , rank { $rank }.
    }
reminder-kept = { $actor } takes { $perk }, as a reminder on the sheet: apply it by hand.
no-pick-left = { $actor } has no perk left to pick; the next comes with: level { $id }
perks-open = At level { $level }, { $actor } can take ({ $count }):
perks-barred = Not yet ({ $count }):
perks-more = For what each does: perks { $id } +all
pick-malformed = Write "{ $given }" as the pick, a colon and the answer.
spoils-worth = the fallen are worth { $xp } XP (xp party { $xp }); loot gathers their gear.

## Printing

help-print = Writes sheets as Markdown, to a file or to the screen.
    .replace = Writes over a file that exists.
column-ammo = Ammunition
column-weight = Weight
column-skill = Skill
column-tag = Tag
column-rank = Rank
column-tn = TN
column-name = Name
column-effect = Effect
column-weapons = Weapons

## Origins and traits

chain-that-binds = { $actor } owes obedience to superiors, and answers for subordinates.
armour-too-small = only armour that is made for them fits
not-from-a-vault = { $actor } did not grow up in a Vault
once-a-quest = { $actor } has already had that in this quest
vault-complication = The Vault catches up with { $actor }: add a complication. Luck { $luck }/{ $max }.
no-pincer = no working pincer to hold, punch, throw, repair or pick locks
arm-disabled = the arm with the { $arm } is injured
too-heavy-to-lift = { $item } weighs more than a pincer lifts
too-few-pincers = each item takes a working pincer, and { $actor } has { $count }
lifts = { $count ->
        [0] { $actor } holds nothing.
       *[other] { $actor } holds: { $items }.
    }
gm-gains-ap = the GM gains 1 AP
aim-useless = aiming gives nothing
alias-audit = check, legal
