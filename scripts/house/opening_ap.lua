host.house_rule {
  id = "opening_ap",
  name = "Opening AP",
  summary = "The GM opens each session with 1 AP for each player character, and 1 more.",
  on = {
    ["session.start"] = function(ctx)
      local ap = 1
      for _, actor in ipairs(ctx.actors) do
        if actor.kind == "pc" and actor.life ~= "dead" then ap = ap + 1 end
      end
      ctx:add_ap("gm", ap - ctx.ap.gm)
      ctx:note("opening-ap-set", { ap = ap })
    end,
  },
}
