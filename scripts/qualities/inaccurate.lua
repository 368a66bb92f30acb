host.quality {
  id = "inaccurate",
  name = "Inaccurate",
  summary = "Aim does nothing for it.",
  excludes = { "accurate" },
  modify = {
    ["test.aim"] = function(_, rerolls)
      rerolls:set(0)
    end,
  },
}
