-- A dice system. To play it: system my_id. To come back: system 2d20
host.system {
  id = "my_id",
  name = "My Name",
  summary = "Roll 2d6, add a bonus, and reach the difficulty.",
}

-- A hook of its own, so that house rules can change the system.
host.hook { id = "my_id.total", kind = "number", help = "The dice and the bonus, added up." }

-- While the system is in play, this takes the place of Fallout's `test`.
-- Help, completion, faces=, why, undo, JSON and odds all come with it.
host.command {
  id = "test",
  system = "my_id",
  group = "dice",
  help = "Rolls 2d6 and a bonus against a difficulty.",
  example = "test bonus=2 d=9",
  options = {
    bonus = { type = "integer", default = 0, help = "What is added to the dice." },
    d = { type = "integer", default = 7, help = "The total to reach." },
  },
  run = function(ctx)
    local dice = ctx:roll(2, 6)
    local total = ctx:modify("my_id.total", { { "dice", dice.total }, { "bonus", ctx.args.bonus } })
    local passed = total >= ctx.args.d
    ctx:say("{dice} {total}: {verdict}", { dice = dice, total = total, verdict = passed and "pass" or "fail" })
    return { total = total, passed = passed, margin = total - ctx.args.d }
  end,
}
