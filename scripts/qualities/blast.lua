local bystanders = require("lib.effects.bystanders")
local perks = require("lib.perks")

---Whom the blast catches besides its target: their zone or, with no zones, whoever the GM names.
---@param ctx Context.DamageDone|Context.AttackMissed
---@return Actor[]
local function others_caught(ctx)
  local near = ctx:option("blast") or ctx.target.zone and ctx.target.zone.actors
  if not near and ctx.heard then
    local question = host.text("blast-question", { target = ctx.target })
    near = ctx:ask { id = "blast", type = "actors", text = question, default = {}, among = bystanders.of_target }
  end
  local caught = {}
  for _, actor in ipairs(near or {}) do
    if actor ~= ctx.target and not perks.is_out(actor) then table.insert(caught, actor) end
  end
  return caught
end

host.quality {
  id = "blast",
  name = "Blast",
  summary = "Strikes everyone in the target's zone, at difficulty 2 plus range. A miss still deals half its CD.",
  before = { "burst" },
  settings = {
    blast_difficulty = { default = 2, min = 0, max = 10, help = "The difficulty of a Blast attack, before range." },
    blast_miss_percent = {
      default = 50,
      min = 0,
      max = 100,
      help = "The share of its CD that a Blast weapon deals on a miss, rounded down.",
    },
  },
  options = {
    blast = {
      type = "actors",
      commands = { "attack", "hit" },
      help = "Who else a Blast catches, in place of the zone.",
    },
  },
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      -- It is aimed at the ground, so nothing about the target counts.
      difficulty:add(ctx:setting("blast_difficulty") - difficulty:part("defense") - difficulty:part("prone"))
    end,
  },
  on = {
    ["attack.declared"] = function(ctx)
      if ctx.attack.called then ctx:refuse("blast-not-called") end
    end,
    ["damage.done"] = function(ctx)
      for _, actor in ipairs(others_caught(ctx)) do
        ctx.damage:add_target(actor, "blast")
      end
    end,
    ["attack.missed"] = function(ctx)
      local dice = ctx.weapon.damage * ctx:setting("blast_miss_percent") // 100
      if dice == 0 then return end
      local targets = others_caught(ctx)
      table.insert(targets, 1, ctx.target)
      ctx:deal {
        target = targets,
        by = ctx.actor,
        dice = dice,
        type = ctx.weapon.type,
        location = "random",
        cover = true,
      }
    end,
  },
}
