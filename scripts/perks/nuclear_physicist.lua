host.perk {
  id = "nuclear_physicist",
  name = "Nuclear Physicist",
  summary = "+1 radiation for each Effect with radiation or Radioactive weapons. Fusion cores have +3 charges.",
  ranks = 1,
  requires = { intelligence = 9 },
  kind = "automatic",
  modify = {
    ["hit.amount"] = function(ctx, amount)
      if not ctx.attack or ctx.hit.type ~= "radiation" then return end
      -- A weapon that is both gets it once, on its main hit.
      local is_separate = ctx.hit.kind == "radioactive" and ctx.damage.type ~= "radiation"
      if ctx.hit.leads or is_separate then amount:add(ctx.damage.effect_count) end
    end,
  },
  on = {
    ["activity.started"] = function(ctx)
      if ctx.activity == "use_fusion_core" then ctx:remind("nuclear-physicist-core") end
    end,
  },
}
