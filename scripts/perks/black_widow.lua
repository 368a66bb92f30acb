local perks = require("lib.perks")

host.fact { id = "influence", help = "The test is to influence its target." }
host.fact { id = "male", help = "The test has no target, and is to influence a man." }
host.fact { id = "female", help = "The test has no target, and is to influence a woman." }

-- The other ways in which a sheet may give a gender.
local GENDERS = { m = "male", man = "male", homme = "male", f = "female", woman = "female", femme = "female" }

---@param holder Actor
---@param target Actor
---@return boolean
local function is_favoured(holder, target)
  local gender = target.gender and target.gender:lower()
  return gender ~= nil and (GENDERS[gender] or gender) == holder.picks.favoured_gender
end

host.perk {
  id = "black_widow",
  name = "Black Widow/Lady Killer",
  summary = "Against the gender that you pick: +1 CD, and a d20 re-rolled on CHR tests to influence them.",
  ranks = 1,
  requires = { charisma = 6 },
  kind = "automatic",
  picks = {
    favoured_gender = { text = "Black Widow (male targets) or Lady Killer (female)?", choices = { "male", "female" } },
  },
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if is_favoured(ctx.holder, ctx.target) then dice:add(1) end
    end,
  },
  on = {
    ["test.declared"] = function(ctx)
      local favoured, target = ctx.holder.picks.favoured_gender, ctx.target
      if not favoured then
        ctx:hint("black-widow-unpicked", { actor = ctx.holder.id })
      elseif target and target.kind == "npc" and not target.gender and not target:is("robot") then
        ctx:hint("black-widow-unknown", { target = target, id = target.id, gender = favoured })
      end
    end,
  },
  offers = {
    perks.reroll_d20("black_widow", function(ctx)
      local gender = ctx.holder.picks.favoured_gender
      if ctx.test.attribute ~= "charisma" or not gender then return false end
      -- Most people that the party talks to have no sheet.
      if not ctx.target then return perks.is_for(ctx, gender) end
      return is_favoured(ctx.holder, ctx.target) and perks.is_for(ctx, "influence")
    end),
  },
}
