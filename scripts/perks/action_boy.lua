host.perk {
  id = "action_boy",
  name = "Action Boy/Girl",
  summary = "A major action bought with AP is no harder than the first.",
  ranks = 1,
  kind = "automatic",
  modify = {
    ["test.difficulty"] = function(_, difficulty)
      if difficulty:part("extra_action") > 0 then difficulty:cancel("extra_action") end
    end,
  },
}
