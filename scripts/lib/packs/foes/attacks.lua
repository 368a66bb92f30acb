-- Abilities that change a foe's attacks.

local field = require("lib.packs.foes.field")
local persistent = require("lib.effects.persistent")

-- Below this TN, a harder test costs Rend more than its dice bring.
local REND_FROM_TN = 14

---Each ability's handlers, and what the legendary ones share with them.
---@type table<string, table<string, fun(ctx: AnyContext, value: any): any>|function>
local attacks = {}

---@param weapon Weapon
---@return boolean
local function has_fire_rate(weapon)
  return weapon.fire_rate > 0
end

---Let Rip, as often in a combat as `uses` says.
---@param uses fun(ctx: AnyContext): integer
---@return table
function attacks.ripping(uses)
  ---@param ctx AnyContext
  ---@return boolean
  local function rips(ctx)
    return ctx.state.ripping and ctx:took("let_rip")
  end
  return {
    when = function(ctx)
      if ctx.attack.mode ~= "shot" or (ctx.state.rips or 0) >= uses(ctx) or not has_fire_rate(ctx.weapon) then
        return false
      end
      local named = field.weapon(ctx.holder, "let_rip", has_fire_rate)
      return not (named and named:has("let_rip")) or ctx.weapon:has("let_rip")
    end,
    apply = function(ctx)
      ctx.state.rips, ctx.state.ripping = (ctx.state.rips or 0) + 1, true
    end,
    ["attack.done"] = function(ctx)
      ctx.state.ripping = nil
    end,
    ["attack.damage_dice"] = function(ctx, dice)
      if rips(ctx) then dice:add(ctx.weapon.fire_rate) end
    end,
    ["attack.fire_rate"] = function(ctx, rate)
      if rips(ctx) then rate:set(0) end
    end,
    ["attack.effects"] = function(ctx, effects)
      if rips(ctx) and ctx.weapon:has("let_rip_burst") then effects:add("burst") end
    end,
    ["cost.ammo"] = function(ctx, price)
      if ctx.purpose == "burst" and rips(ctx) and ctx.weapon:has("let_rip_burst") then price:set(0) end
    end,
    ["tactics.offers"] = function(ctx, offers)
      if (ctx.state.rips or 0) < uses(ctx) then offers:add("let_rip") end
    end,
  }
end

attacks.let_rip = attacks.ripping(function()
  return 1
end)

attacks.well_equipped = attacks.ripping(function()
  return 2
end)

attacks.rend = {
  when = function(ctx)
    return ctx.attack.melee and field.uses(ctx, "rend", field.is_melee)
  end,
  apply = function() end,
  ["test.difficulty"] = function(ctx, difficulty)
    if ctx.attack and ctx:took("rend") then difficulty:add(1) end
  end,
  ["attack.damage_dice"] = function(ctx, dice)
    if ctx:took("rend") then dice:add(2) end
  end,
  ["tactics.offers"] = function(ctx, offers)
    if ctx.holder:attribute("strength") + ctx.holder:skill("unarmed") >= REND_FROM_TN then offers:add("rend") end
  end,
}

attacks.destructive = {
  ["attack.damage_dice"] = function(ctx, dice)
    if ctx.target.kind == "object" then dice:add(3) end
  end,
}

attacks.glowing = {
  ["attack.done"] = field.engage,
  ["turn.start"] = function(ctx)
    local near = field.in_reach(ctx)
    if #near == 0 or ctx.holder.life ~= "up" then return end
    ctx:deal { target = near, dice = ctx.holder:field("glowing_dice"), type = "radiation" }
  end,
  ["attack.effects"] = function(ctx, effects)
    if ctx.attack.melee and not ctx.weapon.effects.radioactive then effects:add("radioactive") end
  end,
  ["hit.amount"] = function(ctx, amount)
    if ctx.hit.kind == "radioactive" and ctx.attack and ctx.attack.melee and ctx.weapon.effects.radioactive then
      amount:multiply(2)
    end
  end,
}

---At `target.struck`: Persistent (Poison) on a melee attack. True if it has taken hold.
---@param ctx AnyContext
---@param effects? string[] What each tick carries.
---@return boolean
function attacks.poisons(ctx, effects)
  local is_bite = ctx.attack and ctx.attack.melee and ctx.damage.effect_count > 0
  return is_bite and persistent.start(ctx, "poison", effects) or false
end

---Where survival counts exposures to disease, it counts these; else the GM is told.
---@param ctx AnyContext
---@param kind string
---@param count integer
---@param reminder string
local function expose(ctx, kind, count, reminder)
  if ctx.target.kind ~= "pc" then return end
  if require("lib.packs.survival.disease").expose(ctx, ctx.target, kind, count) then
    ctx:note("disease-exposed", { actor = ctx.target, kind = host.name(kind) })
  else
    ctx:remind(reminder, { target = ctx.target })
  end
end

attacks.rabid = {
  ["turn.start"] = require("lib.packs.foes.minds").feral["turn.start"],
  ["target.struck"] = function(ctx)
    if attacks.poisons(ctx) then expose(ctx, "bite", 2, "rabid-exposes") end
  end,
}

attacks.scorched = {
  ["turn.start"] = function(ctx)
    ctx:hint("scorched-alerts")
  end,
  ["attack.done"] = function(ctx)
    if ctx.attack.dealt > 0 and ctx.holder:field("scorched_plague") then
      expose(ctx, "contagion", 1, "scorched-exposes")
    end
  end,
}

return attacks
