-- Wounds and spending, when the system changes.
--
-- The 2d20 record is the go-between. A system that comes into play takes its wounds from the HP, unless those are as
-- it left them. One that goes out of play keeps its own record, and with `carry=yes` also passes what has changed
-- meanwhile on to HP and Luck. It uses the field `carried` of the system's state on each actor.
--
--   host.system { id = "x", on = carry.handlers { system = "x", harm = ..., set_harm = ... } }

---@class lib.carry
local carry = {}

---@class CarryRules
---@field system string
---@field harm fun(ctx: Context, actor: Actor): number, boolean? From 0 (unhurt) to 1 (down); then whether dead.
---@field set_harm fun(ctx: Context, actor: Actor, share: number, dead: boolean) Replaces their wounds. No dice.
---@field spent? fun(ctx: Context, actor: Actor): integer The points that they have spent, counted as Luck points.
---@field set_spent? fun(ctx: Context, actor: Actor, luck: integer) Replaces that count.

-- Harm is kept in whole thousandths, which survive saving exactly.
local WHOLE = 1000

---@param actor Actor
---@return { lost: integer, spent: integer, dead: boolean }
local function in_2d20(actor)
  return { lost = actor.max_hp - actor.hp, spent = actor.max_luck - actor.luck, dead = actor.life == "dead" }
end

---@param ctx Context
---@param actor Actor
---@param rules CarryRules
---@return { harm: integer, spent: integer, dead: boolean }
local function in_system(ctx, actor, rules)
  local share, dead = rules.harm(ctx, actor)
  local harm = math.floor(math.min(share, 1) * WHOLE + 0.5)
  return { harm = harm, spent = rules.spent and rules.spent(ctx, actor) or 0, dead = dead or false }
end

---@param ctx Context
---@param actor Actor
---@param rules CarryRules
---@return { seen: table, began: table }
local function marks(ctx, actor, rules)
  return ctx:state_of(actor, rules.system).carried
    or { seen = { lost = 0, spent = 0, dead = false }, began = { harm = 0, spent = 0, dead = false } }
end

---@param ctx Context
---@param actor Actor
---@param rules CarryRules
local function enter(ctx, actor, rules)
  local seen, now = marks(ctx, actor, rules).seen, in_2d20(actor)
  if now.lost ~= seen.lost or now.dead ~= seen.dead then
    rules.set_harm(ctx, actor, now.lost / math.max(1, actor.max_hp), now.dead)
  end
  if rules.set_spent and now.spent ~= seen.spent then rules.set_spent(ctx, actor, now.spent) end
  ctx:state_of(actor, rules.system).carried = { seen = now, began = in_system(ctx, actor, rules) }
end

---The HP that an actor has once a change in their harm is passed on. Only who is down here is down there.
---@param actor Actor
---@param began integer
---@param harm integer
---@return integer
local function hp_after(actor, began, harm)
  if harm == WHOLE then
    return 0
  elseif harm == 0 then
    return actor.max_hp
  end
  local lost = math.ceil(math.abs(harm - began) * actor.max_hp / WHOLE)
  return math.max(1, math.min(actor.max_hp, actor.hp + (harm > began and -lost or lost)))
end

---@param ctx Context
---@param actor Actor
---@param rules CarryRules
---@param wanted boolean
---@return boolean changed Whether there was anything to carry.
local function leave(ctx, actor, rules, wanted)
  local began, now = marks(ctx, actor, rules).began, in_system(ctx, actor, rules)
  local hurt, spent = now.harm ~= began.harm or now.dead ~= began.dead, now.spent - began.spent
  if wanted and hurt then
    local before = actor.hp
    actor:set_hp(hp_after(actor, began.harm, now.harm), { dead = now.dead })
    ctx:say("carried-hp", { actor = actor, before = before, after = actor.hp })
  end
  if wanted and spent ~= 0 then
    local before = actor.luck
    actor:add_luck(-spent)
    ctx:say("carried-luck", { actor = actor, before = before, after = actor.luck })
  end
  if wanted then ctx:state_of(actor, rules.system).carried = { seen = in_2d20(actor), began = now } end
  return hurt or spent ~= 0
end

---A system's `on` section. Add handlers of your own to it if you need more.
---@param rules CarryRules
---@return table<string, function>
function carry.handlers(rules)
  return {
    ["system.enter"] = function(ctx)
      for _, actor in ipairs(ctx.actors) do
        enter(ctx, actor, rules)
      end
    end,
    ["system.leave"] = function(ctx)
      local changed = {}
      for _, actor in ipairs(ctx.actors) do
        if leave(ctx, actor, rules, ctx.carry) then changed[#changed + 1] = actor end
      end
      if #changed > 0 and not ctx.carry then
        ctx:say("carried-nothing", { actors = changed, system = rules.system, to = ctx.to })
      end
    end,
  }
end

return carry
