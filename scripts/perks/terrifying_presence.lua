local perks = require("lib.perks")
local test_options = require("lib.perks.test_options")

host.fact { id = "threat", help = "The test is to threaten or frighten." }

host.perk {
  id = "terrifying_presence",
  name = "Terrifying Presence",
  summary = "Re-roll a d20 on Speech tests to threaten. Rank 2: in combat, drive an enemy away (terrify).",
  ranks = 2,
  requires = { strength = 6, charisma = 8, level = 3, step = 5 },
  kind = "choice",
  offers = {
    perks.reroll_d20("terrifying_presence", function(ctx)
      return ctx.test.skill == "speech" and (ctx.test.action == "terrify" or perks.is_for(ctx, "threat"))
    end),
  },
  on = {
    ["turn.start"] = function(ctx)
      if ctx.rank >= 2 then ctx:hint("terrifying-presence-action") end
    end,
  },
}

host.condition {
  id = "terrified",
  name = "Terrified",
  summary = "Must move away on their next turn.",
  state = { of = "" },
  on = {
    ["turn.start"] = function(ctx)
      ctx:note("terrified-flees", { target = ctx.holder, actor = ctx.state.of })
    end,
  },
}

host.command {
  id = "terrify",
  rule = "terrifying_presence",
  help = "Terrifying Presence 2: a major action to make an enemy move away on their next turn.",
  example = { "set brick perks=+terrifying_presence2", "combat first=brick", "terrify scav_1" },
  group = "perks",
  words = perks.ACTOR_AND_TARGET,
  options = test_options,
  run = function(ctx)
    local actor, target = perks.acting_holder(ctx, "terrifying_presence", 2), ctx.args.target
    if not ctx.in_combat then ctx:refuse("perk-needs-combat") end
    if perks.is_far(actor, target) then ctx:refuse("perk-too-far", { actor = actor, target = target }) end
    local outcome = perks.major_test(ctx, actor, {
      id = "terrify",
      skill = "strength+speech",
      complications = ctx.args.complications,
      luck = ctx.args.luck,
    })
    if outcome.passed then
      target:gain("terrified", { lasts = "next_turn_end" }).of = actor.name
      ctx:note("terrified-starts", { target = target, actor = actor })
    end
    return outcome
  end,
}
