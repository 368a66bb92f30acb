---@meta
-- Overseer's Lua API, for editors. The command `editor` writes this file.

---@alias DamageType "physical"|"energy"|"radiation"|"poison"|string

---@alias Range "reach"|"close"|"medium"|"long"|"extreme"

---@alias Period "turn"|"next_turn"|"next_turn_end"|"round"|"combat"|"scene"|"session"|"quest"

---@alias Audience "gm"|"owner"|"party"|"everyone"

---@alias ParamType "integer"|"flag"|"text"|"choice"|"actor"|"actors"|"list"|"integers"|"rest"

---`ctx`, the first argument of every handler. Each hook adds its own fields, and a command adds `args`.
---@class Context
---@field holder Actor # Who holds this perk, trait or condition; nil in other rules.
---@field rank integer # The perk's rank, or the effect's rating.
---@field variant? string # What stands in brackets after an effect or quality.
---@field state table # This rule's saved state; a perk has one for each holder.
---@field state_of (fun(self: Context, subject: Actor|Weapon|Thing|Zone|nil, rule?: string): table) # The saved state that this rule, or another, keeps on an actor, a weapon, a zone or (nil) on the game.
---@field facts Facts # What only the GM knows; false unless they say so.
---@field option (fun(self: Context, id: string): any) # The value of an option that a rule has added to commands.
---@field setting (fun(self: Context, id: string): any) # The present value of a setting.
---@field took (fun(self: Context, offer: string): boolean) # Whether an offer was taken in this test or attack.
---@field system string # The system in play. To the handlers, commands and tactics of a base, that base.
---@field base_system string # The system in play or, if it is built on others, the one at the bottom.
---@field actors Actor[] # Everyone in the game, in order of entry.
---@field find (fun(self: Context, name: string): Actor) # The actor with this id or name.
---@field for_gm boolean # False when the command is a player's, or its answer is for the table's display.
---@field plays (fun(self: Context, actor: Actor): boolean) # Whether whoever typed the command plays this actor. The GM plays all.
---@field knows (fun(self: Context, actor: Actor): boolean) # Whether they know of this actor, who may be hidden.
---@field heard boolean # False when nothing said will be read: long wording can be skipped. In odds, your own rules see what they would in play.
---@field roll (fun(self: Context, count: integer, sides: integer, options?: { explode?: boolean, by?: Actor }): Pool) # Throws dice. An exploding die grows on its highest face. `by` names the player who may be asked for the faces.
---@field roll_cd (fun(self: Context, count: integer, options?: { by?: Actor }): Pool) # Throws combat dice.
---@field dice (fun(self: Context, notation: string): integer) # Rolls notation, such as `10+5 CD`, and gives its total.
---@field total (fun(self: Context, ...: Pool?): integer) # Adds up several pools; for odds, much faster than one by one.
---@field stage (fun(self: Context, work: fun(): any): any) # Runs `work` until it returns something, and gives that: plain data. Exact odds merge the rolls that return the same, and solve a nil return (a tie, rolled again) by algebra. `work` must not change a local from outside it.
---@field derived (fun(self: Context, key: string, work: fun(): any): any) # Gives what `work` makes of the game, such as a converted sheet: plain data, which must not be changed. `work` can only look. In odds and simulation, the last result for this key may be given again if all that it has read through `ctx` is the same.
---@field difference (fun(self: Context, first: (fun(): integer|table), second: (fun(): integer|table)): { difference: integer, first: any, second: any }) # Makes the two rolls of an opposed test, and gives the first total less the second. Each returns its total, or a table with `total`, whose other fields are passed on. Exact odds work out each roll only once.
---@field say (fun(self: Context, text: string|Text, args?: table, audience?: Audience|LineMark)) # Prints a line, which is the GM's unless it has an `audience`. Each `{name}` in it is filled from `args`.
---@field note (fun(self: Context, text: string|Text, args?: table, audience?: Audience|LineMark)) # Prints an indented line under this rule's name.
---@field refuse (fun(self: Context, text: string|Text, args?: table)) # Stops the command in this rule's name, unless the GM says `force=yes`.
---@field refuse_out_of_turn (fun(self: Context, text: string|Text, args?: table)) # Like `refuse`, for acting on another's turn. `odds` go on, as if the turn had come.
---@field fail (fun(self: Context, text: string|Text, args?: table): nil) # Stops the command because what the GM typed cannot be used.
---@field pick (fun(self: Context, word: string, what: string, ids: string[], advice?: string|Text): string) # The id that a typed word means, or a nearest-match error, which ends with `advice`.
---@field matches (fun(self: Context, word: string, ids: string[]): string[]) # The ids among which `pick` would choose: none, one, or several if the word is ambiguous.
---@field ask (fun(self: Context, question: Question): any) # Asks the GM or, at a browser, the player of the actor `whose`. With nobody at a prompt, the answer is the option named by `id`, or `answer=`, or `default`.
---@field run (fun(self: Context, command: string, ...: any): table) # Runs a command and gives its result: a whole line, or a verb, its words and a table of options. `quiet = true` among those keeps its lines from the screen.
---@field run_original (fun(self: Context, ...: any): table) # In a command: runs the one that it hides or overrides, on the same words and options or else on those given.
---@field original_options string[] # In a command: the keys of the options that `run_original` takes.
---@field modify (fun(self: Context, hook: string, base: any, fields?: table, bounds?: { min?: integer, max?: integer }): any) # Passes a number round the rules. `base` is an integer, or parts such as `{ { "skill", 4 }, { "night", -2 } }`.
---@field announce (fun(self: Context, hook: string, fields?: table)) # Lets the rules react to an event and make offers.
---@field replaced (fun(self: Context, hook: string, fields?: table): any) # The result of a rule that replaces a step, or nil.
---@field show_sheet (fun(self: Context, actor: Actor, result: table, build: fun(panel: Panel)): table) # For a system's `show`: draws the sheet that `build` fills and rules add to, and gives `result` with rules' fields and `panel`, to be returned. `build` may only look, and is not called if nobody will read it.
---@field show_status (fun(self: Context, result: table, build: fun(panel: Panel)): table) # The same, for a system's `status`.
---@field roll_table (fun(self: Context, table: string, options?: { mod?: integer, unique?: boolean }): { roll: integer, row: integer, text: string, columns: table<string, string> }) # Rolls on a random table, without a word. It gives nil when a table that is drawn without replacement has run out.
---@field table_rows (fun(self: Context, table: string): string[]) # A table's results as they are written.
---@field things (fun(self: Context, holder: Actor|string|nil, kind?: string): Thing[]) # What an actor has, or a stash: `"loot"`, or any name of your own. With nil, every item that has a profile.
---@field sample (fun(self: Context, item: string): Thing) # An item's profile, which nobody holds.
---@field pick_thing (fun(self: Context, holder: Actor|string|nil, word: string): Thing) # The one of `ctx:things` that a typed word means, or an error for the GM. Of several, it is the one in use.
---@field add_thing (fun(self: Context, holder: Actor|string, item: string, count?: integer): Thing) # Makes a thing, or with `count` that many plain items.
---@field fact (fun(self: Context, id: string): boolean?) # What the GM has said of a fact; nil if nothing. Unlike `ctx.facts`, it gives no hint.
---@field is_defined (fun(self: Context, rule: string): boolean) # Whether any script defines a rule.
---@field is_on (fun(self: Context, rule: string): boolean) # Whether a rule is switched on.
---@field remind (fun(self: Context, text?: string|Text, args?: table)) # Prints the holder and this rule, then `text` or else the rule's summary.
---@field hint (fun(self: Context, text?: string|Text, args?: table)) # Like `remind`, for what may not matter: it comes last, and only once a scene.
---@field add_actor (fun(self: Context, sheet: table): Actor) # Brings someone into the game. The table has the keys of a sheet file.
---@field all_perks { id: string, name: string, summary: string, kind: string, ranks: integer, requires: table }[] # Every perk that is switched on.
---@field in_combat boolean # Whether a 2d20 combat is on.
---@field round integer # Its round; 0 outside one and in the opening turn.
---@field turn? Actor # Whose turn it is.
---@field ap { group: integer, gm: integer, max: integer } # The AP pools.
---@field add_ap (fun(self: Context, pool: "group"|"gm", amount: integer)) # Adds to a pool, or takes from it.
---@field pay (fun(self: Context, payer: Actor, cost: table<string, integer>)) # Charges a cost in this rule's name, or refuses the command.
---@field can_pay (fun(self: Context, payer: Actor, cost: table<string, integer>): boolean) # Whether `pay` would succeed.
---@field absorb (fun(self: Context, amount: integer): integer) # At `hit.resisted`: takes up to `amount` off the hit in this rule's name, and gives how much that was. To send it elsewhere, take that from a thing, or pass it to `ctx.damage:add_hit` with `dr = false`.
---@field report (fun(self: Context, field: string, value: integer|boolean|string)) # Fills in a field that a rule's `results` declare. Numbers that are reported for one result add up.
---@field run_test (fun(self: Context, test: { actor?: Actor, skill?: string, tn?: integer, tag?: integer, label?: string|Text, difficulty?: integer, complication_range?: integer, target?: Actor, action?: string, extra_action?: boolean, dice?: integer, buy?: integer, assistants?: Actor[], roll?: boolean, successes?: integer, complications?: integer, luck?: integer, resisted_by?: string, count_only?: boolean }): table) # Makes a 2d20 test that uses no action, and gives `passed`, `successes`, `complications`, `ap`, `tn`, `dice` and `difficulty`. `skill` may be a pair, such as `str+speech`. With a `tn` it needs no skill, nor an actor, and `label` says what it is. `successes`, with `complications` and `luck`, is what a player has announced. With `resisted_by`, a skill, `target` opposes it. With `count_only` no verdict is shown and no AP are earned.
---@field deal (fun(self: Context, damage: { target: Actor|Actor[], dice?: integer, amount?: integer, effect_count?: integer, type?: DamageType, effects?: table, location?: string, by?: Actor, source?: string, label?: string|Text, dr?: "all"|"without_gear"|"none", cover?: boolean }): { dealt: integer, kills: integer }) # Deals damage that is no attack: `dice` combat dice plus `amount`, rolled once for all targets. It is shown under `label`, or this rule's name.
---@field strike (fun(self: Context, attack: { attacker: Actor, target: Actor, action: string, weapon?: string, ap?: integer }): { dice: integer, dealt: integer, kills: integer }) # An attack that hits with no action and no test. Its damage has every bonus; `action` names it to other rules.
---@field roll_items (fun(self: Context, table: string, options?: { mod?: integer, unique?: boolean }): { item: string, count: integer }[]) # Rolls on a random table, without a word, and reads its result as items. Nobody gets them.
---@field read_items (fun(self: Context, list: string): { item: string, count: integer }[]) # Reads a list as `give` does, such as `stimpak 2, 10mm 6+3cd`, and rolls its dice. Nobody gets them.
---@field profiles string[] # The ids of the foes' profiles, which `spawn` takes.
---@field rule_name (fun(self: Context, rule: string): string) # A rule's name, in the GM's language.
---@field edit_profile (fun(self: Context, name: string, change: fun(stand_in: Actor, is_new: boolean)): string) # Lends `change` an actor made from a foe's profile, or a blank one, and keeps in the profile the native sheets that it leaves them with. Gives the profile's id.
---@field zones Zone[] # The zones; none unless the GM has made some.
---@field find_zone (fun(self: Context, name: string): Zone) # The zone with this id or name.
---@field time { day: integer, hour: integer, minute: integer, elapsed: integer } # The game's clock. `elapsed` is the minutes since the game began.
---@field present_quest? { number: integer, title: string? } # The quest that is on, from `quest.start` to `quest.end`.

