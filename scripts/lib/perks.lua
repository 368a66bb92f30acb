-- The shapes and conditions that several perks share.

---@class PerkLibrary
local perks = {}

---The options of a command that makes a test with `perks.major_test`.
perks.TEST_OPTIONS = {
  buy = { type = "integer", min = 0, default = 0, help = "Bonus d20s to buy." },
  successes = { type = "integer", min = 0, help = "The successes that the player rolled." },
}

---The words of a command in which a perk's holder does something to someone.
perks.ACTOR_AND_TARGET = {
  { id = "actor", type = "actor", optional = true, help = "Who acts; by default, whoever's turn it is." },
  { id = "target", type = "actor", help = "Whom they act on." },
}

---The offer to re-roll one d20 of a test.
---@param id string Its name in `use=`.
---@param when fun(ctx: AnyContext): any
---@return Offer
function perks.reroll_d20(id, when)
  return {
    id = id,
    text = "re-roll a d20",
    at = "test.rolled",
    when = function(ctx)
      return ctx.test.can_improve and when(ctx)
    end,
    apply = function(ctx)
      ctx.test:reroll(1)
    end,
  }
end

---The offer to make a hit on an enemy critical, for a Luck point.
---@param id string Its name in `use=`.
---@param when? fun(ctx: AnyContext): any
---@return Offer
function perks.buy_critical(id, when)
  return {
    id = id,
    text = "make it a critical hit",
    at = "hit.dealt",
    cost = { luck = 1 },
    when = function(ctx)
      if not ctx.hit.can_be_critical or not perks.is_enemy(ctx.holder, ctx.target) then return false end
      -- An injury adds nothing to a foe who is about to be out of the fight.
      if ctx.target.hp == 0 and ctx.target.kind ~= "pc" and ctx:setting("npc_at_zero") == "defeated" then
        return false
      end
      return not when or when(ctx)
    end,
    apply = function(ctx)
      ctx.hit:make_critical()
    end,
  }
end

---The `on` table of a perk that only shows its summary when one of its activities comes up.
---@param activities table<string, boolean>
---@param skill? string A test of this skill may be for such an activity, and gets a hint.
---@return OnHandlers
function perks.reminder(activities, skill)
  return {
    ["activity.started"] = function(ctx)
      if activities[ctx.activity] then ctx:remind() end
    end,
    ["test.declared"] = function(ctx)
      if skill and ctx.test.action == "test" and ctx.test.skill == skill then ctx:hint() end
    end,
  }
end

---The extra combat dice of a lucky find.
---@param rank integer
---@return integer
function perks.find_dice(rank)
  local by_rank = { 3, 6, 10 }
  return by_rank[math.min(rank, #by_rank)]
end

---@param test Test
---@param attribute string
---@param skill string
---@return boolean
function perks.is_test(test, attribute, skill)
  return test.attribute == attribute and test.skill == skill
end

---Whether the GM says that the test has this purpose. The side that resists it does not share the purpose.
---@param ctx Context|AnyContext
---@param fact string
---@return boolean
function perks.is_for(ctx, fact)
  return not ctx.test.resisting and ctx.facts[fact]
end

---Whether a test could be one to notice somebody. A creature uses Mind for that.
---@param test Test
---@return boolean
function perks.is_looking(test)
  return test.action ~= "attack" and (test.attribute == "perception" or test.attribute == "mind")
end

---Takes 1 from a difficulty, if `when` holds. It is not asked where there is nothing to take, so it hints at no fact.
---@param ctx Context|AnyContext
---@param difficulty Number
---@param when fun(ctx: Context|AnyContext): any
function perks.make_easier(ctx, difficulty, when)
  if (ctx.test.opposed or difficulty:so_far() > 0) and when(ctx) then difficulty:add(-1) end
end

---@param actor Actor
---@param other Actor
---@return boolean
function perks.is_enemy(actor, other)
  return other.side ~= actor.side and other.kind ~= "object"
end

---@param actor Actor
---@return boolean
function perks.is_out(actor)
  return actor.life == "defeated" or actor.life == "dead" or actor.life == "broken"
end

---@param actor Actor
---@return boolean
function perks.is_animal(actor)
  return actor:is("mammal") or actor:is("lizard") or actor:is("insect")
end

---At `hit.landed`: whether the holder's attack has just killed an enemy. Any NPC at 0 HP counts, unless it `survives`.
---@param ctx Context|AnyContext
---@return boolean
function perks.is_kill(ctx)
  if not ctx.attack or not ctx.hit.felled or ctx:fact("survives") then return false end
  return ctx.target.kind ~= "pc" and perks.is_enemy(ctx.holder, ctx.target)
end

---Whether the zones put two actors further apart than Medium range. Without zones, the GM is the judge.
---@param actor Actor
---@param other Actor
---@return boolean
function perks.is_far(actor, other)
  local range = actor:range_to(other)
  return range == "long" or range == "extreme"
end

---Who acts in a perk's command; refuses if they lack the perk, or the rank.
---@param ctx CommandContext
---@param perk string
---@param rank integer
---@return Actor
function perks.acting_holder(ctx, perk, rank)
  local actor = ctx.args.actor or ctx.turn
  if not actor then ctx:fail("nobodys-turn") end
  ---@cast actor Actor
  if actor:rank(perk) < rank then ctx:refuse("perk-rank-needed", { actor = actor, rank = rank }) end
  return actor
end

---A perk's own major action on the command's target: a test of difficulty 2.
---@param ctx CommandContext
---@param actor Actor
---@param action { id: string, skill: string, movement?: boolean, complications?: integer, luck?: integer }
---@return table outcome
function perks.major_test(ctx, actor, action)
  local target = ctx.args.target
  if actor == target then ctx:fail("perk-own-target", { actor = actor }) end
  local is_extra = actor:act(action.id, { major = true, movement = action.movement, target = target })
  if action.movement then actor:move_to(target) end
  return ctx:run_test {
    actor = actor,
    target = target,
    action = action.id,
    extra_action = is_extra,
    skill = action.skill,
    difficulty = 2,
    buy = ctx.args.buy,
    successes = ctx.args.successes,
    complications = action.complications,
    luck = action.luck,
  }
end

return perks
