local perks = require("lib.perks")

host.fact { id = "thieving", help = "The one who may be noticed is picking a lock or a pocket." }

host.perk {
  id = "master_thief",
  name = "Master Thief",
  summary = "+1 difficulty to notice you while you pick a lock or a pocket.",
  ranks = 1,
  requires = { perception = 8, agility = 9 },
  kind = "automatic",
  as_target = {
    modify = {
      ["test.difficulty"] = function(ctx, difficulty)
        if not perks.is_looking(ctx.test) then return end
        if ctx.test.action == "notice" or ctx:fact("pickpocket") or ctx.facts.thieving then difficulty:add(1) end
      end,
    },
  },
}
