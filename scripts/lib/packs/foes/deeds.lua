-- Abilities that a foe sets about on its turn. An offer, the command `ability` and a simulation all do the same deed.

local field = require("lib.packs.foes.field")

local PULSE_REVIVES_FROM = 3

---@class Deed
---@field barred? fun(ctx: Context, actor: Actor, state: table): string? The message that says why it cannot be done.
---@field run fun(ctx: Context, actor: Actor, state: table, named: Actor[]?)
---@field play? fun(ctx: AnyContext, use: fun(...: Actor): any): any In a simulation; true if that is the turn.

---@type table<string, Deed>
local DEEDS = {}

---@param ctx Context
---@param actor Actor
---@param named Actor[]?
---@return Actor
local function target_of(ctx, actor, named)
  return named and named[1] or field.nearest(ctx, actor) or ctx:fail("no-enemy-standing") --[[@as Actor]]
end

---@param actor Actor
---@return boolean
local function is_wrecked(actor)
  if actor.hp * 2 <= actor.max_hp then return true end
  local limb, count = actor:field("self_destruct_limb"), actor:field("self_destruct_injuries")
  return count > 0 and actor:injured(limb) >= count
end

---@param actor Actor
---@return Weapon?
local function blast_of(actor)
  for _, weapon in ipairs(actor.weapons) do
    if weapon.id == "self_destruct" or weapon:has("self_destruct") then return weapon end
  end
  return nil
end

---@param ctx Context
---@param actor Actor
local function destroy(ctx, actor)
  actor:set_hp(0, { dead = true })
  ctx:say("self-destruct-destroyed", { actor = actor })
end

DEEDS.self_destruct = {
  barred = function(_, actor)
    return not is_wrecked(actor) and "self-destruct-too-sound" or nil
  end,
  run = function(ctx, actor, _, named)
    local is_extra, weapon = actor:act("self_destruct", { major = true }), blast_of(actor)
    ctx:say("self-destruct-goes-off", { actor = actor })
    local caught = field.caught(ctx, actor, named)
    local test = ctx:run_test {
      actor = actor,
      action = "self_destruct",
      extra_action = is_extra,
      skill = weapon and weapon.skill or actor.kind == "creature" and "melee" or "explosives",
      difficulty = ctx:setting("blast_difficulty"),
    }
    local dice = weapon and weapon.damage or actor:field("self_destruct_dice")
    ctx:deal {
      target = caught,
      by = actor,
      source = "self_destruct",
      label = ctx:rule_name("self_destruct"),
      dice = test.passed and dice or dice * ctx:setting("blast_miss_percent") // 100,
      type = weapon and weapon.type,
      effects = test.passed and weapon and weapon.effects or nil,
      cover = true,
    }
    destroy(ctx, actor)
  end,
  play = function(ctx, use)
    local actor, target, simulation = ctx.holder, ctx.target, ctx.simulation
    if not actor.zone then return use(target) end
    if not field.is_within(actor, target, "close") then simulation:try("move", actor, target, { toward = true }) end
    if field.is_within(actor, target, "close") then return use() end
    return simulation:try("sprint", actor, target, { toward = true })
  end,
}

---@param _ Context
---@param _actor Actor
---@param state table
---@return string?
local function once(_, _actor, state)
  return state.used and "ability-used-up" or nil
end

DEEDS.radiation_pulse = {
  barred = once,
  run = function(ctx, actor, state, named)
    state.used = true
    actor:act("radiation_pulse", { major = true })
    local caught, pool = field.caught(ctx, actor, named), ctx:roll_cd(actor:field("radiation_pulse_dice"))
    ctx:say("radiation-pulse-goes-off", { actor = actor, dice = pool })
    ctx:deal {
      target = caught,
      by = actor,
      source = "radiation_pulse",
      label = ctx:rule_name("radiation_pulse"),
      amount = pool.total,
      type = "radiation",
    }
    local fallen = field.others(ctx, actor, function(other)
      local is_ghoul = other:is("ghoul") or field.has_trait(other, "ghoul_ability")
      return other.life == "defeated" and is_ghoul and field.is_within(actor, other, "close")
    end)
    for _, ghoul in ipairs(pool.total >= PULSE_REVIVES_FROM and fallen or {}) do
      ghoul:set_hp(1)
      ctx:say("radiation-pulse-revives", { actor = ghoul })
    end
  end,
  play = function(ctx, use)
    if not ctx.holder.zone then return use(ctx.target) end
    return field.is_within(ctx.holder, ctx.target, "close") and use()
  end,
}