---A number to modify. Whatever the order of the rules, it is worked out as: add, multiply (rounding down), set, clamp. Each change is shown under its rule's name, or under `label`.
---@class Number
---@field add (fun(self: Number, amount: integer, label?: string|Text)) # Adds to it; a negative amount subtracts.
---@field multiply (fun(self: Number, factor: number, label?: string|Text)) # Multiplies it.
---@field set (fun(self: Number, amount: integer, label?: string|Text)) # Overrides it.
---@field at_least (fun(self: Number, amount: integer, label?: string|Text)) # Gives it a floor.
---@field at_most (fun(self: Number, amount: integer, label?: string|Text)) # Gives it a ceiling.
---@field cancel (fun(self: Number, id: string)) # Switches off a part, by its cause or its rule's id.
---@field so_far (fun(self: Number): integer) # Its value after the rules that have run; see `after`.
---@field part (fun(self: Number, id: string): integer) # What a cause has added so far; 0 if nothing.
---@field forbid (fun(self: Number, reason: string|Text)) # Refuses the spend, test or action that it is for.

---A set to modify: damage effects, weapon qualities, damage types or offers.
---@class Set
---@field add (fun(self: Set, id: string, rating?: integer)) # Adds an id, or raises its rating (by 1).
---@field remove (fun(self: Set, id: string)) # Takes an id out, whoever adds it.

---A name or an id to modify. Each `{name}` in a text is filled from `args`.
---@class Words
---@field set (fun(self: Words, text: string|Text, args?: table)) # Replaces it.
---@field prefix (fun(self: Words, text: string|Text, args?: table)) # Puts a word before a name, after earlier ones.
---@field note (fun(self: Words, text: string|Text, args?: table)) # Puts a remark in brackets after a name.

---A sheet or the status, as data that the terminal, `print` and JSON draw.
---@class Panel
---@field add (fun(self: Panel, place: string|Actor, item: PanelItem)) # Adds an item to a section, which is made if need be, or to an actor's row. It replaces one of its id.
---@field section (fun(self: Panel, section: PanelSection)) # Adds a section, or adds to the one of its id.
---@field remove (fun(self: Panel, section: string, ...: string)) # Takes out a section; or, with more ids, an item of it, a row of that, or an item of the row.

---Dice that have been thrown, in no order. The less a rule reads of them, the faster its exact odds: prefer `total` and `count` to `faces`. Pass the pool itself to `ctx:say` to show it.
---@class Pool
---@field total integer # The sum; for combat dice, the damage.
---@field effects integer # How many combat dice show an Effect.
---@field highest integer # The highest face.
---@field lowest integer # The lowest face.
---@field faces integer[] # Every face, ascending.
---@field size integer # How many dice there are.
---@field rerolled boolean # Whether any die has been re-rolled.
---@field count (fun(self: Pool, low: integer, high?: integer): integer) # How many dice show this face, or these.
---@field keep_highest (fun(self: Pool, count: integer): integer) # The sum of the highest dice.
---@field keep_lowest (fun(self: Pool, count: integer): integer) # The sum of the lowest dice.
---@field reroll (fun(self: Pool, count: integer, low?: integer, high?: integer): integer) # Re-rolls up to `count` dice: the worst, or those from `low` to `high`. None is re-rolled twice. Returns how many were.

---One boolean for each `host.fact`. When a perk asks for one that the GM has not given, the GM gets a hint, once a scene; so test a fact last.
---@class Facts
---@field sight boolean # The test relies on sight. Attacks do, unless you say sight=no.
---@field pickpocket boolean # The test is to take something from someone, or to plant it on them.
---@field survives boolean # An NPC that this attack brings to 0 HP is not killed.
---@field sneak boolean # The target is unaware of the attacker.
---@field prejudiced boolean # The listener is a human who despises ghouls.
---@field irradiated boolean # The character is resting in an irradiated place.
---@field smell boolean # The test relies on smell.
---@field disease boolean # The test is to resist a disease.
---@field bare_ground boolean # The sleepers lie on the bare ground, which exposes them to disease.
---@field exhausting boolean # The scene that ends was so hard that everyone is one step more tired.
---@field swimming boolean # The radiation comes from swimming in irradiated water.
---@field submerged boolean # The one who is looked for is wholly under water.
---@field influence boolean # The test is to influence its target.
---@field male boolean # The test has no target, and is to influence a man.
---@field female boolean # The test has no target, and is to influence a woman.
---@field moved_in boolean # The attacker has moved into the target's Reach this turn.
---@field notice boolean # The test is to notice something.
---@field dark boolean # There is shadow or darkness to hide in. To make tests harder, use darkness=N.
---@field hacking boolean # The test is to hack a computer.
---@field lock boolean # The test is to open a door or container. Lockpick is, unless you say lock=no.
---@field trade boolean # The test is to buy or sell goods.
---@field pressure_plate boolean # The test is to avoid a trap set off by a plate or the like.
---@field tripwire boolean # The test is to avoid a trap set off by a wire.
---@field thieving boolean # The one who may be noticed is picking a lock or a pocket.
---@field robot boolean # The test has no target, and is to repair a robot.
---@field lie boolean # The test is to make someone believe a lie.
---@field sunlight boolean # The time is spent in direct sunlight.
---@field threat boolean # The test is to threaten or frighten.
---@field one_handed boolean # The attacker has only one hand on the weapon. An injured arm implies it.
---@field balance boolean # The test is one of balance or contortion.

---`ctx.args`: a command's words and options, by id. One that was left out is nil, or its default.
---@class Args
---@field [string] any

---Words for the GM, made by `host.text`, `host.name`, `host.word` or `host.grid`. Join them with `..`.
---@class Text
---@operator concat(any): Text

---A character, creature or object. Compare actors with `==`; key tables by their `id`.
---@class Actor
---@field id string # Their id, which `ctx:find` takes.
---@field name string # Their name.
---@field kind "pc"|"npc"|"creature"|"object" # What they are.
---@field side "party"|"foes"|"neutral" # Whose side they are on.
---@field level integer # Their level.
---@field origin? string # Their origin's id.
---@field gender? string # As on the sheet.
---@field category? string # Such as `normal`, `mighty` or `legendary`.
---@field perks table<string, integer> # Their perks, with ranks.
---@field traits string[] # Their traits.
---@field has (fun(self: Actor, rule: string): boolean) # Whether they have a perk, trait, origin or condition.
---@field rank (fun(self: Actor, rule: string): integer) # Their rank in one; 0 if they lack it.
---@field gain (fun(self: Actor, condition: string, options?: { rank?: integer, lasts?: Period, by?: Actor }): table) # Gives them a condition, and returns its state on them. `next_turn` and `next_turn_end` go by the turns of `by`, or else by their own.
---@field lose (fun(self: Actor, condition: string)) # Ends a condition, and forgets its state.
---@field sheet (fun(self: Actor, system: string): table?) # A copy of their native sheet for a system, if they have one.
---@field set_sheet (fun(self: Actor, system: string, sheet: table?)) # Replaces their native sheet for a system.
---@field fields table<string, any> # All the fields that rules give them, with their values.
---@field field (fun(self: Actor, id: string): any) # Their value of a field that a rule declares; nil if they lack it, or its rule is off.
---@field set_field (fun(self: Actor, id: string, value: any): any) # Changes such a field, if they have it, and gives its new value. A number stops at its limits.
---@field attribute (fun(self: Actor, id: string): integer) # An attribute, such as `strength`.
---@field skill (fun(self: Actor, id: string): integer) # A skill's rank.
---@field tagged (fun(self: Actor, skill: string): boolean) # Whether a skill is one of their tag skills.
---@field is (fun(self: Actor, keyword: string): boolean) # Whether they have a keyword, such as `robot` or `insect`.
---@field tracks (fun(self: Actor, what: "ammo"|"luck"|"weight"): boolean) # Whether it is counted here. If not, the player keeps count, and spending it costs nothing.
---@field hp integer # Current HP.
---@field max_hp integer # Maximum HP, after radiation.
---@field rads integer # Radiation damage.
---@field luck integer # Luck points left.
---@field max_luck integer # Maximum Luck points.
---@field defense integer # Defense.
---@field initiative integer # Initiative.
---@field dr (fun(self: Actor, type: DamageType, location?: string): integer) # DR at a location; the torso by default.
---@field immune_to (fun(self: Actor, type: DamageType): boolean) # Whether a damage type does nothing to them.
---@field life "up"|"stable"|"dying"|"defeated"|"dead"|"broken" # Whether they are up, or how they are down.
---@field in_combat boolean # Whether they are in the order of a combat.
---@field prone boolean # Whether they are prone.
---@field cover integer # Their cover, in combat dice.
---@field has_aimed boolean # Whether they have aimed this turn.
---@field injury_count integer # How many injuries they have.
---@field injuries { location: string, treated: boolean, marks: string[] }[] # Their injuries.
---@field injured (fun(self: Actor, limb: "head"|"torso"|"arm"|"leg"): integer) # How many such locations have an untreated injury.
---@field locations string[] # Their hit locations.
---@field location (fun(self: Actor, name: string): string?) # The id of one of their locations, if they have it. `torso` and `head` find whatever stands for those.
---@field count (fun(self: Actor, item: string): integer) # How many of an item they carry.
---@field inventory table<string, integer> # What they carry.
---@field belongings string[] # The ids of their weapons and of all that they carry.
---@field worn string[] # What they wear.
---@field weapon Weapon # The weapon in hand, or the one that they would use.
---@field weapons Weapon[] # All their weapons, bare hands last.
---@field reminders { name: string, text: string }[] # What the GM applies by hand: their traits and perks that no script defines, and their sheet's reminders.
---@field wears (fun(self: Actor, what: string): boolean) # Whether they wear an item with this id, kind or flag, such as `power_armour`.
---@field item (fun(self: Actor, id: string): { id: string, kind: string, weight: integer, cost: integer?, rarity: integer, flags: table<string, boolean> }) # An item's profile, whether or not they carry it. Its weight is in grams.
---@field load integer # The weight that they carry, in grams.
---@field carry_weight integer # The most that they carry freely, in grams.
---@field encumbrance "none"|"encumbered"|"immobile" # What their load does to them.
---@field arms string[] # A robot's arm attachments, in order.
---@field picks table<string, string> # What they decided when they took their perks.
---@field xp integer # A player character's XP, or what a foe is worth.
---@field zone? Zone # Their zone, if they have one.
---@field range_to (fun(self: Actor, other: Actor|Zone): Range?) # How far something is, if known.
---@field within_reach Actor[] # Who is within their Reach.
---@field nearby Actor[] # The others in their zone, those within Reach first.
---@field approached Actor[] # Whose Reach they have moved into this turn.
---@field has_moved boolean # Whether they have taken a movement action this round.
---@field can_sprint boolean # Whether nothing about them forbids a Sprint.
---@field held? string # The item, other than a weapon, that they have drawn.
---@field move_to (fun(self: Actor, place: Actor|Zone, options?: { zones?: integer })) # Takes them to a zone, or within Reach of someone, at most `zones` away (1). It pays for the ground and sets off traps, but uses no action.
---@field modifiers string[] # Their lasting modifiers, such as `well_rested` or `jet_addiction`.
---@field wielded? string # The id of the weapon that they have drawn, if any.
---@field act (fun(self: Actor, id: string, options?: { major?: boolean, movement?: boolean, target?: Actor }): boolean) # Uses up an action. True if it is a major one bought with AP: pass that to `ctx:run_test` as `extra_action`.
---@field heal (fun(self: Actor, amount: integer, source?: string): integer) # Restores HP, and gives how many.
---@field set_hp (fun(self: Actor, hp: integer, options?: { dead?: boolean })) # Sets their HP, with no damage or injury. At 0 they fall, or are `dead`; above 0 they are up.
---@field add_rads (fun(self: Actor, amount: integer)) # Adds radiation damage, past any DR, or removes it.
---@field add_luck (fun(self: Actor, amount: integer)) # Gives Luck points, up to the maximum, or takes them.
---@field refill_luck (fun(self: Actor, cause: string): integer) # Gives back their spent Luck points, as a new quest does, and returns how many. `luck.refill` sees the `cause`.
---@field give (fun(self: Actor, item: string, count?: integer)) # Adds to their inventory, or takes from it.
---@field injure (fun(self: Actor, location?: string): string) # Gives an injury, at a random location by default; returns where.
---@field join_combat (fun(self: Actor)) # Gives them a place in the combat that is on.
---@field grant_turn (fun(self: Actor)) # Gives them an extra turn in the combat. It starts when the present one ends, or as soon as they act.
---@field disarm (fun(self: Actor)) # Makes them drop the weapon in their hand.
---@field knock_down (fun(self: Actor)) # Makes them prone.
---@field stun (fun(self: Actor)) # Takes away the normal actions of their next turn.
---@field set_cover (fun(self: Actor, dice: integer)) # Sets their cover.

