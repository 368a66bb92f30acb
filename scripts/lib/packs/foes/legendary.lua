-- The legendary abilities, each with the mutation that comes below half HP.

local attacks = require("lib.packs.foes.attacks")
local field = require("lib.packs.foes.field")

local EXPLOSION_DICE, AURA_DICE, RAGE_HEALS = 12, 5, 3

---@type Abilities
local legendary = {}

---The `hit.landed` handler of an ability's holder.
---@param change? fun(ctx: AnyContext) What happens at that moment.
---@return fun(ctx: AnyContext)
local function mutates(change)
  return function(ctx)
    local holder = ctx.holder
    if ctx.state.mutated or holder.life ~= "up" or holder.hp == 0 then return end
    -- Another of its abilities may have healed it on this same hit.
    local is_first = not holder:has("mutated")
    if is_first and holder.hp * 2 >= holder.max_hp then return end
    ctx.state.mutated = true
    if is_first then
      holder:gain("mutated", { lasts = "scene" })
      holder:grant_turn()
      local nearest = ctx.heard and field.nearest(ctx, holder)
      ctx:note("legendary-mutates", { actor = holder, id = holder.id, target = nearest and nearest.id or "…" })
    end
    if change then change(ctx) end
  end
end

legendary.mutation = { ["hit.landed"] = mutates() }

legendary.cruel = {
  ["hit.landed"] = function(ctx)
    if not ctx.hit.critical or not ctx.attack then return end
    ctx.state.luck = (ctx.state.luck or 0) + 1
    ctx:note("cruel-gains-luck", { actor = ctx.holder })
  end,
  ["actor.max_luck"] = function(ctx, luck)
    luck:add(ctx.state.luck or 0)
  end,
  ["attack.effects"] = function(ctx, effects)
    if ctx.state.mutated and not ctx.weapon.effects.vicious then effects:add("vicious") end
  end,
  ["attack.damage_dice"] = function(ctx, dice)
    if ctx.state.mutated and ctx.weapon.effects.vicious then dice:add(2) end
  end,
}

---@param ctx AnyContext
---@param effects Set
local function radioactive_melee(ctx, effects)
  if ctx.attack.melee and not ctx.weapon.effects.radioactive then effects:add("radioactive") end
end

legendary.explosive = {
  ["attack.effects"] = function(ctx, effects)
    if ctx.state.mutated then radioactive_melee(ctx, effects) end
  end,
  ["actor.defeated"] = function(ctx)
    if not ctx.state.mutated or ctx.holder:has("blown_apart") then return end
    ctx.holder:gain("blown_apart")
    ctx:note("explosive-explodes", { actor = ctx.holder })
    local caught = field.caught(ctx, ctx.holder)
    ctx:deal { target = caught, dice = EXPLOSION_DICE, type = "energy", effects = { "radioactive" } }
  end,
  ["test.difficulty"] = function(ctx, difficulty)
    local skill = ctx.test.skill
    if skill == "survival" or skill == "science" then difficulty:add(2) end
  end,
}

local rips = attacks.ripping(function(ctx)
  return ctx.state.mutated and 2 or 1
end)

---@param ctx AnyContext
---@return boolean
local function follows_up(ctx)
  return ctx.state.mutated and ctx.state.has_struck and ctx.attack ~= nil
end

legendary.legendary_damage = setmetatable({
  when = function(ctx)
    return rips.when(ctx) and field.uses(ctx, "legendary_damage")
  end,
  ["attack.damage_dice"] = function(ctx, dice)
    rips["attack.damage_dice"](ctx, dice)
    -- A weapon that is written in the profile already has them.
    if ctx.holder:count(ctx.weapon.id) > 0 and field.uses(ctx, "legendary_damage") then dice:add(3) end
  end,
  ["attack.done"] = function(ctx)
    rips["attack.done"](ctx)
    ctx.state.has_struck = field.uses(ctx, "legendary_damage")
  end,
  ["turn.start"] = function(ctx)
    ctx.state.has_struck = nil
  end,
  ["cost.ap"] = function(ctx, price)
    if ctx.purpose == "major_action" and follows_up(ctx) then price:at_most(1) end
  end,
  ["test.difficulty"] = function(ctx, difficulty)
    if follows_up(ctx) then difficulty:cancel("extra_action") end
  end,
  ["combat.end"] = function(ctx)
    ctx.state.rips = nil
  end,
  ["tactics.turn"] = function(ctx)
    if not ctx.state.mutated or not field.strike(ctx.simulation, ctx.holder, ctx.target) then return nil end
    local target = field.nearest(ctx, ctx.holder)
    if target then ctx.simulation:try("attack", ctx.holder, target, { use = "let_rip" }) end
    return true
  end,
}, { __index = rips })

legendary.legendary_proficiency = {
  ["test.successes"] = function(ctx, successes)
    local holder, skill = ctx.holder, ctx.test.skill
    if holder.kind == "creature" or not skill then return end
    local named = host.id(holder:field("proficient_in"))
    local weapon = named == "" and field.weapon(holder, "legendary_proficiency")
    if skill == (weapon and weapon.skill or named) then successes:add(ctx.state.mutated and 2 or 1) end
  end,
}

