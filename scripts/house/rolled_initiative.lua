host.house_rule {
  id = "rolled_initiative",
  name = "Rolled initiative",
  summary = "Each combatant rolls as many combat dice as their initiative, and acts in the order of the totals.",
  replace = {
    ["combat.initiative"] = function(ctx)
      local dice = ctx:roll_cd(ctx.initiative, { by = ctx.actor })
      ctx:note("{actor} {dice} = {total}", { actor = ctx.actor, dice = dice, total = dice.total })
      return dice.total
    end,
  },
}