---A weapon. In `weapon.*` hooks it is as written; elsewhere, as those hooks have left it.
---@class Weapon
---@field id string # Its id.
---@field skill string # The skill that it is used with.
---@field damage integer # Its damage rating, in combat dice.
---@field type DamageType # Its damage type.
---@field types DamageType[] # All its damage types, that one first.
---@field ammo_per_shot integer # How much ammunition each shot uses.
---@field thing Thing # It as an item, with its parts.
---@field fire_rate integer # Its Fire Rate.
---@field range? Range # Its ideal range, if it has one.
---@field ammo? string # The item that it fires.
---@field effects table<string, integer> # Its damage effects, with ratings.
---@field qualities table<string, integer> # Its qualities, with ratings.
---@field variant (fun(self: Weapon, id: string): string?) # What stands in brackets after one of its effects or qualities.
---@field has (fun(self: Weapon, id: string): boolean) # Whether it has an effect, a quality or a flag.

---One item, or a holder's plain ones of a kind; a part, a name or state sets one of those apart. In the hooks that work out its profile it is as written; elsewhere, as they have left it.
---@class Thing
---@field id string # The id of its item.
---@field ref string # What a command takes for this one, such as `machete#2`.
---@field holder? Actor # The actor who has it.
---@field stash? string # The stash that it is in.
---@field count integer # How many there are: 1 unless they are plain, and 0 if nobody holds it.
---@field plain boolean # Whether nothing sets it apart.
---@field worn boolean # Whether its holder wears it.
---@field parts Thing[] # What is attached to it, in order.
---@field part_of? Thing # What it is attached to.
---@field name string # Its name, without its number or notes.
---@field kind string # Its kind, such as `armour`.
---@field weight integer # The weight of one, in grams.
---@field cost? integer # The value of one, in caps.
---@field rarity integer # Its rarity.
---@field covers string[] # The locations or limbs that it protects when worn.
---@field flags table<string, boolean> # Its flags.
---@field dr (fun(self: Thing, type: DamageType): integer) # Its DR against a damage type.
---@field lost_dr integer # The DR that Breaking has taken where its holder wears it.
---@field key (fun(self: Thing, id: string): any) # The value of a declared key; nil if it has none.
---@field weapon? Weapon # It as a weapon, if it is one.
---@field with (fun(self: Thing, parts: (Thing|string)[]): Thing) # It as it would be with these parts in place of its own. Nothing changes.
---@field attach (fun(self: Thing, part: Thing|string): Thing) # Attaches a part, from wherever it is, or a new one by its id. Gives the part.
---@field detach (fun(self: Thing): Thing) # Takes this part off, and leaves it with the same holder.
---@field restore_dr (fun(self: Thing)) # Gives back its `lost_dr`.
---@field rename (fun(self: Thing, name: string?)) # Gives it a name of its own, or takes that away.
---@field move (fun(self: Thing, to: Actor|string, count?: integer): Thing) # Hands one over, or `count` plain ones, with its parts and state. Use the thing that this gives from then on.
---@field remove (fun(self: Thing, count?: integer)) # Takes one, or `count` plain ones, out of the game.

---A part of the place of a fight. Compare zones with `==`; `ctx:state_of` takes one.
---@class Zone
---@field id string # Its id, which `ctx:find_zone` takes.
---@field name string # Its name.
---@field actors Actor[] # Everyone and everything in it.
---@field neighbours Zone[] # The zones next to it.
---@field cover integer # The cover that it offers, in combat dice.
---@field terrain integer # The AP that it costs to enter.
---@field darkness integer # How dark it is, from 0 to 3.
---@field hazards string[] # The hazards that fill it.
---@field range_to (fun(self: Zone, other: Actor|Zone): Range?) # How far something is, if known.
---@field mark (fun(self: Zone, id: string, options?: { by?: Actor, lasts?: Period })) # Puts an effect on it, for at most a combat. `next_turn` and `next_turn_end` go by the turns of `by`.
---@field marked (fun(self: Zone, id: string): boolean) # Whether it bears a mark.
---@field marker (fun(self: Zone, id: string): Actor?) # Who made a mark that it bears.
---@field unmark (fun(self: Zone, id: string)) # Takes a mark away.
---@field set_trap (fun(self: Zone, trap: { id: string, dice: integer, type?: DamageType, effects?: table, whole_zone?: boolean, trigger?: "enter"|"reach"|"event", device?: string, spot?: integer, dodge?: integer, near?: Actor, by?: Actor })) # Lays a trap in it. `spot` and `dodge` are the difficulties of avoiding it; the side of `by` steps round it.

---A skill test. Its numbers read 0 until they are worked out.
---@class Test
---@field skill? string # The skill.
---@field attribute? string # The attribute that it calls for, even if Luck stands in.
---@field action string # What it is for: test, attack, defend, first_aid, recovery, death_test and so on. For an assistant's own TN, it is assist.
---@field announced boolean # Whether the player rolled it and gave only its result.
---@field tag integer # The skill's rank if it is a tag skill, else 0.
---@field opposed boolean # Whether it is one side of an opposed test.
---@field resisting boolean # Whether it is the side that resists, and so rolls first.
---@field darkness integer # How dark it is, from 0 to 3.
---@field extra_action boolean # Whether it is for a major action bought with AP.
---@field assistants Actor[] # Who assists.
---@field tn integer # The target number.
---@field difficulty integer # The difficulty.
---@field complication_range integer # How many faces are complications.
---@field dice integer # How many d20s the leader rolls.
---@field bought integer # How many of them were bought.
---@field ap_paid integer # The AP that the actor's own pool paid for them.
---@field ap_owed integer # The part of their price that went to the GM.
---@field successes integer # The successes so far.
---@field complications integer # The complications so far.
---@field passed boolean # Whether it passes, as the dice lie.
---@field ap integer # The AP that it earned.
---@field can_improve boolean # Whether a d20 that failed or complicates can still be re-rolled.
---@field rerolled boolean # Whether any d20 has been re-rolled.
---@field reroll (fun(self: Test, count: integer): integer) # Re-rolls up to `count` d20s that failed or complicate, worst first.
---@field reroll_all (fun(self: Test): integer) # Re-rolls every d20, good or bad.
---@field cancel_complication (fun(self: Test)) # Takes away one complication, at `test.counted`.

---An attack.
---@class Attack
---@field attacker Actor # Who makes it.
---@field target Actor # Its first target.
---@field action string # `attack`, or the id of the rule that has granted the hit.
---@field mode "melee"|"unarmed"|"bash"|"shot"|"thrown" # How it is made.
---@field ranged boolean # Whether it is a shot or a throw.
---@field melee boolean # Whether it is neither.
---@field range Range # How far the target is.
---@field aimed boolean # Whether it is the first attack after Aim.
---@field called? string # The location of a called shot.
---@field announced boolean # Whether the player rolled it and gave only its result.
---@field hit boolean # Whether it has hit.
---@field dealt integer # At `attack.done`, the damage after DR on the first target.
---@field kills integer # At `attack.done`, how many it brought to 0 HP.
---@field call (fun(self: Attack, location: string)) # Makes it a called shot, at `attack.declared`.
---@field spoil_aim (fun(self: Attack)) # Makes it count as not aimed, at `attack.declared`.
---@field cancel (fun(self: Attack)) # Stops it at `attack.declared`, before any action or shot is spent.

---A damage roll, from an attack or from anything else.
---@class Damage
---@field source string # What causes it: attack, gm, bleeding, or what a script or hazard has named.
---@field type DamageType # Its damage type.
---@field dice integer # The combat dice of damage that is no attack; 0 for a flat amount.
---@field total integer # After `damage.total`, the damage before DR.
---@field effect_count integer # After `damage.rolled`, how many Effects the dice show.
---@field effects table<string, integer> # Its damage effects, with ratings.
---@field extra_ammo integer # The extra units of ammunition spent on it.
---@field extra_ap integer # The AP spent on it.
---@field targets Actor[] # Everyone that it strikes, so far.
---@field pool? Pool # Its combat dice, at `damage.rolled` and `damage.total`.
---@field can_improve boolean # Whether a blank die can still be re-rolled.
---@field reroll (fun(self: Damage, count: integer): integer) # Re-rolls up to `count` blank dice, at `damage.rolled`.
---@field reroll_all (fun(self: Damage): integer) # Re-rolls every die, good or bad.
---@field reroll_location (fun(self: Damage)) # Re-rolls the location die, at `attack.located`.
---@field set_location (fun(self: Damage, location: string)) # Has the first hit land there, whatever the die shows, at `attack.located`.
---@field add_hit (fun(self: Damage, hit: { target: Actor|string, kind: string, amount: integer, type?: DamageType, location?: string, effects?: table, times?: integer, critical?: boolean, cover?: boolean, dr?: boolean, injures?: boolean })) # Adds a hit, at a random location unless one or `whole_body` is given. The flags can be set false.
---@field add_target (fun(self: Damage, target: Actor, kind: string)) # Deals the same roll, with its effects, to someone else.

---One hit on one target. Its later numbers read 0 until they are worked out.
---@class Hit
---@field kind string # `first`, or what added it: spread, burst, radioactive and so on.
---@field leads boolean # Whether it is the first hit on its target.
---@field type DamageType # Its damage type.
---@field location? string # Where it lands; nil for the whole body.
---@field amount integer # Its damage before DR.
---@field effects table<string, integer> # Its damage effects, with ratings.
---@field covered boolean # Whether cover counted against it.
---@field immune boolean # Whether the target is immune to it.
---@field dealt integer # Its damage after DR, less what is absorbed.
---@field critical boolean # Whether it is a critical hit.
---@field can_be_critical boolean # Whether it is not critical but could be made so: it has done damage, at a location.
---@field injuries integer # How many injuries it gave.
---@field felled boolean # Whether it brought the target to 0 HP.
---@field make_critical (fun(self: Hit)) # Makes it a critical hit, at `hit.dealt`.
---@field mark (fun(self: Hit, mark: string)) # Notes something on the injuries that it gives, at `hit.dealt`.
---@field break_dr (fun(self: Hit, amount: integer): integer) # Wears down armour and hide where it landed; gives the DR lost.

---A minor or major action.
---@class Action
---@field id string # Such as attack, aim, draw, move, sprint or defend.
---@field major boolean # Whether it is a major action.
---@field movement boolean # Whether it is a movement action.

---`ctx.simulation`, in the `turn` of a tactics file.
---@class Simulation
---@field try (fun(self: Simulation, command: string, ...: any): table?) # Like `ctx:run`, but a command that the rules refuse leaves no trace and gives nil.

