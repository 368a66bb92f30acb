host.effect {
  id = "radioactive",
  name = "Radioactive",
  summary = "1 radiation damage for each Effect, after the other damage.",
  on = {
    ["target.struck"] = function(ctx)
      if ctx:setting("effects_need_damage") and ctx.hit.dealt == 0 then return end
      ctx.damage:add_hit {
        target = ctx.target,
        kind = "radioactive",
        type = "radiation",
        amount = ctx.damage.effect_count,
        location = ctx.hit.location or "whole_body",
        critical = false,
        cover = false,
        -- A dying target is not injured twice by one shot.
        injures = ctx.hit.injuries == 0,
      }
    end,
  },
}
