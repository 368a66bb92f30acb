host.command {
  id = "activity",
  help = "Says what someone sets about, and shows the perks that bear on it.",
  example = { "set ada perks=+can_do", "activity party scavenge" },
  group = "characters",
  words = {
    { id = "actors", type = "actors", help = "Who does it." },
    {
      id = "activity",
      help = "What they do.",
      choices = {
        "scavenge",
        "salvage",
        "repair",
        "travel",
        "dive",
        "read_magazine",
        "take_chem",
        "drink_alcohol",
        "use_fusion_core",
        "craft_chem",
        "craft_explosive",
        "modify_armour",
        "modify_melee_weapon",
        "modify_small_gun",
        "modify_energy_weapon",
        "modify_robot",
      },
    },
  },
  run = function(ctx)
    ctx:say("activity-heading", { actors = ctx.args.actors, activity = host.name(ctx.args.activity) })
    for _, actor in ipairs(ctx.args.actors) do
      ctx:announce("activity.started", { actor = actor, activity = ctx.args.activity })
    end
    return { activity = ctx.args.activity }
  end,
}
