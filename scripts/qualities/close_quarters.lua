host.quality {
  id = "close_quarters",
  name = "Close Quarters",
  summary = "An enemy within Reach does not make attacks with it harder.",
  modify = {
    ["test.difficulty"] = function(_, difficulty)
      if difficulty:part("within_reach") > 0 then difficulty:cancel("within_reach") end
    end,
  },
}
