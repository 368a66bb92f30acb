local bystanders = require("lib.effects.bystanders")
local perks = require("lib.perks")

local PRICE = { ap = 1, ammo = 1 }

---@param ctx Context|AnyContext
---@return boolean
local function is_shot(ctx)
  return ctx.attack ~= nil and ctx.attack.mode == "shot"
end

---@param ctx AnyContext
---@return Actor[]
local function enemies_near(ctx)
  return bystanders.of(ctx, ctx.target, function(other)
    return perks.is_enemy(ctx.holder, other)
  end)
end

---@param ctx Context|AnyContext
---@param targets Actor[]
local function hit_others(ctx, targets)
  if #targets > ctx.rank then ctx:refuse("gun-fu-too-many", { count = ctx.rank }) end
  for _, target in ipairs(targets) do
    local range = ctx.target:range_to(target)
    if range and range ~= "close" and range ~= "reach" then
      ctx:refuse("perk-too-far", { actor = ctx.target, target = target })
    end
    ctx:pay(ctx.holder, PRICE)
    ctx.damage:add_target(target, "gun_fu")
  end
end

host.perk {
  id = "gun_fu",
  name = "Gun Fu",
  summary = "After a shot hits, the same damage to one more nearby target a rank, for 1 AP and 1 ammo each.",
  ranks = 3,
  requires = { agility = 10, level = 1, step = 5 },
  kind = "choice",
  options = {
    gun_fu = { type = "actors", commands = { "attack", "hit" }, help = "Whom Gun Fu also hits." },
  },
  on = {
    ["damage.done"] = function(ctx)
      if is_shot(ctx) then hit_others(ctx, ctx:option("gun_fu") or {}) end
    end,
  },
  offers = {
    {
      id = "gun_fu",
      text = "hit more targets (1 AP and 1 ammo each)",
      at = "damage.done",
      when = function(ctx)
        if not is_shot(ctx) or ctx:option("gun_fu") or not ctx:can_pay(ctx.holder, PRICE) then return false end
        return #enemies_near(ctx) > 0
      end,
      among = enemies_near,
      apply = function(ctx)
        local question = host.text("gun-fu-question", { count = ctx.rank, target = ctx.target })
        hit_others(
          ctx,
          ctx:ask { type = "actors", text = question, default = {}, whose = ctx.holder, among = enemies_near }
        )
      end,
    },
  },
}
