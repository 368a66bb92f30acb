host.fact { id = "balance", help = "The test is one of balance or contortion." }

host.trait {
  id = "small_frame",
  name = "Small Frame",
  summary = "Re-roll a d20 to balance or squeeze; STR adds half its carry weight.",
  requires = { origin = "survivor" },
  modify = {
    ["actor.carry_weight"] = function(_, grams)
      grams:add(-(grams:part("strength") // 2))
    end,
  },
  offers = {
    {
      id = "small_frame",
      text = "re-roll a d20",
      at = "test.rolled",
      when = function(ctx)
        return ctx.test.attribute == "agility" and not ctx.attack and ctx.test.can_improve and ctx.facts.balance
      end,
      apply = function(ctx)
        ctx.test:reroll(1)
      end,
    },
  },
}
