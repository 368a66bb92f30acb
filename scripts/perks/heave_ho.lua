local ZONES = { reach = 0, close = 0, medium = 1, long = 2, extreme = 3 }

host.perk {
  id = "heave_ho",
  name = "Heave Ho!",
  summary = "For 1 AP, a thrown weapon's range is one step longer, up to Long.",
  ranks = 1,
  requires = { strength = 8 },
  kind = "choice",
  modify = {
    ["attack.ideal_range"] = function(ctx, range)
      if ctx:took("heave_ho") then range:add(1) end
    end,
  },
  offers = {
    {
      id = "heave_ho",
      text = "throw one range further",
      at = "attack.declared",
      cost = { ap = 1 },
      when = function(ctx)
        if ctx.attack.mode ~= "thrown" or ctx.attack.announced then return false end
        local ideal = ZONES[ctx.weapon.range or "close"]
        -- On a nearer target it would only make the throw harder.
        return ideal < ZONES.long and ZONES[ctx.attack.range] > ideal
      end,
    },
  },
}