---A chem, food, drink or repair kit, from `rules/consumables.toml`.
---@class Consumable
---@field id string # Its id.
---@field kind "chem"|"food"|"drink"|"repair"|"other" # What it is.
---@field has (fun(self: Consumable, flag: string): boolean) # Whether it is `irradiated`, a `treatment`, or has a flag such as `alcoholic`.

---@class Context.ActorAttribute: Context
---@field actor Actor
---@field attribute string

---@class Context.ActorMaxHp: Context
---@field actor Actor

---@class Context.ActorMaxLuck: Context
---@field actor Actor

---@class Context.ActorDefense: Context
---@field actor Actor
---@field attack? Attack

---@class Context.ActorInitiative: Context
---@field actor Actor

---@class Context.ActorMeleeBonus: Context
---@field actor Actor

---@class Context.ActorDr: Context
---@field actor Actor
---@field type DamageType
---@field location string
---@field with_gear? boolean

---@class Context.ActorImmunities: Context
---@field actor Actor
---@field damage? Damage

---@class Context.ActorCriticalThreshold: Context
---@field actor Actor

---@class Context.ActorCarryWeight: Context
---@field actor Actor

---@class Context.ActorLoad: Context
---@field actor Actor

---@class Context.ItemName: Context
---@field actor? Actor
---@field item string
---@field thing Thing

---@class Context.ItemWeight: Context
---@field actor? Actor
---@field item string
---@field thing Thing

---@class Context.ItemCost: Context
---@field actor? Actor
---@field item string
---@field thing Thing

---@class Context.ItemDr: Context
---@field actor? Actor
---@field item string
---@field thing Thing
---@field type DamageType

---@class Context.ItemKey: Context
---@field actor? Actor
---@field item string
---@field thing Thing
---@field key string

---@class Context.WeaponTypes: Context
---@field actor Actor
---@field weapon Weapon
---@field item string
---@field thing Thing

---@class Context.WeaponRange: Context
---@field actor Actor
---@field weapon Weapon
---@field item string
---@field thing Thing

---@class Context.WeaponAmmo: Context
---@field actor Actor
---@field weapon Weapon
---@field item string
---@field thing Thing

---@class Context.WeaponAmmoPerShot: Context
---@field actor Actor
---@field weapon Weapon
---@field item string
---@field thing Thing

---@class Context.ItemGained: Context
---@field actor Actor
---@field item string
---@field thing Thing
---@field count integer

---@class Context.ItemLost: Context
---@field actor Actor
---@field item string
---@field thing Thing
---@field count integer

---@class Context.FindBody: Context
---@field actor Actor

---@class Context.TradeOpened: Context
---@field merchant string
---@field stash string
---@field rarity? integer

---@class Context.TradeOffered: Context
---@field actor Actor
---@field item string
---@field thing Thing
---@field count integer
---@field buying boolean
---@field stash? string

---@class Context.ActorCreated: Context
---@field actor Actor

---@class Context.PerkTaken: Context
---@field actor Actor
---@field perk string

---@class Context.ActorLevelled: Context
---@field actor Actor
---@field level integer

---@class Context.GearWearing: Context
---@field actor Actor
---@field item string
---@field thing Thing

---@class Context.GearRemoving: Context
---@field actor Actor
---@field item string
---@field thing Thing

---@class Context.GearGiven: Context
---@field actor Actor
---@field target Actor
---@field item string
---@field thing Thing

---@class Context.FindDice: Context
---@field actor Actor
---@field item string
---@field kind string
---@field commonest boolean

---@class Context.FindDone: Context
---@field actor Actor
---@field kinds table<string,boolean>

---@class Context.TradePrice: Context
---@field actor Actor
---@field buying boolean

---@class Context.ApMax: Context

---@class Context.CostAp: Context
---@field actor Actor
---@field purpose string
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostGmAp: Context
---@field actor Actor
---@field purpose string
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostLuck: Context
---@field actor Actor
---@field purpose string
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostAmmo: Context
---@field actor Actor
---@field purpose string
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostAmmoHeld: Context
---@field actor Actor
---@field item string

---@class Context.CostAmmoTake: Context
---@field actor Actor
---@field item string
---@field amount integer

---@class Context.ApSpent: Context
---@field actor Actor
---@field purpose string
---@field amount integer
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.LuckSpent: Context
---@field actor Actor
---@field purpose string
---@field amount integer
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostCurrency: Context
---@field actor Actor
---@field currency string
---@field purpose string
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.CostPaid: Context
---@field actor Actor
---@field currency string
---@field purpose string
---@field amount integer
---@field test? Test
---@field weapon? Weapon
---@field attack? Attack
---@field action? Action

---@class Context.LuckRefill: Context
---@field actor Actor
---@field cause string

---@class Context.LuckRefilled: Context
---@field actor Actor
---@field cause string
---@field amount integer

---@class Context.TestDeclared: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestAttribute: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestTn: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestDifficulty: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestComplicationRange: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestFreeDice: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestAim: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestRoll: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestRolled: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestSuccesses: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestComplications: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestAp: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestCounted: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.TestDone: Context
---@field actor? Actor
---@field target? Actor
---@field test Test
---@field weapon? Weapon
---@field attack? Attack

---@class Context.WeaponDamage: Context
---@field actor Actor
---@field weapon Weapon

---@class Context.WeaponFireRate: Context
---@field actor Actor
---@field weapon Weapon

---@class Context.WeaponEffects: Context
---@field actor Actor
---@field weapon Weapon

---@class Context.WeaponQualities: Context
---@field actor Actor
---@field weapon Weapon

---@class Context.AttackMode: Context
---@field actor Actor
---@field weapon Weapon
---@field mode string
---@field usual_mode string

---@class Context.AttackDeclared: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackIdealRange: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackFireRate: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackApLimit: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackDicePerAmmo: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackMissed: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.AttackLocated: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack
---@field damage Damage

---@class Context.AttackHit: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack
---@field damage Damage

---@class Context.AttackEffects: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack
---@field damage Damage

---@class Context.AttackDamageDice: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack
---@field damage Damage

---@class Context.AttackDone: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.DamageRolled: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage

---@class Context.DamageTotal: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage

---@class Context.HitEffects: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitAmount: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitCover: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.CoverRolled: Context
---@field actor Actor
---@field pool Pool

---@class Context.HitDr: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitDamage: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitResisted: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitDealt: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.HitLanded: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.TargetStruck: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage
---@field hit Hit

---@class Context.DamageDone: Context
---@field actor? Actor
---@field target Actor
---@field weapon? Weapon
---@field attack? Attack
---@field damage Damage

---@class Context.ActivityStarted: Context
---@field actor Actor
---@field activity string

---@class Context.ActorInjured: Context
---@field actor Actor
---@field location string

---@class Context.ActorDefeated: Context
---@field actor Actor
---@field target? Actor

---@class Context.ActorDied: Context
---@field actor Actor

---@class Context.HealHp: Context
---@field actor Actor
---@field target? Actor
---@field source string
---@field item? Consumable

---@class Context.HealRads: Context
---@field actor Actor
---@field target? Actor
---@field source string
---@field item? Consumable

---@class Context.FirstAidChoices: Context
---@field actor Actor
---@field target Actor

---@class Context.FirstAidChosen: Context
---@field actor Actor
---@field target Actor
---@field choice string

---@class Context.InjuryDifficulty: Context
---@field actor Actor
---@field target Actor
---@field location string

---@class Context.ItemDuration: Context
---@field actor Actor
---@field target Actor
---@field item Consumable

---@class Context.ItemIrradiationDice: Context
---@field actor Actor
---@field target Actor
---@field item Consumable

---@class Context.ItemIrradiationRolled: Context
---@field actor Actor
---@field target Actor
---@field item Consumable
---@field pool Pool

---@class Context.ItemAddictionDice: Context
---@field actor Actor
---@field target Actor
---@field item Consumable

---@class Context.ItemAp: Context
---@field actor Actor
---@field target Actor
---@field item Consumable

---@class Context.ItemConsumed: Context
---@field actor Actor
---@field target Actor
---@field item Consumable

---@class Context.RestDone: Context
---@field actor Actor
---@field hours integer
---@field slept boolean
---@field activity string
---@field carer? Actor

---@class Context.TimePassed: Context
---@field minutes integer
---@field hours integer
---@field sleepers Actor[]
---@field sleep_minutes integer

---@class Context.SceneStart: Context

---@class Context.SceneEnd: Context

---@class Context.SessionStart: Context

---@class Context.SessionEnd: Context

---@class Context.QuestStart: Context

---@class Context.QuestMilestone: Context

---@class Context.QuestEnd: Context

---@class Context.ActionDeclared: Context
---@field actor Actor
---@field target? Actor
---@field action Action
---@field weapon? Weapon
---@field attack? Attack

---@class Context.ActionSlots: Context
---@field actor Actor
---@field target? Actor
---@field action Action
---@field weapon? Weapon
---@field attack? Attack

---@class Context.ActionTaken: Context
---@field actor Actor
---@field target? Actor
---@field action Action
---@field weapon? Weapon
---@field attack? Attack

---@class Context.MoveZones: Context
---@field actor Actor
---@field action Action

---@class Context.MoveAp: Context
---@field actor Actor
---@field target? Actor
---@field action? Action
---@field from? Zone
---@field to? Zone

---@class Context.MoveAgain: Context
---@field actor Actor
---@field action Action

---@class Context.ZoneEntered: Context
---@field actor Actor
---@field zone Zone
---@field from? Zone

---@class Context.ActorMoved: Context
---@field actor Actor
---@field target? Actor
---@field action? Action
---@field from? Zone
---@field to? Zone

---@class Context.DefendPassed: Context
---@field actor Actor

---@class Context.CombatInitiative: Context
---@field actor Actor
---@field initiative integer

---@class Context.CombatStart: Context

---@class Context.CombatEnd: Context

---@class Context.AttackFaced: Context
---@field actor Actor
---@field target Actor
---@field weapon Weapon
---@field attack Attack

---@class Context.RoundStart: Context

---@class Context.RoundEnd: Context

---@class Context.TurnStart: Context
---@field actor Actor

---@class Context.TurnEnd: Context
---@field actor Actor

---@class Context.FoeSheet: Context
---@field sheet table
---@field profile? string
---@field asked table

---@class Context.SystemLeave: Context
---@field to string
---@field carry boolean

---@class Context.SystemEnter: Context
---@field from string

---@class Context.PanelSheet: Context
---@field actor Actor

---@class Context.PanelStatus: Context

---@class Context.FieldChanged: Context
---@field actor Actor
---@field field string
---@field before? any
---@field value? any

---@class Context.DosedApAScene: Context
---@field actor Actor

---@class Context.DosedApATurn: Context
---@field actor Actor

---@class Context.DosedCdRerolls: Context
---@field actor Actor

---@class Context.DosedCheaperActions: Context
---@field actor Actor

---@class Context.DosedGroupAp: Context
---@field actor Actor

---@class Context.DosedHpATurn: Context
---@field actor Actor

---@class Context.DosedRerolls: Context
---@field actor Actor
---@field test Test

---@class Context.DosedSneakDice: Context
---@field actor Actor

---@class Context.TacticsTurn: Context
---@field actor Actor
---@field simulation Simulation
---@field target Actor

---@class Context.TacticsOffers: Context
---@field actor Actor
---@field target Actor

---@class Context.EncounterSites: Context
---@field entry table

---@class Context.DiseaseRisk: Context
---@field actor Actor

---@class Context.DiseaseCatch: Context
---@field actor Actor
---@field disease string

