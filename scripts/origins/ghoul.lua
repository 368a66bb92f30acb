host.fact { id = "prejudiced", help = "The listener is a human who despises ghouls." }
host.fact { id = "irradiated", help = "The character is resting in an irradiated place." }

---@param ctx Context.TestDifficulty|Context.TestComplicationRange
---@return integer
local function prejudice(ctx)
  if ctx.test.attribute == "charisma" and ctx.facts.prejudiced then return ctx:setting("ghoul_prejudice") end
  return 0
end

host.origin {
  id = "ghoul",
  name = "Ghoul",
  summary = "Radiation heals instead of harming; Survival is a tag skill.",
  keywords = { "ghoul", "immune_radiation" },
  packs = "wastelander",
  grants = { tags = 1, among = { "survival" } },
  settings = {
    ghoul_prejudice = {
      default = 1,
      min = 0,
      max = 5,
      help = "The difficulty and complication range that prejudice adds to a ghoul's CHR tests.",
    },
  },
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      difficulty:add(prejudice(ctx))
    end,
    ["test.complication_range"] = function(ctx, range)
      range:add(prejudice(ctx))
    end,
  },
  offers = {
    {
      id = "ghoul",
      text = "re-roll all the d20s",
      at = "test.rolled",
      when = function(ctx)
        return ctx.test.action == "recovery" and not ctx.test.rerolled and ctx.facts.irradiated
      end,
      apply = function(ctx)
        ctx.test:reroll_all()
      end,
    },
  },
  as_target = {
    on = {
      ["hit.dealt"] = function(ctx)
        if ctx.hit.type == "radiation" and ctx.holder.life ~= "dying" and ctx.holder.hp > 0 then
          ctx.holder:heal(ctx.hit.amount // 3)
        end
      end,
    },
  },
}
