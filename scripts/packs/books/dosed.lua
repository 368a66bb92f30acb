-- Numbers that are 0 until a modifier changes them. A modifier that does so brings this condition with it.

local NUMBERS = {
  rerolls = "How many d20s of a test the actor may re-roll for nothing.",
  cd_rerolls = "How many combat dice of a damage roll the actor may re-roll for nothing.",
  sneak_dice = "Extra combat dice on a sneak attack.",
  cheaper_actions = "How many AP less an extra action costs.",
  ap_a_turn = "The AP that the actor gains as their turn starts.",
  hp_a_turn = "The HP that the actor regains as their turn starts.",
  ap_a_scene = "The AP that the actor gains as a scene starts.",
  group_ap = "What the actor adds to the most AP that the group holds.",
}

for id, help in pairs(NUMBERS) do
  local fields = { actor = "Actor", test = id == "rerolls" and "Test" or nil }
  host.hook { id = "dosed." .. id, kind = "number", fields = fields, help = help }
end

---@param ctx Context|AnyContext
---@param id string
---@return integer
local function amount(ctx, id)
  local fields = { actor = ctx.holder, test = id == "rerolls" and ctx.test or nil }
  return ctx:modify("dosed." .. id, 0, fields, { min = 0 })
end

---@param ctx Context|AnyContext
---@param id string
local function gain_ap(ctx, id)
  local ap = amount(ctx, id)
  if ap > 0 then ap = math.max(0, ap - (ctx.holder:field("fatigue") or 0)) end
  if ap == 0 then return end
  ctx:add_ap(ctx.holder.side == "party" and "group" or "gm", ap)
  ctx:remind("dosed-gains-ap", { amount = ap })
end

host.condition {
  id = "dosed",
  name = "Under the influence",
  summary = "The re-rolls, AP and HP that a chem, a meal or another modifier gives.",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      local extra = amount(ctx, "sneak_dice")
      if extra > 0 and ctx.facts.sneak then dice:add(extra) end
    end,
    ["cost.ap"] = function(ctx, ap)
      if ctx.purpose == "minor_action" or ctx.purpose == "major_action" then ap:add(-amount(ctx, "cheaper_actions")) end
    end,
    ["ap.max"] = function(ctx, most)
      if ctx.holder.side == "party" then most:add(amount(ctx, "group_ap")) end
    end,
  },
  on = {
    ["turn.start"] = function(ctx)
      if ctx.holder.life ~= "up" then return end
      gain_ap(ctx, "ap_a_turn")
      local hp = amount(ctx, "hp_a_turn")
      if hp > 0 then ctx.holder:heal(hp, "food") end
    end,
    ["scene.start"] = function(ctx)
      gain_ap(ctx, "ap_a_scene")
    end,
  },
  offers = {
    {
      id = "dose_reroll",
      text = "re-roll d20s",
      at = "test.rolled",
      when = function(ctx)
        return ctx.test.can_improve and amount(ctx, "rerolls") > 0
      end,
      apply = function(ctx)
        ctx.test:reroll(amount(ctx, "rerolls"))
      end,
    },
    {
      id = "dose_cd_reroll",
      text = "re-roll combat dice",
      at = "damage.rolled",
      when = function(ctx)
        return ctx.damage.can_improve and amount(ctx, "cd_rerolls") > 0
      end,
      apply = function(ctx)
        ctx.damage:reroll(amount(ctx, "cd_rerolls"))
      end,
    },
  },
}