---@class Context.WorkbenchPassed: Context
---@field actor Actor
---@field item string
---@field work string

---@class Context.1d6Bonus: Context
---@field action string
---@field actor? Actor
---@field skill? string

---@class Context.1d6Difficulty: Context
---@field action string
---@field actor? Actor
---@field skill? string

---@class Context.1d6Tested: Context
---@field action string
---@field actor? Actor
---@field margin integer
---@field passed boolean
---@field skill? string

---@class Context.1d6Initiative: Context
---@field actor Actor

---@class Context.1d6Round: Context
---@field number integer

---@class Context.1d6Cost: Context
---@field action string
---@field actor Actor

---@class Context.1d6Location: Context
---@field actor? Actor
---@field target Actor

---@class Context.1d6Damage: Context
---@field actor? Actor
---@field blunt boolean
---@field target Actor
---@field zone integer

---@class Context.1d6Soak: Context
---@field actor Actor

---@class Context.1d6Wounded: Context
---@field actor Actor
---@field damage integer
---@field zone integer

---@class Context.1d6Died: Context
---@field actor Actor

---@class Context.1d6Spell: Context
---@field actor Actor
---@field spell string
---@field target Actor

---@class Context.1d6XpCost: Context
---@field actor Actor
---@field raised string

---@class Context.3d6Bonus: Context
---@field action string
---@field actor? Actor
---@field skill? string

---@class Context.3d6Difficulty: Context
---@field action string
---@field actor? Actor
---@field skill? string

---@class Context.3d6Tested: Context
---@field action string
---@field actor? Actor
---@field level string
---@field margin integer
---@field passed boolean
---@field skill? string
---@field total integer

---@class Context.3d6Initiative: Context
---@field actor Actor

---@class Context.3d6Round: Context
---@field number integer

---@class Context.3d6Cost: Context
---@field action string
---@field actor Actor

---@class Context.3d6Defence: Context
---@field actor Actor
---@field skill? string

---@class Context.3d6Location: Context
---@field actor? Actor
---@field target Actor

---@class Context.3d6Power: Context
---@field actor? Actor
---@field target Actor
---@field type string
---@field zone integer

---@class Context.3d6Damage: Context
---@field actor? Actor
---@field target Actor
---@field type string
---@field zone integer

---@class Context.3d6BreathLoss: Context
---@field actor? Actor
---@field target Actor
---@field type string
---@field zone integer

---@class Context.3d6Wounded: Context
---@field actor Actor
---@field grade string
---@field zone integer

---@class Context.3d6Died: Context
---@field actor Actor

---@class Context.D6Dice: Context
---@field actor? Actor
---@field kind string
---@field skill? string

---@class Context.D6Pips: Context
---@field actor? Actor
---@field kind string
---@field skill? string

---@class Context.D6Difficulty: Context
---@field actor? Actor
---@field kind string
---@field skill? string

---@class Context.D6WildOne: Context
---@field actor? Actor
---@field kind string
---@field skill? string

---@class Context.D6Critical: Context
---@field actor? Actor
---@field kind string
---@field skill? string

---@class Context.D6Tested: Context
---@field actor? Actor
---@field margin integer
---@field passed boolean
---@field skill? string

---@class Context.D6Wounded: Context
---@field actor Actor
---@field target? Actor
---@field wound string

---@class Context.D6Round: Context
---@field round integer

---@class Context.D6Turn: Context
---@field actor Actor

---@class AnyContext: Context
---@field action? any
---@field activity string
---@field actor Actor
---@field amount integer
---@field args Args
---@field asked table
---@field attack Attack
---@field attribute string
---@field before? any
---@field blunt boolean
---@field buying boolean
---@field carer Actor
---@field carry boolean
---@field cause string
---@field choice string
---@field commonest boolean
---@field count integer
---@field currency string
---@field damage? any
---@field disease string
---@field entry table
---@field field string
---@field from? any
---@field grade string
---@field hit Hit
---@field hours integer
---@field initiative integer
---@field item? any
---@field key string
---@field kind string
---@field kinds table<string,boolean>
---@field level? any
---@field location string
---@field margin integer
---@field merchant string
---@field minutes integer
---@field mode string
---@field number integer
---@field passed boolean
---@field perk string
---@field pool Pool
---@field profile string
---@field purpose string
---@field raised string
---@field rarity integer
---@field round integer
---@field sheet table
---@field simulation Simulation
---@field skill string
---@field sleep_minutes integer
---@field sleepers Actor[]
---@field slept boolean
---@field source string
---@field spell string
---@field stash string
---@field target Actor
---@field test Test
---@field thing Thing
---@field to? any
---@field total integer
---@field type? any
---@field usual_mode string
---@field value? any
---@field weapon Weapon
---@field with_gear boolean
---@field work string
---@field wound string
---@field zone? any

---@class CommandContext: Context
---@field args Args

