host.table {
  id = "mishaps",
  name = "Mishaps",
  rows = {
    "The weapon jams or sticks: a minor action frees it.",
    "The weapon falls to the ground.",
    "The attacker stumbles, and is prone.",
    "The attacker steps out of cover.",
    "An ally has to duck: their next test is 1 harder.",
    "The din draws more enemies.",
  },
}

host.house_rule {
  id = "mishaps",
  name = "Mishaps",
  summary = "A 19 or 20 on an attack brings a mishap, which the GM picks from a table or rolls.",
  modify = {
    ["test.complication_range"] = function(ctx, range)
      if ctx.attack then range:add(1) end
    end,
  },
  on = {
    ["test.done"] = function(ctx)
      if not ctx.attack or ctx.test.complications == 0 then return end
      local rows = ctx:table_rows("mishaps")
      local pick = ctx:ask {
        text = "mishaps-question",
        type = "integer",
        min = 0,
        max = #rows,
        default = 0,
        among = function()
          return rows
        end,
      }
      ctx:note("{mishap}", { mishap = rows[pick] or ctx:roll_table("mishaps").text })
    end,
  },
}
