---@param ctx Context|AnyContext
---@return boolean
local function is_sniping(ctx)
  if not ctx.attack or not ctx.attack.ranged or not ctx.attack.aimed then return false end
  return ctx.weapon:has("two_handed") and ctx.weapon:has("accurate")
end

---@param ctx AnyContext
---@return string[]
local function locations(ctx)
  return ctx.target.locations
end

---@param at string
---@param aim fun(ctx: AnyContext, location: string)
---@return Offer
local function offer(at, aim)
  return {
    id = "sniper",
    text = "choose the location",
    at = at,
    when = function(ctx)
      return is_sniping(ctx) and not ctx.attack.called and not ctx.attack.announced
    end,
    among = locations,
    apply = function(ctx)
      local all = locations(ctx)
      aim(
        ctx,
        ctx:ask { text = "sniper-question", choices = all, default = all[1], whose = ctx.holder, among = locations }
      )
    end,
  }
end

host.perk {
  id = "sniper",
  name = "Sniper",
  summary = "After Aim, a two-handed Accurate weapon picks its hit location at no extra difficulty.",
  ranks = 1,
  requires = { perception = 8, agility = 6 },
  kind = "choice",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if is_sniping(ctx) and ctx.attack.called then difficulty:cancel("called_shot") end
    end,
  },
  offers = {
    offer("attack.declared", function(ctx, location)
      ctx.attack:call(location)
    end),
    -- It costs nothing, so it can as well wait for the hit, and for the damage's menu.
    offer("attack.located", function(ctx, location)
      ctx.damage:set_location(location)
    end),
  },
}
