local perks = require("lib.perks")

local dogs = require("lib.dog")

host.perk {
  id = "dogmeat",
  name = "Dogmeat",
  summary = "A dog fights beside you, and gains levels as you do.",
  ranks = 1,
  requires = { charisma = 5 },
  kind = "automatic",
  state = { dog = false, assisting = false },
  on = {
    ["perk.taken"] = function(ctx)
      if ctx.perk == "dogmeat" then dogs.call(ctx, ctx.holder) end
    end,
    ["actor.levelled"] = function(ctx)
      local dog = dogs.of(ctx, ctx.holder)
      if dog then dogs.advance(ctx, dog, ctx.holder) end
    end,
    ["combat.start"] = function(ctx)
      if not ctx.holder.in_combat then return end
      -- A sheet that came with the perk has never had its dog. One that has lost it must look for another.
      local dog = dogs.of(ctx, ctx.holder)
      if dog then
        dogs.advance(ctx, dog, ctx.holder)
      elseif not ctx.state.dog then
        dogs.call(ctx, ctx.holder)
      end
    end,
    ["test.declared"] = function(ctx)
      local dog = ctx.attack and dogs.of(ctx, ctx.holder)
      if not dog then return end
      for _, assistant in ipairs(ctx.test.assistants) do
        if assistant == dog then
          if perks.is_far(dog, ctx.target) then ctx:refuse("perk-too-far", { actor = dog, target = ctx.target }) end
          dog:move_to(ctx.target)
          ctx.state.assisting = true
        end
      end
    end,
    ["attack.done"] = function(ctx)
      if not ctx.state.assisting then return end
      ctx.state.assisting = false
      local dog = dogs.of(ctx, ctx.holder)
      if not dog or not ctx.attack.hit or perks.is_out(ctx.target) then return end
      local bite = dog.weapon
      ctx:deal { target = ctx.target, by = dog, dice = bite.damage, type = bite.type, effects = bite.effects }
    end,
  },
}

host.fact { id = "notice", help = "The test is to notice something." }

host.trait {
  id = "faithful_dog",
  name = "Faithful dog",
  summary = "Acts right after its owner, has -1 difficulty to notice things, and bites harder every 5 levels.",
  state = { owner = false },
  modify = {
    ["actor.initiative"] = function(ctx, initiative)
      local owner = dogs.owner_of(ctx, ctx.holder)
      if owner then initiative:set(owner.initiative) end
    end,
    ["weapon.damage"] = function(ctx, damage)
      if ctx.weapon.id == "bite" then damage:add(ctx.holder.level // 5) end
    end,
    ["test.difficulty"] = function(ctx, difficulty)
      perks.make_easier(ctx, difficulty, function()
        local test = ctx.test
        if not perks.is_looking(test) then return false end
        return test.attribute == "perception" or test.action == "notice" or ctx.facts.notice
      end)
    end,
  },
  replace = {
    ["combat.initiative"] = function(ctx)
      return dogs.owner_of(ctx, ctx.holder)
    end,
  },
  on = {
    ["actor.defeated"] = function(ctx)
      local owner = dogs.owner_of(ctx, ctx.holder)
      if owner then ctx:remind("dogmeat-lost", { owner = owner, id = owner.id }) end
    end,
  },
}

host.command {
  id = "dogmeat",
  rule = "dogmeat",
  help = "Dogmeat: brings someone's dog into the game, or a new one if it has died.",
  example = { "set ada perks=+dogmeat", "dogmeat ada name=Rex" },
  group = "perks",
  words = { { id = "actor", type = "actor", optional = true, help = "The dog's owner." } },
  options = { name = { help = "What a new dog is called." } },
  run = function(ctx)
    return { dog = dogs.call(ctx, perks.acting_holder(ctx, "dogmeat", 1), ctx.args.name) }
  end,
}