---@class (exact) ModifyHandlers
---@field ["actor.attribute"]? fun(ctx: Context.ActorAttribute, number: Number) # An attribute, wherever it is used.
---@field ["actor.max_hp"]? fun(ctx: Context.ActorMaxHp, number: Number) # Maximum HP, before radiation.
---@field ["actor.max_luck"]? fun(ctx: Context.ActorMaxLuck, number: Number) # Maximum Luck points.
---@field ["actor.defense"]? fun(ctx: Context.ActorDefense, number: Number) # Defense, in general or against one attack.
---@field ["actor.initiative"]? fun(ctx: Context.ActorInitiative, number: Number) # Initiative.
---@field ["actor.melee_bonus"]? fun(ctx: Context.ActorMeleeBonus, number: Number) # Extra combat dice in melee. Cause: strength.
---@field ["actor.dr"]? fun(ctx: Context.ActorDr, number: Number) # DR against one damage type at one location; `with_gear` is false where armour does not count. Causes: sheet, armour, broken.
---@field ["actor.immunities"]? fun(ctx: Context.ActorImmunities, set: Set) # The damage types that do nothing to the actor, in general or from one `damage`.
---@field ["actor.critical_threshold"]? fun(ctx: Context.ActorCriticalThreshold, number: Number) # The damage after DR that makes a hit on the actor critical.
---@field ["actor.carry_weight"]? fun(ctx: Context.ActorCarryWeight, number: Number) # The most that the actor carries freely, in grams. Causes: base, strength, armour, hand_set.
---@field ["actor.load"]? fun(ctx: Context.ActorLoad, number: Number) # The weight of all that the actor carries and wears, in grams.
---@field ["item.name"]? fun(ctx: Context.ItemName, words: Words) # An item's name. One that the GM gave it takes only notes.
---@field ["item.weight"]? fun(ctx: Context.ItemWeight, number: Number) # The weight of one item, in grams. Causes: its id, and each part's.
---@field ["item.cost"]? fun(ctx: Context.ItemCost, number: Number) # The value of one item, in caps, if it has one. Causes: its id, and each part's.
---@field ["item.dr"]? fun(ctx: Context.ItemDr, number: Number) # An item's own DR against one damage type.
---@field ["item.key"]? fun(ctx: Context.ItemKey, number: Number) # The value of one of an item's declared keys, if it is a whole number.
---@field ["weapon.types"]? fun(ctx: Context.WeaponTypes, set: Set) # A weapon's damage types. It keeps its own if none is left.
---@field ["weapon.range"]? fun(ctx: Context.WeaponRange, number: Number) # A weapon's own ideal range, in zones: 0 is Close, and 3 Extreme.
---@field ["weapon.ammo"]? fun(ctx: Context.WeaponAmmo, words: Words) # The id of the item that a weapon fires; empty for none.
---@field ["weapon.ammo_per_shot"]? fun(ctx: Context.WeaponAmmoPerShot, number: Number) # How many of that item each shot uses.
---@field ["find.dice"]? fun(ctx: Context.FindDice, number: Number) # Combat dice added to the quantity of a find. `commonest` marks the least rare of each kind that is found.
---@field ["trade.price"]? fun(ctx: Context.TradePrice, number: Number) # The caps that change hands in the actor's deal, after any haggling.
---@field ["ap.max"]? fun(ctx: Context.ApMax, number: Number) # The most AP that the group pool holds.
---@field ["cost.ap"]? fun(ctx: Context.CostAp, number: Number) # A price in AP. `purpose` is an offer's id, or dice, extra_damage, minor_action, major_action and the like.
---@field ["cost.gm_ap"]? fun(ctx: Context.CostGmAp, number: Number) # The AP that the GM gains for d20s which the group does not pay for.
---@field ["cost.luck"]? fun(ctx: Context.CostLuck, number: Number) # A price in Luck. `purpose` is an offer's id, or miss_fortune, stacked_deck, lucky_timing, luck_of_the_draw.
---@field ["cost.ammo"]? fun(ctx: Context.CostAmmo, number: Number) # A price in shots. `purpose` is an offer's id, or attack, extra_ammo.
---@field ["cost.ammo_held"]? fun(ctx: Context.CostAmmoHeld, number: Number) # The shots that the actor has of an item: by default, its count.
---@field ["cost.currency"]? fun(ctx: Context.CostCurrency, number: Number) # A price in a `currency` that a rule declares. `purpose` is an offer's id, or that of the rule that charges it.
---@field ["luck.refill"]? fun(ctx: Context.LuckRefill, number: Number) # How many spent Luck points come back: all of them, or none if it is set to 0. `cause` is quest, milestone, or what a rule gave to `actor:refill_luck`.
---@field ["test.attribute"]? fun(ctx: Context.TestAttribute, number: Number) # The value of the attribute that the test uses.
---@field ["test.tn"]? fun(ctx: Context.TestTn, number: Number) # The target number.
---@field ["test.difficulty"]? fun(ctx: Context.TestDifficulty, number: Number) # The difficulty; in an opposed test, this side's modifier. Causes: range, called_shot, extra_action, within_reach, prone, head_injury, darkness, fog, rain, encumbrance.
---@field ["test.complication_range"]? fun(ctx: Context.TestComplicationRange, number: Number) # How many faces are complications.
---@field ["test.free_dice"]? fun(ctx: Context.TestFreeDice, number: Number) # Bonus d20s that cost nothing. They take the cheapest places.
---@field ["test.aim"]? fun(ctx: Context.TestAim, number: Number) # How many d20s Aim lets the attacker re-roll.
---@field ["test.successes"]? fun(ctx: Context.TestSuccesses, number: Number) # The successes, after re-rolls.
---@field ["test.complications"]? fun(ctx: Context.TestComplications, number: Number) # The complications, after re-rolls.
---@field ["test.ap"]? fun(ctx: Context.TestAp, number: Number) # The AP that a pass earns.
---@field ["weapon.damage"]? fun(ctx: Context.WeaponDamage, number: Number) # A weapon's own damage rating.
---@field ["weapon.fire_rate"]? fun(ctx: Context.WeaponFireRate, number: Number) # A weapon's own Fire Rate.
---@field ["weapon.effects"]? fun(ctx: Context.WeaponEffects, set: Set) # A weapon's own damage effects.
---@field ["weapon.qualities"]? fun(ctx: Context.WeaponQualities, set: Set) # A weapon's qualities.
---@field ["attack.ideal_range"]? fun(ctx: Context.AttackIdealRange, number: Number) # The weapon's ideal range, in zones: 0 is Close.
---@field ["attack.fire_rate"]? fun(ctx: Context.AttackFireRate, number: Number) # The most extra units of ammunition for this attack.
---@field ["attack.ap_limit"]? fun(ctx: Context.AttackApLimit, number: Number) # The most damage dice that AP can buy for this attack.
---@field ["attack.dice_per_ammo"]? fun(ctx: Context.AttackDicePerAmmo, number: Number) # The dice that each extra unit of ammunition adds.
---@field ["attack.effects"]? fun(ctx: Context.AttackEffects, set: Set) # The attack's damage effects. Ratings from several rules add up.
---@field ["attack.damage_dice"]? fun(ctx: Context.AttackDamageDice, number: Number) # How many combat dice are rolled. Causes: melee_bonus, extra_ammo, extra_damage.
---@field ["damage.total"]? fun(ctx: Context.DamageTotal, number: Number) # The damage before any DR.
---@field ["hit.effects"]? fun(ctx: Context.HitEffects, set: Set) # The damage effects that one hit carries.
---@field ["hit.amount"]? fun(ctx: Context.HitAmount, number: Number) # One hit's damage before DR.
---@field ["hit.cover"]? fun(ctx: Context.HitCover, number: Number) # How many cover dice the target rolls.
---@field ["hit.dr"]? fun(ctx: Context.HitDr, number: Number) # The DR against one hit, cover included. Causes: dr, cover.
---@field ["hit.damage"]? fun(ctx: Context.HitDamage, number: Number) # One hit's damage after DR.
---@field ["heal.hp"]? fun(ctx: Context.HealHp, number: Number) # The HP that the actor regains, once for each event. `target` is the healer; `source` is first_aid, chem, food, repair, rest or other.
---@field ["heal.rads"]? fun(ctx: Context.HealRads, number: Number) # The radiation damage that the actor is rid of.
---@field ["first_aid.choices"]? fun(ctx: Context.FirstAidChoices, set: Set) # What a passed First Aid on `target` may do: hp, treat or stabilise. A rule can remove some.
---@field ["injury.difficulty"]? fun(ctx: Context.InjuryDifficulty, number: Number) # How much harder it is for the actor to treat one of the injuries of `target`. An effect or quality that has marked the injury with its id runs too.
---@field ["item.duration"]? fun(ctx: Context.ItemDuration, number: Number) # How long a consumable's modifiers last: in minutes, or in periods such as scenes.
---@field ["item.irradiation_dice"]? fun(ctx: Context.ItemIrradiationDice, number: Number) # The combat dice that are rolled for an irradiated food or drink.
---@field ["item.addiction_dice"]? fun(ctx: Context.ItemAddictionDice, number: Number) # The combat dice of an addiction roll.
---@field ["item.ap"]? fun(ctx: Context.ItemAp, number: Number) # The AP that a consumable gives.
---@field ["action.slots"]? fun(ctx: Context.ActionSlots, number: Number) # How many of the turn's actions it uses up: 1, or 0 to make it free.
---@field ["move.zones"]? fun(ctx: Context.MoveZones, number: Number) # How many zones a Move or a Sprint covers.
---@field ["move.ap"]? fun(ctx: Context.MoveAp, number: Number) # The AP that the ground costs to cross. Causes: terrain, obstacle.
---@field ["panel.sheet"]? fun(ctx: Context.PanelSheet, panel: Panel) # A sheet, before `show` or `print` draws it. In every system it has the sections `heading`, `numbers` and `state`.
---@field ["panel.status"]? fun(ctx: Context.PanelStatus, panel: Panel) # The fight, before `status` draws it. In every system it has the section `heading`, and a row for each actor.
---@field ["dosed.ap_a_scene"]? fun(ctx: Context.DosedApAScene, number: Number) # The AP that the actor gains as a scene starts.
---@field ["dosed.ap_a_turn"]? fun(ctx: Context.DosedApATurn, number: Number) # The AP that the actor gains as their turn starts.
---@field ["dosed.cd_rerolls"]? fun(ctx: Context.DosedCdRerolls, number: Number) # How many combat dice of a damage roll the actor may re-roll for nothing.
---@field ["dosed.cheaper_actions"]? fun(ctx: Context.DosedCheaperActions, number: Number) # How many AP less an extra action costs.
---@field ["dosed.group_ap"]? fun(ctx: Context.DosedGroupAp, number: Number) # What the actor adds to the most AP that the group holds.
---@field ["dosed.hp_a_turn"]? fun(ctx: Context.DosedHpATurn, number: Number) # The HP that the actor regains as their turn starts.
---@field ["dosed.rerolls"]? fun(ctx: Context.DosedRerolls, number: Number) # How many d20s of a test the actor may re-roll for nothing.
---@field ["dosed.sneak_dice"]? fun(ctx: Context.DosedSneakDice, number: Number) # Extra combat dice on a sneak attack.
---@field ["tactics.offers"]? fun(ctx: Context.TacticsOffers, set: Set) # The offers that a simulated attack takes, if they come up. Only an actor with a trait is asked.
---@field ["disease.risk"]? fun(ctx: Context.DiseaseRisk, number: Number) # The difficulty of the actor's test against a scene's exposures to disease. At 0 there is no test.
---@field ["1d6.bonus"]? fun(ctx: Context.1d6Bonus, number: Number) # All that a test adds to its die.
---@field ["1d6.difficulty"]? fun(ctx: Context.1d6Difficulty, number: Number) # A test's difficulty; against a defence, what comes off the total. Causes: cover, aiming, ward, dive.
---@field ["1d6.initiative"]? fun(ctx: Context.1d6Initiative, number: Number) # A round's initiative points.
---@field ["1d6.cost"]? fun(ctx: Context.1d6Cost, number: Number) # The IP that an action or a defence costs.
---@field ["1d6.damage"]? fun(ctx: Context.1d6Damage, number: Number) # A blow's damage, before any soak. Causes: strength, margin, armour.
---@field ["1d6.soak"]? fun(ctx: Context.1d6Soak, number: Number) # The blunt damage that the actor soaks.
---@field ["1d6.spell"]? fun(ctx: Context.1d6Spell, number: Number) # The margin of a spell that has hit. Causes: enchanted, natural, magic_resistance.
---@field ["1d6.xp_cost"]? fun(ctx: Context.1d6XpCost, number: Number) # The XP that raising a characteristic or a skill costs.
---@field ["3d6.bonus"]? fun(ctx: Context.3d6Bonus, number: Number) # All that a test adds to its dice.
---@field ["3d6.difficulty"]? fun(ctx: Context.3d6Difficulty, number: Number) # A test's difficulty, or an attack's.
---@field ["3d6.initiative"]? fun(ctx: Context.3d6Initiative, number: Number) # A round's AP.
---@field ["3d6.cost"]? fun(ctx: Context.3d6Cost, number: Number) # The AP that an action or a defence costs.
---@field ["3d6.defence"]? fun(ctx: Context.3d6Defence, number: Number) # Defence; `skill` is that of an active one.
---@field ["3d6.power"]? fun(ctx: Context.3d6Power, number: Number) # A blow's net power. Causes: strength, steps, armour.
---@field ["3d6.damage"]? fun(ctx: Context.3d6Damage, number: Number) # Net power times the zone's multiplier.
---@field ["3d6.breath_loss"]? fun(ctx: Context.3d6BreathLoss, number: Number) # The breath that a blow takes.
---@field ["d6.dice"]? fun(ctx: Context.D6Dice, number: Number) # The dice of a roll, Wild Die included. `kind` is test, attack, defence, damage, resistance, initiative or resources.
---@field ["d6.pips"]? fun(ctx: Context.D6Pips, number: Number) # What is added to the dice of a roll.
---@field ["d6.difficulty"]? fun(ctx: Context.D6Difficulty, number: Number) # The DN; where two totals are compared, what is taken off this one.

