host.quality {
  id = "gatling",
  name = "Gatling",
  summary = "Each unit of ammunition is 10 shots, and each extra unit adds 2 CD.",
  settings = {
    gatling_shots = { default = 10, min = 1, max = 100, help = "The shots in a Gatling weapon's unit of ammunition." },
    gatling_dice = { default = 2, min = 0, max = 100, help = "The CD that each extra unit adds to a Gatling weapon." },
  },
  modify = {
    ["cost.ammo"] = function(ctx, shots)
      shots:multiply(ctx:setting("gatling_shots"))
    end,
    ["attack.dice_per_ammo"] = function(ctx, dice)
      dice:multiply(ctx:setting("gatling_dice"))
    end,
  },
}
