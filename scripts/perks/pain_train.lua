local perks = require("lib.perks")
local test_options = require("lib.perks.test_options")

---@param actor Actor
---@return boolean
local function is_heavy(actor)
  return actor:is("super_mutant") or actor:wears("power_armour")
end

host.perk {
  id = "pain_train",
  name = "Pain Train",
  summary = "In power armour or as a super mutant, charge to hit and knock down. Rank 2: +1 CD and Stun.",
  ranks = 2,
  requires = { strength = 9, endurance = 7, level = 1, step = 5 },
  kind = "choice",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      -- The charge ends within Reach, but is no harder for it than a melee attack would be.
      if ctx.test.action == "charge" and difficulty:part("within_reach") > 0 then difficulty:cancel("within_reach") end
    end,
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.action == "charge" and ctx.rank >= 2 then dice:add(1) end
    end,
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.action == "charge" and ctx.rank >= 2 then effects:add("stun") end
    end,
  },
  on = {
    ["turn.start"] = function(ctx)
      if is_heavy(ctx.holder) and ctx.holder.can_sprint then ctx:hint("pain-train-action") end
    end,
  },
}

host.command {
  id = "charge",
  rule = "pain_train",
  help = "Pain Train: a major action to move up to an enemy, hit them and knock them prone.",
  example = { "set brick perks=+pain_train keywords=+super_mutant", "charge brick scav_1" },
  group = "perks",
  words = perks.ACTOR_AND_TARGET,
  options = {
    buy = perks.TEST_OPTIONS.buy,
    successes = perks.TEST_OPTIONS.successes,
    complications = test_options.complications,
    luck = test_options.luck,
    ap = { type = "integer", min = 0, max = 1000, default = 0, help = "Damage dice to buy with AP." },
    sturdy = { type = "flag", help = "The target is too large or sturdy to be knocked down." },
  },
  run = function(ctx)
    local actor, target = perks.acting_holder(ctx, "pain_train", 1), ctx.args.target
    if not is_heavy(actor) then ctx:refuse("pain-train-too-light", { actor = actor }) end
    if not actor.can_sprint then ctx:refuse("pain-train-no-sprint", { actor = actor }) end
    if perks.is_far(actor, target) then ctx:refuse("perk-too-far", { actor = actor, target = target }) end

    local outcome = perks.major_test(ctx, actor, {
      id = "charge",
      skill = "strength+athletics",
      movement = true,
      complications = ctx.args.complications,
      luck = ctx.args.luck,
    })
    outcome.dealt, outcome.damage_dice = 0, 0
    if outcome.passed then
      local fists = actor.weapon.skill == "unarmed" and actor.weapon.id or "unarmed_strike"
      local blow = ctx:strike { attacker = actor, target = target, action = "charge", weapon = fists, ap = ctx.args.ap }
      outcome.dealt, outcome.damage_dice = blow.dealt, blow.dice
      if not ctx.args.sturdy then
        target:knock_down()
        ctx:note("pain-train-prone", { target = target })
      end
    end
    outcome.hp = target.hp
    return outcome
  end,
}