---@class (exact) OnHandlers
---@field ["item.gained"]? fun(ctx: Context.ItemGained) # The actor has come by some of an item, other than on their imported sheet.
---@field ["item.lost"]? fun(ctx: Context.ItemLost) # The actor has used up or parted with some of an item. `thing` is where it went, or else only its profile.
---@field ["find.body"]? fun(ctx: Context.FindBody) # `loot` is about to take all that the actor has: the place to give them what only a search turns up.
---@field ["trade.opened"]? fun(ctx: Context.TradeOpened) # The GM has named a merchant: the place to fill their `stash`, which purchases empty and sales add to.
---@field ["trade.offered"]? fun(ctx: Context.TradeOffered) # The actor would buy or sell some of an item: the place to refuse. `stash` is the merchant's, if one is named.
---@field ["actor.created"]? fun(ctx: Context.ActorCreated) # The actor has been made with `create`, gear and all.
---@field ["perk.taken"]? fun(ctx: Context.PerkTaken) # The actor has taken a rank of `perk`, at creation or in play; never on an import.
---@field ["actor.levelled"]? fun(ctx: Context.ActorLevelled) # The actor has gained a level in play, and has yet to take its perk.
---@field ["gear.wearing"]? fun(ctx: Context.GearWearing) # The actor is about to put on an item.
---@field ["gear.removing"]? fun(ctx: Context.GearRemoving) # The actor is about to take an item off.
---@field ["gear.given"]? fun(ctx: Context.GearGiven) # An item has passed from the actor to `target`, as a gift or by theft.
---@field ["find.done"]? fun(ctx: Context.FindDone) # The actor has found things, of kinds such as money, ammo, food, chem and junk.
---@field ["ap.spent"]? fun(ctx: Context.ApSpent) # AP have been paid.
---@field ["luck.spent"]? fun(ctx: Context.LuckSpent) # Luck has been paid.
---@field ["cost.paid"]? fun(ctx: Context.CostPaid) # Some of such a currency has been paid.
---@field ["luck.refilled"]? fun(ctx: Context.LuckRefilled) # Spent Luck points have come back.
---@field ["test.declared"]? fun(ctx: Context.TestDeclared) # A skill test is about to be worked out.
---@field ["test.rolled"]? fun(ctx: Context.TestRolled) # The d20s have landed: the place for re-rolls.
---@field ["test.counted"]? fun(ctx: Context.TestCounted) # The outcome is known and its AP are in; complications can be cancelled.
---@field ["test.done"]? fun(ctx: Context.TestDone) # The test is over.
---@field ["attack.declared"]? fun(ctx: Context.AttackDeclared) # Weapon and target are chosen; nothing is spent yet.
---@field ["attack.missed"]? fun(ctx: Context.AttackMissed) # The attack has missed.
---@field ["attack.located"]? fun(ctx: Context.AttackLocated) # The location die has landed; not for a called shot.
---@field ["attack.hit"]? fun(ctx: Context.AttackHit) # The attack has hit: the place to buy damage dice.
---@field ["attack.done"]? fun(ctx: Context.AttackDone) # The attack is over, hit or miss.
---@field ["damage.rolled"]? fun(ctx: Context.DamageRolled) # The combat dice have landed: the place for re-rolls.
---@field ["cover.rolled"]? fun(ctx: Context.CoverRolled) # The actor's cover dice have landed.
---@field ["hit.resisted"]? fun(ctx: Context.HitResisted) # Some damage has got through DR, and no HP are lost yet: the place for `ctx:absorb`, which lessens it or frees it to go elsewhere.
---@field ["hit.dealt"]? fun(ctx: Context.HitDealt) # HP are lost but no injury is given yet: the place to make a hit critical.
---@field ["hit.landed"]? fun(ctx: Context.HitLanded) # One hit is over, injuries included.
---@field ["target.struck"]? fun(ctx: Context.TargetStruck) # One target's hits are over; `ctx.hit` is the first of them.
---@field ["damage.done"]? fun(ctx: Context.DamageDone) # The first target's hits are over: the place to add targets.
---@field ["activity.started"]? fun(ctx: Context.ActivityStarted) # The actor sets about something that is left to the GM, such as scavenge or travel: the place for reminders.
---@field ["actor.injured"]? fun(ctx: Context.ActorInjured) # The actor has a new or reopened injury.
---@field ["actor.defeated"]? fun(ctx: Context.ActorDefeated) # The actor has dropped to 0 HP; `target` did it.
---@field ["actor.died"]? fun(ctx: Context.ActorDied) # The actor has died.
---@field ["first_aid.chosen"]? fun(ctx: Context.FirstAidChosen) # First Aid has passed and its effect is chosen: the place to spend AP.
---@field ["item.irradiation_rolled"]? fun(ctx: Context.ItemIrradiationRolled) # Those dice have landed: the place for re-rolls.
---@field ["item.consumed"]? fun(ctx: Context.ItemConsumed) # The actor has had a consumable, which `target` gave.
---@field ["rest.done"]? fun(ctx: Context.RestDone) # The actor has rested, after a day whose `activity` was restful, light, moderate or heavy; `carer` tended them.
---@field ["time.passed"]? fun(ctx: Context.TimePassed) # The clock has gone forward by `minutes`, which make `hours` whole hours. `sleepers` slept or dozed through the last `sleep_minutes` of them; they wake, and `rest.done` comes, after this.
---@field ["scene.start"]? fun(ctx: Context.SceneStart) # A scene starts.
---@field ["scene.end"]? fun(ctx: Context.SceneEnd) # A scene is ending; what lasts for it is still there.
---@field ["session.start"]? fun(ctx: Context.SessionStart) # A game session starts.
---@field ["session.end"]? fun(ctx: Context.SessionEnd) # A game session is ending.
---@field ["quest.start"]? fun(ctx: Context.QuestStart) # A quest starts; Luck and the AP pools are already reset.
---@field ["quest.milestone"]? fun(ctx: Context.QuestMilestone) # The quest has reached a milestone; Luck is already back.
---@field ["quest.end"]? fun(ctx: Context.QuestEnd) # A quest is ending.
---@field ["action.declared"]? fun(ctx: Context.ActionDeclared) # An action is about to be counted.
---@field ["action.taken"]? fun(ctx: Context.ActionTaken) # An action has been counted and paid for.
---@field ["zone.entered"]? fun(ctx: Context.ZoneEntered) # The actor has moved into a zone.
---@field ["actor.moved"]? fun(ctx: Context.ActorMoved) # The actor has moved; `target` is whose Reach they are now within.
---@field ["defend.passed"]? fun(ctx: Context.DefendPassed) # The actor has passed the test of Defend.
---@field ["combat.start"]? fun(ctx: Context.CombatStart) # A combat has started; the order is set and nobody has acted.
---@field ["combat.end"]? fun(ctx: Context.CombatEnd) # A combat is ending.
---@field ["attack.faced"]? fun(ctx: Context.AttackFaced) # `target` is about to roll an attack on the actor; `weapon` is the one that the actor holds.
---@field ["round.start"]? fun(ctx: Context.RoundStart) # A round starts.
---@field ["round.end"]? fun(ctx: Context.RoundEnd) # A round ends.
---@field ["turn.start"]? fun(ctx: Context.TurnStart) # The actor's turn starts, before any death test.
---@field ["turn.end"]? fun(ctx: Context.TurnEnd) # The actor's turn ends, after any bleeding.
---@field ["system.leave"]? fun(ctx: Context.SystemLeave) # The system in play is about to be left.
---@field ["system.enter"]? fun(ctx: Context.SystemEnter) # Another system has come into play.
---@field ["field.changed"]? fun(ctx: Context.FieldChanged) # `set` or a script has changed a field that a rule declares.
---@field ["encounter.sites"]? fun(ctx: Context.EncounterSites) # An encounter file lists a site. Any event `encounter.KEY` that has an `entry` adds a section to those files.
---@field ["workbench.passed"]? fun(ctx: Context.WorkbenchPassed) # The actor has passed the test of some `work` on an item: fit, craft or overhaul. Its time is yet to pass.
---@field ["1d6.tested"]? fun(ctx: Context.1d6Tested) # A test is over.
---@field ["1d6.round"]? fun(ctx: Context.1d6Round) # A round has begun.
---@field ["1d6.wounded"]? fun(ctx: Context.1d6Wounded) # A zone has lost EP, or is amputated.
---@field ["1d6.died"]? fun(ctx: Context.1d6Died) # The actor has died.
---@field ["3d6.tested"]? fun(ctx: Context.3d6Tested) # A test is over.
---@field ["3d6.round"]? fun(ctx: Context.3d6Round) # A round has begun.
---@field ["3d6.wounded"]? fun(ctx: Context.3d6Wounded) # A zone's wound has got worse, and its effects are applied.
---@field ["3d6.died"]? fun(ctx: Context.3d6Died) # The actor has died.
---@field ["d6.critical"]? fun(ctx: Context.D6Critical) # A Wild Die has begun with a 1.
---@field ["d6.tested"]? fun(ctx: Context.D6Tested) # A test is over.
---@field ["d6.wounded"]? fun(ctx: Context.D6Wounded) # The actor has a new wound level; `target` did it.
---@field ["d6.round"]? fun(ctx: Context.D6Round) # A round begins.
---@field ["d6.turn"]? fun(ctx: Context.D6Turn) # The actor's turn begins.

---@class (exact) ReplaceHandlers
---@field ["cost.ammo_take"]? (fun(ctx: Context.CostAmmoTake): any) # Taking `amount` shots from an item that holds several. Return true if the rule has, and the count stays.
---@field ["test.roll"]? (fun(ctx: Context.TestRoll): any) # Rolling the test. Return `{ passed, ap, complications }`, with `short` for the successes that a failure lacks.
---@field ["attack.mode"]? (fun(ctx: Context.AttackMode): any) # Using a weapon in a `mode` that is not its usual one. Return what differs: `{ skill, range }`, or `{ weapon }` for the id of a profile that stands in for it.
---@field ["move.again"]? (fun(ctx: Context.MoveAgain): any) # A movement action after the turn's first. Return true to allow it.
---@field ["combat.initiative"]? (fun(ctx: Context.CombatInitiative): any) # A combatant's place in the order, fixed when they join. Return a number to use in place of `initiative`, or an actor to go right after.
---@field ["foe.sheet"]? (fun(ctx: Context.FoeSheet): any) # The sheet of foes who are about to be made, with the keys of a sheet file. Return another; figures such as `hp=` are then written over it. `asked` has the `level`, `category`, `template` and `traits` of an encounter's entry.
---@field ["tactics.turn"]? (fun(ctx: Context.TacticsTurn): any) # A simulated turn against `target`. Act with `ctx.simulation:try`; return true if that is the whole turn.
---@field ["disease.catch"]? (fun(ctx: Context.DiseaseCatch): any) # Catching a disease. Return false to prevent it.
---@field ["1d6.location"]? (fun(ctx: Context.1d6Location): any) # Rolling where an unaimed hit lands. Return a zone's number.
---@field ["3d6.location"]? (fun(ctx: Context.3d6Location): any) # Rolling where a hit lands. Return a zone's number.
---@field ["d6.wild_one"]? (fun(ctx: Context.D6WildOne): any) # Deciding what a 1 on the Wild Die does. Return `cancel`, `complication` or `nothing`.

---@class Sections
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class Permit
---@field words? string[] # The words that they may give; by default, all.
---@field options? string[] # The options that they may give, beside those marked `players`.
---@field announced? string[] # Those that they may give if they may announce their own dice.
---@field others? string[] # The words and options that may name an actor who is not theirs.
---@field setting? string # A setting that must be on.
---@field turn? boolean # Whether it must be their turn.
---@field looks? boolean # That it only looks at the game: nothing is saved.
---@field table? boolean # That it needs no word, and that the table's display may be shown it.
---@field reveals? boolean # That it shows them something, and so that they cannot undo it.
---@field whole? boolean # Whether they get its result, and its own lines until one names a foe.
---@field result? string[] # The fields of its result that they get, such as `hit` or `actors.*.name`.
---@field health? string[] # Those that they get where they see that actor's HP as numbers.

---@class LineMark
---@field audience Audience # Who may read it.
---@field actor? Actor # Whom it is about; by default, the first that it names.
---@field otherwise? string|Text # What the others read, with the same `args`.

---@class Offer
---@field id string # Its name in `use=`.
---@field text string # Its line in the menu.
---@field at string # The event at which it comes up.
---@field owner? "actor"|"target"|(fun(ctx: AnyContext): Actor?) # Whose it is, and who pays: by default the holder's, or else the actor's. With nobody, it does not come up.
---@field cost? table<string, integer> # What the host charges its owner: `ap`, `luck`, `ammo`, or a declared currency.
---@field limit? table<Period, integer> # How often it can be taken, as in `{ scene = 1 }`.
---@field repeats? boolean # Whether it can be taken again at the same step.
---@field when? (fun(ctx: AnyContext): any) # Whether it applies. It may not roll, ask or write.
---@field among? (fun(ctx: AnyContext): Actor[]|string[]) # The answers to the question that `apply` asks, if that has an `among` too. A menu lists them in the offer's place.
---@field apply? fun(ctx: AnyContext) # What it does. Other handlers can also ask `ctx:took`.

---@class Param
---@field id? string # A word's name in `ctx.args`, or the option that answers a question.
---@field type? ParamType # What it takes; `text` by default, or `choice` if there are `choices`.
---@field choices? string[] # The ids that it takes.
---@field suggests? string[] # What Tab offers for a text or a list, which still takes anything.
---@field min? integer # The least integer that it takes.
---@field max? integer # The greatest integer that it takes.
---@field default? any # Its value when it is left out.
---@field optional? boolean # Whether a word may be left out.
---@field help? string # What it is for.
---@field text? string|Text # A question's words.
---@field read? (fun(reply: string): any) # Makes a question's answer of a reply. If it fails, the GM is asked again.
---@field whose? Actor # Whose player is asked it at a browser; by default, the GM is.
---@field among? (fun(ctx: AnyContext): Actor[]|string[]) # Lists the likely answers to a question that has a `default`: actors, ids or, for an integer, the words for 1, 2… In an attack it is then part of the menu, and no stop of its own.
---@field commands? string[] # The commands that a rule's option is added to.
---@field players? boolean # Whether players may give this option.

---@class Setting
---@field default integer|boolean|string # Its value until the GM changes it.
---@field help string # What it means.
---@field choices? string[] # The strings that it takes.
---@field min? integer # The least integer that it takes; 0 by default.
---@field max? integer # The greatest integer that it takes.

---@class ItemKind
---@field keys? table<string, Option> # What its items can have beside the usual keys; read with `thing:key`.
---@field bulk? boolean # Whether `give` hands out all that the loot has of one, as with ammunition.

---@class Field
---@field type? "integer"|"flag"|"text"|"choice" # By default, that of `choices` or `default`, or else integer.
---@field choices? string[] # The ids that it takes.
---@field min? integer # The least integer that it takes; 0 by default.
---@field max? integer # The greatest integer that it takes.
---@field default? any # Its value until it is changed: by default 0, false, no text or the first choice.
---@field label? string|Text # Its name on the sheet; by default, its id's.
---@field help? string # What it means, for `help set`.
---@field shown? "value"|"meter"|"tag"|"hidden" # By default a meter if it has a `max`, a tag if it is a flag, or else a value. A tag is not shown at its default.
---@field section? string # Where: `numbers` by default, or `state` for a tag. A new one has the rule's name as title.
---@field audience? Audience # Who may see it; `gm` by default.
---@field kinds? ("pc"|"npc"|"creature"|"object")[] # The kinds of actor who have it; by default, all.
---@field when? (fun(ctx: AnyContext): any) # Whether `ctx.actor` has it. It may only look.
---@field compute? (fun(ctx: AnyContext): any) # Works it out for `ctx.actor`, so that it cannot be set. It may only look.

