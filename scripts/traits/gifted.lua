host.trait {
  id = "gifted",
  name = "Gifted",
  summary = "+1 to two attributes; one Luck point fewer.",
  requires = { origin = "survivor" },
  grants = { attributes = 2 },
  modify = {
    ["actor.max_luck"] = function(_, points)
      if points:part("hand_set") == 0 then points:add(-1) end
    end,
  },
}
