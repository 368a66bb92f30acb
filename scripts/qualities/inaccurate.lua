host.quality {
  id = "inaccurate",
  name = "Inaccurate",
  summary = "Aim does nothing for it.",
  excludes = { "accurate" },
  on = {
    ["attack.declared"] = function(ctx)
      ctx.attack:spoil_aim()
    end,
  },
  modify = {
    -- Some perks carry Aim's re-roll over to later attacks.
    ["test.aim"] = function(_, rerolls)
      rerolls:set(0)
    end,
  },
}