---@class Currency
---@field name? string # What a price calls it.
---@field item? string # The item that it counts; by default, the one of its id.
---@field field? string # Or the field of a sheet that it counts.
---@field held? (fun(ctx: AnyContext): integer) # Or how much `ctx.actor` has. It may only look.
---@field pay? fun(ctx: AnyContext) # With `held`: takes `ctx.amount` from `ctx.actor`.

---@class PanelSection
---@field id string # Its name for programs and other rules; the same in every language.
---@field title? string|Text # What stands over it.
---@field text? string|Text # How its title reads in the terminal. `""` leaves that off.
---@field aligned? boolean # Whether its items stand in columns, and not in a list.
---@field audience? Audience # Who may see it: by default, that of the table that it is written in, or else `gm`.
---@field items? PanelItem[] # What it holds. A section with nothing in it is not shown.

---@class PanelItem
---@field id string # Its name for programs and other rules; the same in every language.
---@field kind? "value"|"meter"|"tag"|"action"|"grid" # By default a grid if it has `rows`, a meter if `max`, a value if `value`, an action if `command`, or else a tag.
---@field label? string|Text # Its name for the reader; by default, its id's.
---@field value? any # A number or words; for a tag, its rank.
---@field min? number # Where a meter starts, if not at 0.
---@field max? number # Where a meter is full.
---@field text? any # How it reads in the terminal: words, or a list of them. `""` leaves it off.
---@field command? string # The line that a tap on it starts.
---@field audience? Audience # Who may see it: by default, that of the table that it is written in, or else `gm`.
---@field actor? Actor # Whom it is about, if not the sheet's own actor.
---@field health? boolean|string|Text # That it is someone's HP, or the like, which players see as the settings say. Where they get words, a meter is put in words, and anything else needs its own here.
---@field rows? PanelRow[] # A grid's rows.

---@class PanelRow
---@field id string # Its name for programs and other rules; the same in every language.
---@field label? string|Text # Its name for the reader; by default, its id's.
---@field mark? string|Text # What stands before its label, such as `▶`.
---@field text? any # How it reads in the terminal: words, or a list of them. `""` leaves it off.
---@field command? string # The line that a tap on it starts.
---@field audience? Audience # Who may see it: by default, that of the table that it is written in, or else `gm`.
---@field actor? Actor # Whom it is about, if not the sheet's own actor.
---@field items? PanelItem[] # Values and meters, which stand in columns by their ids; then tags. No grid.

---@alias Word Param

---@alias Option Param

---@alias Question Param

---@class HouseRuleDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class RuleDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class PerkDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field ranks? integer # How many times it can be taken; 1 by default.
---@field requires? table # Least attributes, and `level`, `step`, `not_robot`, `excludes` and `origin`.
---@field kind? "automatic"|"choice"|"reminder" # How it mainly works; automatic by default.
---@field picks? table<string, Question> # Decisions made when a rank is taken, and kept in `actor.picks`.
---@field grants? { attributes?: integer, skills?: integer, tags?: integer, among?: string[] } # What each rank gives, for the player to place: +1 to different attributes, skill ranks, tag skills (`among` these).
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.
---@field as_target? Sections # Handlers that run when the holder is the hook's `target`.
---@field as_anyone? Sections # Handlers that run whoever the hook is about.

---@class TraitDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field ranks? integer # How many times it can be taken; 1 by default.
---@field requires? table # Least attributes, and `level`, `step`, `not_robot`, `excludes` and `origin`.
---@field kind? "automatic"|"choice"|"reminder" # How it mainly works; automatic by default.
---@field picks? table<string, Question> # Decisions made when a rank is taken, and kept in `actor.picks`.
---@field grants? { attributes?: integer, skills?: integer, tags?: integer, among?: string[] } # What each rank gives, for the player to place: +1 to different attributes, skill ranks, tag skills (`among` these).
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.
---@field as_target? Sections # Handlers that run when the holder is the hook's `target`.
---@field as_anyone? Sections # Handlers that run whoever the hook is about.

---@class OriginDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field body_plan? string # Its hit-location table, from `rules/bodies.toml`.
---@field keywords? string[] # Keywords that its characters have, such as `robot`.
---@field bonus? table<string, integer> # What it adds to attributes after the points are spent.
---@field limits? table<string, integer> # Its own highest attributes, and `skills` for its highest rank.
---@field traits? integer # How many traits its characters pick. Each but the first may be a perk instead.
---@field packs? string # The group of its equipment packs, in `rules/packs.toml`.
---@field grants? { attributes?: integer, skills?: integer, tags?: integer, among?: string[] } # What each rank gives, for the player to place: +1 to different attributes, skill ranks, tag skills (`among` these).
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.
---@field as_target? Sections # Handlers that run when the holder is the hook's `target`.
---@field as_anyone? Sections # Handlers that run whoever the hook is about.

---@class ConditionDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.
---@field as_target? Sections # Handlers that run when the holder is the hook's `target`.
---@field as_anyone? Sections # Handlers that run whoever the hook is about.

---@class EffectDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field rated? boolean # Whether it is written with a number, as Piercing 2 is.
---@field excludes? string[] # What a weapon cannot have beside it.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class QualityDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field rated? boolean # Whether it is written with a number, as Piercing 2 is.
---@field excludes? string[] # What a weapon cannot have beside it.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class GearDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field items string[] # The kinds and flags of the items that bring it, weapons apart.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.
---@field as_target? Sections # Handlers that run when the holder is the hook's `target`.
---@field as_anyone? Sections # Handlers that run whoever the hook is about.

---@class SystemDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that explanations show.
---@field summary? string # What it does, in a line.
---@field enabled? boolean # Whether it starts switched on.
---@field before? string[] # Rules that it must run before.
---@field after? string[] # Rules that it must run after.
---@field settings? table<string, Setting> # Settings of its own.
---@field options? table<string, Option> # Options that it adds to commands, read with `ctx:option`.
---@field damage_types? string[] # Damage types that exist while it is on, each with a DR of its own.
---@field item_kinds? table<string, ItemKind> # Kinds of item that exist while it is on, or more keys for known ones.
---@field fields? table<string, Field> # Fields that it adds to actors' sheets, read with `actor:field`.
---@field currencies? table<string, Currency> # What a cost can be in, besides `ap`, `luck` and `ammo`.
---@field results? { test?: table, attack?: table, damage?: table } # Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.
---@field base? string # The system that it plays as, but for what it declares itself.
---@field without? string[] # The rules and commands that stay out; also `perks`, `traits`, `origins` and `luck`.
---@field attributes? { id: string, name?: string, code?: string, replaces?: string|string[] }[] # On 2d20: its own attributes. Between them they replace all seven.
---@field skills? { id: string, attribute: string, name?: string, attack?: string, replaces?: string|string[] }[] # On 2d20: its own skills.
---@field combat_die? (integer|{ damage?: integer, effects?: integer })[] # On 2d20: what each face of its combat die is worth, from 1 up.
---@field pools? table<"group"|"gm", { name?: string, max?: integer }> # On 2d20: the names and limits of the two pools of AP.
---@field prompt? (fun(ctx: Context): string|Text|nil) # What the prompt shows while it is in play.
---@field check_sheet? (fun(ctx: Context, actor: Actor)) # Fails if the actor's native sheet is wrong. `import` and `edit` call it, whichever system is in play.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.
---@field modify? ModifyHandlers # Changes to numbers and sets, by hook. They may not roll, ask or write.
---@field on? OnHandlers # Reactions to events, by hook.
---@field offers? Offer[] # Options that the GM may take.
---@field replace? ReplaceHandlers # Steps that this rule does in place of the base rules, by hook.

---@class CommandDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field help string # What it does, in a line.
---@field example? string|string[] # Lines that `help` shows.
---@field words? Word[] # Its words, in order.
---@field options? table<string, Option> # Its `key=value` options.
---@field other_options? boolean # Whether it takes options of any key. `ctx.args.other_options` lists them as typed, each a `key` and a `value`.
---@field complete? (fun(ctx: Context, id: string?): string[]?) # What Tab offers for the word or option of this id or, with none, for the keys of `other_options`. It may only look.
---@field fallback? boolean # Whether it gives way to every other script's command of its name, in any system or none.
---@field system? string # The system that it belongs to. It shares that system's state.
---@field rule? string # The rule that it belongs to. It shares that rule's state and switch.
---@field group? string # The heading that `help` lists it under.
---@field run (fun(ctx: CommandContext): table?) # Does it, with `ctx.args`. The table returned is its result.
---@field players? boolean|Permit # Whether players may use it, for their own actors. `true` is `{ whole = true }`.
---@field state? table # What `ctx.state` holds at first.
---@field resets? Period # When the saved state starts afresh.

---@class TableDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field name? string # The name that its rolls show.
---@field dice? string # Its dice; by default, worked out from the rows.
---@field columns? string[] # The names of a row's `cells`.
---@field unique? boolean # Whether it is drawn without replacement.
---@field rows (string|string[]|{ roll?: string|integer, weight?: integer, text?: string, cells?: string[] })[] # Its results: plain, or with their rolls or weights.

---@class OverrideDefinition
---@field id string # The rule or command to change.
---@field [string] any # Any field that its definition takes.

---@class HookDefinition
---@field id string # A prefix, a dot and a name, such as `d6.difficulty`.
---@field kind "number"|"set"|"event"|"step" # What rules can do with it.
---@field fields? table<string, string> # What it adds to `ctx`, with LuaCATS types; `actor` and `target` are actors.
---@field help string # When it runs.

---@class FactDefinition
---@field id string # Lower-case letters, digits and underscores.
---@field help string # What it means when it is true.

---@class Host
---@field api_version integer # The version of this API.
---@field house_rule fun(definition: HouseRuleDefinition) # A rule of your table. It runs for everyone.
---@field rule fun(definition: RuleDefinition) # A part of the base rules. It runs for everyone.
---@field perk fun(definition: PerkDefinition) # A perk. It runs for its holder.
---@field trait fun(definition: TraitDefinition) # A trait or a creature's ability. It runs for its holder.
---@field origin fun(definition: OriginDefinition) # An origin. It runs for its characters.
---@field condition fun(definition: ConditionDefinition) # A passing state, given with `actor:gain`.
---@field effect fun(definition: EffectDefinition) # A damage effect. It runs when the dice show an Effect.
---@field quality fun(definition: QualityDefinition) # A weapon quality. It runs for its weapon.
---@field gear fun(definition: GearDefinition) # A rule of some items. It runs for whoever has one; but in the hooks that work a profile out, for a thing that has one as a part.
---@field system fun(definition: SystemDefinition) # A dice system. It runs while it is in play.
---@field command fun(definition: CommandDefinition) # A command.
---@field table fun(definition: TableDefinition) # A random table.
---@field override fun(definition: OverrideDefinition) # Changes some fields of a rule or command, and keeps the rest. A table such as `modify` is changed entry by entry, and `false` takes an entry out.
---@field hook fun(definition: HookDefinition) # A hook of your own, for other rules to use.
---@field fact fun(definition: FactDefinition) # Something that only the GM knows, given as `+id` on any command.
---@field data (fun(name: string): table) # The contents of `rules/NAME.toml` and `rules/NAME/`, with the campaign's values over the built-in ones.
---@field text (fun(text: any, args?: table, tone?: "good"|"bad"|"warning"|"strong"|"faint"): Text) # Words to show later, with each `{name}` filled from `args`, in a tone.
---@field name (fun(id: string): Text) # The display name of an id, in the GM's language.
---@field word (fun(id: string, otherwise?: string): Text) # The word that is typed for an id in the GM's language. Where there is none, it is `otherwise`, or the id.
---@field id (fun(name: string): string) # The id that a name would have: `Melee Weapons` gives `melee_weapons`.
---@field grid (fun(rows: any[][]): Text) # Rows of cells, to be shown in columns.
host = ...
