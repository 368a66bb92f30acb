host.quality {
  id = "unreliable",
  name = "Unreliable",
  summary = "Attacks with it have a complication range 1 wider.",
  excludes = { "reliable" },
  settings = {
    unreliable_range = { default = 1, min = 0, max = 10, help = "What Unreliable adds to the complication range." },
  },
  modify = {
    ["test.complication_range"] = function(ctx, range)
      range:add(ctx:setting("unreliable_range"))
    end,
  },
}
