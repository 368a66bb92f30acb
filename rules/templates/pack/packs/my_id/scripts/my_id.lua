host.house_rule {
  id = "my_id",
  name = "My Name",
  summary = "The group can hold 2 more AP.",
  modify = {
    ["ap.max"] = function(_, maximum)
      maximum:add(2)
    end,
  },
}
