local perks = require("lib.perks")
local persistent = require("lib.effects.persistent")
local test_options = require("lib.perks.test_options")

local CONDITION = persistent.CONDITION
local DAMAGE_TYPES = { "physical", "energy", "radiation", "poison" }

---Outside a combat nobody counts turns, so it is over by the time that the clock or the story moves on.
---@param ctx Context.TimePassed|Context.SceneEnd
local function lapse(ctx)
  if ctx.in_combat then return end
  ctx.holder:lose(CONDITION)
  if not perks.is_out(ctx.holder) then ctx:note("persistent-ends", { actor = ctx.holder }) end
end

host.effect {
  id = "persistent",
  name = "Persistent",
  summary = "The weapon's damage strikes again at the end of the target's turn, one turn for each Effect.",
  on = {
    ["target.struck"] = function(ctx)
      persistent.start(ctx, ctx.variant and ctx:pick(ctx.variant, "damage_type", DAMAGE_TYPES) or ctx.hit.type)
    end,
  },
}

host.condition {
  id = CONDITION,
  name = "Persistent damage",
  summary = "Takes damage at the end of each turn, until it runs out or shake_off ends it.",
  state = { lingering = {} },
  on = {
    ["time.passed"] = lapse,
    ["scene.end"] = lapse,
    ["turn.end"] = function(ctx)
      local due, remaining = {}, {}
      for _, lingering in ipairs(ctx.state.lingering) do
        if not lingering.waiting then
          lingering.turns = lingering.turns - 1
          table.insert(due, lingering)
        end
        lingering.waiting = false
        if lingering.turns > 0 then table.insert(remaining, lingering) end
      end
      ctx.state.lingering = remaining
      local is_over = #remaining == 0

      for _, lingering in ipairs(due) do
        ctx:deal {
          target = ctx.holder,
          source = "persistent",
          dice = lingering.dice,
          amount = lingering.amount,
          type = lingering.type,
          location = lingering.location,
          effects = lingering.effects,
        }
        if perks.is_out(ctx.holder) then return ctx.holder:lose(CONDITION) end
      end
      if is_over then
        ctx.holder:lose(CONDITION)
        ctx:note("persistent-ends", { actor = ctx.holder })
      end
    end,
  },
}

host.command {
  id = "shake_off",
  help = "A major action and a test to end Persistent damage early.",
  example = { "damage ada 1 fx=2 effects=persistent", "shake_off ada agi+athletics" },
  group = "fight",
  words = {
    { id = "actor", type = "actor", optional = true, help = "Who tries; by default, whoever's turn it is." },
    { id = "skill", type = "text", optional = true, help = "The skill or pair to test; Survival by default." },
  },
  options = {
    type = { choices = DAMAGE_TYPES, help = "Which damage to end; by default, the oldest." },
    buy = { type = "integer", min = 0, default = 0, help = "Bonus d20s to buy." },
    successes = { type = "integer", min = 0, help = "The successes that the player rolled." },
    complications = test_options.complications,
    luck = test_options.luck,
  },
  run = function(ctx)
    local actor = ctx.args.actor or ctx.turn
    if not actor then return ctx:fail("nobodys-turn") end
    local all = ctx:state_of(actor, CONDITION).lingering
    local index = persistent.find(all, ctx.args.type)
    if not index then return ctx:fail("shake-off-nothing", { actor = actor }) end
    local damage_type, difficulty = all[index].type, all[index].difficulty

    local outcome = ctx:run_test {
      actor = actor,
      action = "shake_off",
      extra_action = actor:act("shake_off", { major = true }),
      skill = ctx.args.skill or "survival",
      difficulty = difficulty,
      buy = ctx.args.buy,
      successes = ctx.args.successes,
      complications = ctx.args.complications,
      luck = ctx.args.luck,
    }
    if outcome.passed then
      local left = ctx:state_of(actor, CONDITION).lingering
      table.remove(left, index)
      if #left == 0 then actor:lose(CONDITION) end
      ctx:say("persistent-shaken-off", { actor = actor, type = host.name(damage_type) })
    end
    return outcome
  end,
}