---@param weapon Weapon
---@return boolean
local function is_thrown(weapon)
  return weapon.skill == "throwing" or weapon.id:find("javelin") ~= nil
end

DEEDS.forgotten_tactics = {
  barred = function(ctx, actor, state)
    if not field.weapon(actor, "forgotten_tactics", is_thrown) then return "forgotten-tactics-no-javelin" end
    return once(ctx, actor, state) or not ctx:can_pay(actor, { ap = 1 }) and "ability-needs-ap" or nil
  end,
  run = function(ctx, actor, state, named)
    local held, javelin = actor.weapon, field.weapon(actor, "forgotten_tactics", is_thrown)
    ctx:pay(actor, { ap = 1 })
    actor:act("forgotten_tactics")
    state.used, state.throwing = true, true
    ctx:run("attack", actor, target_of(ctx, actor, named), { with = javelin })
    if held ~= javelin and actor.life == "up" then ctx:run("draw", actor, held.id, { quiet = true }) end
    state.throwing = nil
  end,
  play = function(ctx, use)
    use(ctx.target)
    return ctx.target.life ~= "up"
  end,
}

DEEDS.leap = {
  barred = function(ctx, actor)
    local nearest = field.nearest(ctx, actor)
    if not nearest or actor.prone or not field.is_within(actor, nearest, "medium") then return "leap-nobody" end
    return nil
  end,
  run = function(ctx, actor, state, named)
    local target = target_of(ctx, actor, named)
    actor:move_to(target)
    state.leaping = true
    if actor.life == "up" then
      ctx:run("attack", actor, target, { with = field.weapon(actor, "leap", field.is_melee) })
    end
    state.leaping = nil
  end,
  play = function(ctx, use)
    return ctx.holder:range_to(ctx.target) ~= "reach" and use(ctx.target)
  end,
}

DEEDS.burrow = {
  run = function(ctx, actor)
    if actor:has("burrowed") then
      actor:act("burrow")
      actor:lose("burrowed")
      return ctx:say("burrow-surfaces", { actor = actor })
    end
    actor:act("burrow", { major = true })
    actor:gain("burrowed", { lasts = "scene" })
    ctx:say("burrow-goes-under", { actor = actor })
  end,
  -- An ambusher goes under when its prey is a zone away, to come up under it.
  play = function(ctx, use)
    local actor = ctx.holder
    if actor:has("burrowed") or actor:field("burrower") ~= "ambusher" then return false end
    return actor:range_to(ctx.target) == "medium" and use()
  end,
}

