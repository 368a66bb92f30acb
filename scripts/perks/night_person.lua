host.perk {
  id = "night_person",
  name = "Night Person",
  summary = "Darkness adds 1 less to your difficulties.",
  ranks = 1,
  requires = { perception = 7 },
  kind = "automatic",
  modify = {
    ["test.difficulty"] = function(_, difficulty)
      if difficulty:part("darkness") > 0 then difficulty:add(-1) end
    end,
  },
}
