local STRENGTH = 10

---@param actor Actor
---@return boolean
local function is_hurt(actor)
  return actor.hp < actor.max_hp
end

---@param ctx Context|AnyContext
---@param strength integer
---@return integer
local function melee_bonus(ctx, strength)
  local steps = (strength - ctx:setting("melee_bonus_from")) // 2 + 1
  return math.max(0, math.min(steps, ctx:setting("max_melee_bonus")))
end

host.perk {
  id = "adrenalin_rush",
  name = "Adrenalin Rush",
  summary = "While you are hurt, your STR is at least 10 for STR tests and melee damage.",
  ranks = 1,
  requires = { strength = 7 },
  kind = "automatic",
  modify = {
    ["test.attribute"] = function(ctx, value)
      if ctx.test.attribute == "strength" and is_hurt(ctx.holder) then value:at_least(STRENGTH) end
    end,
    ["actor.melee_bonus"] = function(ctx, bonus)
      local strength = ctx.holder:attribute("strength")
      if strength < STRENGTH and is_hurt(ctx.holder) then
        bonus:add(melee_bonus(ctx, STRENGTH) - melee_bonus(ctx, strength))
      end
    end,
  },
}
