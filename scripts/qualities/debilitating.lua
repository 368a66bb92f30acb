host.quality {
  id = "debilitating",
  name = "Debilitating",
  summary = "The injuries that it causes are harder to treat: +1 difficulty.",
  settings = {
    debilitating_difficulty = {
      default = 1,
      min = 0,
      max = 10,
      help = "The difficulty added to treating an injury from a Debilitating weapon.",
    },
  },
  on = {
    ["hit.dealt"] = function(ctx)
      ctx.hit:mark("debilitating")
    end,
  },
  modify = {
    ["injury.difficulty"] = function(ctx, difficulty)
      difficulty:add(ctx:setting("debilitating_difficulty"))
    end,
  },
}
