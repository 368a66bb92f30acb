host.quality {
  id = "accurate",
  name = "Accurate",
  summary = "After Aim, a hit can buy up to 3 CD for 1 AP each, in place of buying them with ammunition.",
  excludes = { "inaccurate" },
  settings = {
    accurate_dice = { default = 3, min = 0, max = 100, help = "The most CD that AP buy with an Accurate weapon." },
  },
  modify = {
    ["attack.ap_limit"] = function(ctx, limit)
      if ctx.attack.aimed then limit:at_least(ctx:setting("accurate_dice")) end
    end,
  },
}
