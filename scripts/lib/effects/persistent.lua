-- Starting Persistent damage, for the effect and for rules that give it.

local perks = require("lib.perks")

local persistent = { CONDITION = "persistent_damage" }

---Damage that comes back. An actor has at most one of each type, oldest first.
---@class Lingering
---@field type DamageType
---@field location string
---@field dice integer? Rolled afresh each turn; without it, `amount` is repeated.
---@field amount integer?
---@field effects string[]? The damage effects of each strike.
---@field turns integer How many more times it strikes.
---@field difficulty integer Of the test that ends it.
---@field waiting boolean Gained in the victim's own turn, so it starts with their next.

---@param all Lingering[]
---@param damage_type string? Any type, if nil.
---@return integer? index
function persistent.find(all, damage_type)
  for index, lingering in ipairs(all) do
    if not damage_type or lingering.type == damage_type then return index end
  end
  return nil
end

---Whether the damage could do nothing to the target when it came back.
---@param ctx Context.TargetStruck|AnyContext
---@param damage_type DamageType
---@return boolean
local function is_proof(ctx, damage_type)
  if perks.is_out(ctx.target) then return true end
  -- Radiation heals a ghoul, each time.
  if damage_type == "radiation" and ctx.target:has("ghoul") then return false end
  if damage_type == ctx.hit.type then return ctx.hit.immune end
  return ctx.target:immune_to(damage_type)
end

---At `target.struck`: the damage comes back once for each Effect. True if it takes hold.
---@param ctx Context.TargetStruck|AnyContext
---@param damage_type DamageType
---@param effects? string[]
---@return boolean
function persistent.start(ctx, damage_type, effects)
  if ctx:setting("effects_need_damage") and ctx.hit.dealt == 0 then return false end
  if is_proof(ctx, damage_type) then return false end
  local count = ctx.damage.effect_count
  local new = {
    type = damage_type,
    location = ctx.hit.location or "whole_body",
    effects = effects,
    turns = count,
    difficulty = count,
    waiting = ctx.turn == ctx.target,
  }
  local dice = ctx.weapon and ctx.weapon.damage or ctx.damage.dice
  if dice > 0 and ctx:setting("persistent_damage") == "reroll" then
    new.dice = dice
  else
    new.amount = ctx.damage.total
  end

  local all = ctx.target:gain(persistent.CONDITION).lingering
  local rival = persistent.find(all, new.type)
  if rival and all[rival].turns > new.turns then return false end
  if rival then table.remove(all, rival) end
  table.insert(all, new)
  ctx:note("persistent-starts", { actor = ctx.target, type = host.name(new.type), count = count })
  return true
end

return persistent