legendary.radioactive = {
  ["actor.immunities"] = function(_, immunities)
    immunities:add("radiation")
  end,
  ["attack.effects"] = radioactive_melee,
  ["attack.done"] = field.engage,
  ["hit.landed"] = mutates(),
  ["turn.start"] = function(ctx)
    local holder, actor = ctx.holder, ctx.actor
    if not ctx.state.mutated or actor == holder or holder.life ~= "up" then return end
    if holder.zone and holder.zone == actor.zone or ctx.state[actor.id] then
      ctx:deal { target = actor, dice = AURA_DICE, type = "radiation", effects = { "piercing 1" } }
    end
  end,
}

---@param ctx AnyContext
---@param amount integer
local function regain(ctx, amount)
  local holder = ctx.holder
  local before = holder.hp
  if holder.life ~= "up" or before == holder.max_hp then return end
  holder:set_hp(math.min(holder.max_hp, before + amount))
  ctx:note("hp-change", { actor = holder, before = before, after = holder.hp, max = holder.max_hp })
end

legendary.rage_heal = {
  ["turn.start"] = function(ctx)
    regain(ctx, RAGE_HEALS)
  end,
  ["hit.landed"] = mutates(function(ctx)
    regain(ctx, ctx.holder.max_hp)
  end),
}

legendary.scarred = {
  ["actor.dr"] = function(ctx, dr)
    if ctx.type ~= "physical" and ctx.type ~= "energy" then return end
    dr:add((dr:part("sheet") == 0 and 2 or 0) + (ctx.state.mutated and 2 or 0))
  end,
  ["hit.landed"] = mutates(function(ctx)
    for _, injury in ipairs(ctx.holder.injuries) do
      local die = ctx:roll_cd(1)
      if die.effects > 0 then
        ctx:run(
          "set",
          ctx.holder,
          { [injury.treated and "treated" or "injuries"] = "-" .. injury.location, quiet = true }
        )
        ctx:note("scarred-mends", { die = die, location = host.name(injury.location) })
      end
    end
  end),
}

legendary.stalker = {
  ["test.successes"] = function(ctx, successes)
    if ctx.test.skill == "sneak" then successes:add(1) end
  end,
  ["actor.initiative"] = function(_, initiative)
    if initiative:part("hand_set") == 0 then initiative:add(2) end
  end,
  ["actor.defense"] = function(ctx, defense)
    defense:add(ctx.state.mutated and 2 or ctx.holder:field("stalking") and 1 or 0)
  end,
  ["test.difficulty"] = function(ctx, difficulty)
    if ctx.state.mutated and not ctx.attack and ctx.test.attribute == "perception" then difficulty:add(2) end
  end,
}

legendary.toxic = {
  ["target.struck"] = function(ctx)
    attacks.poisons(ctx, { ctx.holder:field("toxic_effect") })
  end,
  ["attack.done"] = field.engage,
  ["hit.landed"] = mutates(),
  ["turn.start"] = function(ctx)
    if not ctx.state.mutated or ctx.holder.life ~= "up" then return end
    local effects = { ctx.holder:field("toxic_effect") }
    ctx:deal { target = field.in_reach(ctx), dice = AURA_DICE, type = "poison", effects = effects }
  end,
}

---The profile of a tyrant's kin: the one that it names, or else the one that it is named after.
---@param ctx AnyContext
---@return string?
local function kin_of(ctx)
  local named = host.id(ctx.holder:field("tyrant_of"))
  local wanted = named ~= "" and named or ctx.holder.id:gsub("_%d+$", "")
  for _, profile in ipairs(ctx.profiles) do
    if profile == wanted then return profile end
  end
  return nil
end

---@param ctx AnyContext
local function summon(ctx)
  local holder, kin = ctx.holder, kin_of(ctx)
  if not kin then return ctx:remind("tyrant-no-kin", { id = holder.id }) end
  ctx:note("tyrant-summons", { actor = holder })
  local options = { zone = holder.zone and holder.zone.id, side = holder.side, category = "normal" }
  ---@param count integer
  ---@return Actor
  local function spawn(count)
    local names = ctx:run("spawn", count, kin, options).names
    ctx:run("set", table.concat(names, ","), { traits = "-tyrant", quiet = true })
    return ctx:find(names[1])
  end
  local below = holder.level - spawn(1).level
  if below > 0 then spawn(below > 2 and 2 or 1) end
end

---A tyrant whose kin the GM has brought needs no more.
---@param ctx AnyContext
local function arrive(ctx)
  local holder = ctx.holder
  if ctx.state.attended or not holder.in_combat then return end
  ctx.state.attended = true
  local kin = field.others(ctx, holder, function(other)
    return field.is_kin(holder, other, kin_of(ctx))
  end)
  if #kin == 0 then summon(ctx) end
end

legendary.tyrant = { ["combat.start"] = arrive, ["turn.start"] = arrive, ["hit.landed"] = mutates(summon) }

return legendary
