local perks = require("lib.perks")
local test_options = require("lib.perks.test_options")

---@param holder Actor
---@param other Actor
---@return boolean
local function can_be_swayed(holder, other)
  if other.category == "mighty" or other.category == "legendary" then return false end
  return other.kind == "creature" and perks.is_animal(other) and perks.is_enemy(holder, other)
end

host.perk {
  id = "animal_friend",
  name = "Animal Friend",
  summary = "Animals attack you only on an Effect from 1 CD. Rank 2: you can befriend one.",
  ranks = 2,
  requires = { charisma = 6, level = 1, step = 5 },
  kind = "automatic",
  state = { friends = {} },
  on = {
    ["turn.start"] = function(ctx)
      if ctx.rank < 2 then return end
      for _, other in ipairs(ctx.actors) do
        if can_be_swayed(ctx.holder, other) and not perks.is_out(other) then
          return ctx:hint("animal-friend-action", { target = other.id })
        end
      end
    end,
  },
  as_target = {
    on = {
      ["attack.declared"] = function(ctx)
        local animal, holder = ctx.actor, ctx.holder
        if ctx.attack.action ~= "attack" or not can_be_swayed(holder, animal) then return end
        if ctx:state_of(animal, "deterred")[holder.id] then
          return ctx:refuse("animal-friend-again", { animal = animal, actor = holder })
        end
        local die = ctx:roll_cd(1)
        if die.effects > 0 then return ctx:note("animal-friend-attacks", { die = die, animal = animal }) end
        ctx.attack:cancel()
        if ctx.in_combat then animal:gain("deterred", { lasts = "turn" })[holder.id] = true end
        ctx:note("animal-friend-deters", { die = die, animal = animal, actor = holder })
      end,
      ["attack.done"] = function(ctx)
        for _, friend in ipairs(ctx.actors) do
          if ctx.state.friends[friend.id] and friend.side == ctx.holder.side and friend.life == "up" then
            ctx:note("animal-friend-defends", { animal = friend, target = ctx.actor })
          end
        end
      end,
    },
  },
}

host.condition { id = "deterred", name = "Deterred", summary = "Will not attack a friend of animals this turn." }

host.command {
  id = "befriend",
  rule = "animal_friend",
  help = "Animal Friend 2: a major action to bring an animal to your side. set NAME side=foes ends it.",
  example = { "set ada perks=+animal_friend2", "befriend ada mole_rat" },
  group = "perks",
  words = perks.ACTOR_AND_TARGET,
  options = test_options,
  run = function(ctx)
    local actor, animal = perks.acting_holder(ctx, "animal_friend", 2), ctx.args.target
    if not can_be_swayed(actor, animal) then ctx:refuse("animal-friend-unfit", { animal = animal }) end
    local outcome = perks.major_test(ctx, actor, {
      id = "befriend",
      skill = "charisma+survival",
      complications = ctx.args.complications,
      luck = ctx.args.luck,
    })
    if outcome.passed then
      ctx:run("set", animal, { side = actor.side, quiet = true })
      ctx:state_of(actor).friends[animal.id] = true
      ctx:note("animal-friend-won", { animal = animal, actor = actor })
    end
    return outcome
  end,
}