DEEDS.on_silent_wings = {
  barred = function(ctx, actor)
    return not ctx:can_pay(actor, { ap = 1 }) and "ability-needs-ap" or nil
  end,
  run = function(ctx, actor, _, named)
    ctx:pay(actor, { ap = 1 })
    local ways, toward = {}, named and named[1].zone
    for index, zone in ipairs(actor.zone and actor.zone.neighbours or {}) do
      ways[index] = zone.id
    end
    if toward then
      actor:move_to(toward)
    elseif #ways > 0 then
      local question = host.text("on-silent-wings-where", { actor = actor })
      actor:move_to(
        ctx:find_zone(#ways == 1 and ways[1] or ctx:ask { text = question, choices = ways, default = ways[1] })
      )
    end
    actor:gain("gliding", { lasts = "next_turn" })
    ctx:say("on-silent-wings-glides", { actor = actor })
  end,
  play = function(ctx, use)
    if not ctx.holder.zone or ctx.holder:range_to(ctx.target) == "medium" then use(ctx.target) end
    return false
  end,
}

---An order that has a lower-level ally take a major action at once.
---@param id string
---@param terms { major: boolean, range: Range, assists?: boolean }
---@return Deed
local function order(id, terms)
  ---@param ctx Context
  ---@param leader Actor
  ---@return Actor[] followers The hardest hitter first.
  local function followers(ctx, leader)
    local found = field.others(ctx, leader, function(other)
      local is_under = other.side == leader.side and other.kind ~= "pc" and other.level < leader.level
      return is_under and other.life == "up" and field.is_within(leader, other, terms.range)
    end)
    for index, other in ipairs(found) do
      if other.weapon.damage > found[1].weapon.damage then
        found[1], found[index] = other, found[1]
      end
    end
    return found
  end
  return {
    barred = function(ctx, leader)
      return #followers(ctx, leader) == 0 and "order-nobody" or nil
    end,
    run = function(ctx, leader, _, named)
      local able, is_able = followers(ctx, leader), false
      local follower = named and named[1] or able[1] or ctx:fail("order-nobody", { actor = leader })
      for _, other in ipairs(able) do
        is_able = is_able or other == follower
      end
      if not is_able then ctx:refuse("order-not-under", { actor = leader, follower = follower }) end
      local target = target_of(ctx, follower, named and { named[2] })
      if terms.assists then return ctx:run("command", follower, "attack " .. target.id, { by = leader }) end
      leader:act(id, { major = terms.major, target = follower })
      follower:gain("under_orders", { lasts = "round" })
      ctx:say("order-given", { actor = leader, follower = follower, id = follower.id, target = target.id })
    end,
    play = function(ctx, use)
      local follower = followers(ctx, ctx.holder)[1]
      -- An order that takes the leader's own attack must bring a better one.
      local gain = follower.weapon.damage - ctx.holder.weapon.damage + (terms.assists and 1 or 0)
      if terms.major and gain <= 0 then return false end
      local target = field.nearest(ctx, follower)
      if
        not target
        or terms.major and field.is_melee(follower.weapon) and not field.is_within(follower, target, "reach")
      then
        return false
      end
      if not use(follower, target) then return false end
      if not terms.assists then ctx.simulation:try("attack", follower, target) end
      return terms.major or ctx.target.life ~= "up"
    end,
  }
end

DEEDS.the_chain_that_binds = order("the_chain_that_binds", { major = true, range = "extreme", assists = true })
DEEDS.chain_of_command = order("chain_of_command", { major = true, range = "extreme" })
DEEDS.for_caesar = order("for_caesar", { major = false, range = "long" })
DEEDS.for_the_legion = order("for_the_legion", { major = true, range = "medium" })

---@param ctx Context
---@param actor Actor
---@param id string
---@return string?
local function barred(ctx, actor, id)
  if actor.life ~= "up" then return "is-down" end
  return DEEDS[id].barred and DEEDS[id].barred(ctx, actor, ctx:state_of(actor, id))
end

---@type Abilities
local deeds = {}

for id, deed in pairs(DEEDS) do
  deeds[id] = {
    when = function(ctx)
      return not barred(ctx, ctx.holder, id)
    end,
    apply = function(ctx)
      deed.run(ctx, ctx.holder, ctx.state)
    end,
    ["turn.start"] = function(ctx)
      if ctx.heard and not barred(ctx, ctx.holder, id) then
        ctx:hint("ability-ready", { id = ctx.holder.id, ability = id })
      end
    end,
    ["tactics.turn"] = function(ctx)
      if barred(ctx, ctx.holder, id) then return nil end
      return deed.play(ctx, function(...)
        return ctx.simulation:try("ability", ctx.holder, id, { ... })
      end) and true or nil
    end,
  }
end

deeds.self_destruct["turn.start"] = function(ctx)
  local nearest = ctx.heard and not barred(ctx, ctx.holder, "self_destruct") and field.nearest(ctx, ctx.holder)
  if nearest then ctx:remind("self-destruct-armed", { target = nearest, id = ctx.holder.id }) end
end

deeds.self_destruct["attack.done"] = function(ctx)
  local blast = blast_of(ctx.holder)
  if blast and blast.id == ctx.weapon.id then destroy(ctx, ctx.holder) end
end

deeds.self_destruct["test.difficulty"] = function(ctx, difficulty)
  if ctx.test.action == "self_destruct" then difficulty:cancel("within_reach") end
end

deeds.forgotten_tactics["action.slots"] = function(ctx, slots)
  if ctx.state.throwing then slots:set(0) end
end

deeds.leap["attack.damage_dice"] = function(ctx, dice)
  if ctx.state.leaping then dice:add(1) end
end

deeds.under_orders = {
  ["action.slots"] = function(ctx, slots)
    if ctx.action.major then slots:set(0) end
  end,
  ["action.taken"] = function(ctx)
    if ctx.action.major then ctx.holder:lose("under_orders") end
  end,
}

deeds.gliding = {
  ["test.difficulty"] = function(ctx, difficulty)
    if ctx.attack then difficulty:add(1) end
  end,
}

deeds.below = {
  ["attack.declared"] = function(ctx)
    ctx:refuse("burrow-out-of-reach", { actor = ctx.holder })
  end,
  ["hit.damage"] = function(ctx, damage)
    if ctx.attack then damage:set(0) end
  end,
}

deeds.burrowed = {
  ["move.ap"] = function(_, ap)
    ap:set(0)
  end,
  ["attack.declared"] = function(ctx)
    DEEDS.burrow.run(ctx, ctx.holder, {})
  end,
  ["turn.start"] = function(ctx)
    if ctx.holder:field("burrower") ~= "ambusher" then return end
    local nearest = field.nearest(ctx, ctx.holder)
    if nearest and field.is_within(ctx.holder, nearest, "medium") then ctx.holder:move_to(nearest) end
    ctx.holder:gain("ambushing", { lasts = "turn" })
  end,
}

deeds.ambush = {
  when = function(ctx)
    return ctx.attack.melee
  end,
  apply = function() end,
  ["attack.damage_dice"] = function(ctx, dice)
    if ctx:took("ambush") then dice:add(1) end
  end,
  ["tactics.offers"] = function(_, offers)
    offers:add("ambush")
  end,
}

deeds.command = {
  run = function(ctx)
    local actor, own = ctx.args.actor, {}
    for _, id in ipairs(actor.traits) do
      if DEEDS[id] and ctx:is_on(id) then own[#own + 1] = id end
    end
    if #own == 0 then ctx:fail("ability-none", { actor = actor, id = actor.id }) end
    local word, named = ctx.args.ability, ctx.args.targets
    -- With one ability, its name can be left out before the targets.
    if word and #own == 1 and not named and #ctx:matches(word, own) == 0 then
      return ctx:run("ability", actor, own[1], word)
    end
    if not word and #own > 1 then ctx:fail("ability-which", { id = actor.id, abilities = own }) end
    local id = word and ctx:pick(word, "trait", own) or own[1]
    local reason = barred(ctx, actor, id)
    if reason then ctx:refuse(reason, { actor = actor }) end
    DEEDS[id].run(ctx, actor, ctx:state_of(actor, id), named)
    return { ability = id }
  end,
}

deeds.recall = {
  ["turn.start"] = function(ctx)
    local state = ctx:state_of(ctx.actor)
    if state.recalled then return end
    state.recalled = true
    for _, one in ipairs(ctx.actor.reminders) do
      local words = one.text == "" and "ability-recalled" or "ability-recalled-with-text"
      ctx:note(words, { actor = ctx.actor, name = one.name, text = one.text })
    end
  end,
}

return deeds
