-- A perk runs only for those who have it. To give it to someone: set NAME perks=+my_id
host.perk {
  id = "my_id",
  name = "My Name",
  summary = "+1 CD a rank with small guns. Once a scene, 1 AP re-rolls a d20.",
  ranks = 2,
  requires = { agility = 7 },

  -- `modify` changes a number. The command `hooks` lists the numbers.
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.weapon.skill == "small_guns" then dice:add(ctx.rank) end
    end,
  },

  -- An offer is a line in the menu. Overseer charges the cost and counts the uses.
  offers = {
    {
      id = "my_id",
      text = "re-roll a d20",
      at = "test.rolled",
      cost = { ap = 1 },
      limit = { scene = 1 },
      when = function(ctx)
        return ctx.test.can_improve
      end,
      apply = function(ctx)
        ctx.test:reroll(1)
      end,
    },
  },
}
