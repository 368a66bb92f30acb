-- A house rule to copy from. Every .lua file in this folder is loaded when the campaign opens.
-- This one is switched off. To try it, type: rule deep_reserves on
host.house_rule {
  id = "deep_reserves",
  name = "Deep Reserves",
  summary = "The group can save 2 more Action Points.",
  -- Without this line, a house rule is on as soon as it is loaded.
  enabled = false,
  modify = {
    ["ap.max"] = function(_, cap)
      cap:add(2)
    end,
  },
}
