host.fact { id = "smell", help = "The test relies on smell." }

local CARRY_WEIGHT = 75000
local PINCER_LIFTS = 20000
local NEEDS_A_PINCER = { lockpick = true, repair = true, throwing = true, unarmed = true }

---How many of a robot's arms have an attachment, and how many of those work.
---@param robot Actor
---@param attachment string
---@return integer fitted
---@return integer working
local function count_arms(robot, attachment)
  local injured = {}
  for _, injury in ipairs(robot.injuries) do
    if not injury.treated then injured[injury.location] = true end
  end
  local fitted, working = 0, 0
  for number, arm in ipairs(robot.arms) do
    if arm == attachment then
      fitted = fitted + 1
      if not injured["arm_" .. number] then working = working + 1 end
    end
  end
  return fitted, working
end

---A sheet that lists no arms leaves them to the player.
---@param robot Actor
---@return boolean
local function can_handle_things(robot)
  local _, working = count_arms(robot, "pincer")
  return working > 0 or #robot.arms == 0
end

host.origin {
  id = "mister_handy",
  name = "Mister Handy",
  summary = "A hovering robot with three arms and keen sensors; mends only by repair.",
  body_plan = "mister_handy",
  keywords = { "robot", "immune_radiation", "immune_poison" },
  packs = "mister_handy",
  state = { lifted = {} },
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.attack or ctx.test.attribute ~= "perception" then return end
      if ctx.facts.sight or ctx.facts.smell then difficulty:add(-1) end
    end,
    ["actor.carry_weight"] = function(_, grams)
      if grams:part("hand_set") == 0 then grams:set(CARRY_WEIGHT + grams:part("armour")) end
    end,
    ["actor.load"] = function(ctx, grams)
      for _, item in ipairs(ctx.state.lifted) do
        if ctx.holder:count(item) > 0 then grams:add(-ctx.holder:item(item).weight) end
      end
    end,
    ["move.ap"] = function(_, ap)
      ap:set(0)
    end,
  },
  on = {
    ["actor.created"] = function(ctx)
      if not can_handle_things(ctx.holder) then ctx:note("no-pincer") end
    end,
    ["action.declared"] = function(ctx)
      if ctx.action.id == "interact" and not can_handle_things(ctx.holder) then ctx:refuse("no-pincer") end
    end,
    ["attack.declared"] = function(ctx)
      local fitted, working = count_arms(ctx.holder, ctx.weapon.id)
      if fitted > 0 and working == 0 then ctx:refuse("arm-disabled", { arm = ctx.weapon }) end
      if fitted == 0 and not can_handle_things(ctx.holder) and not ctx.weapon:has("built_in") then
        ctx:refuse("no-pincer")
      end
    end,
    ["test.declared"] = function(ctx)
      if ctx.attack or not NEEDS_A_PINCER[ctx.test.skill or ""] then return end
      if not can_handle_things(ctx.holder) then ctx:refuse("no-pincer") end
    end,
  },
}

host.command {
  id = "lift",
  rule = "mister_handy",
  help = "Says what a Mister Handy holds: an item of up to 20 kg in each pincer, left out of its load.",
  example = { "create Cog origin=mister_handy pack=mister_farmhand +random", "lift cog fertilizer" },
  group = "gear",
  words = { { id = "actor", type = "actor" }, { id = "items", type = "list", optional = true } },
  run = function(ctx)
    local robot, carried, lifted, names = ctx.args.actor, {}, {}, {}
    for id, count in pairs(robot.inventory) do
      if count > 0 then table.insert(carried, id) end
    end
    for _, word in ipairs(ctx.args.items or {}) do
      local id = ctx:pick(word, "item", carried)
      if robot:item(id).weight > PINCER_LIFTS then ctx:refuse("too-heavy-to-lift", { item = host.name(id) }) end
      table.insert(lifted, id)
      table.insert(names, host.name(id))
    end
    local _, pincers = count_arms(robot, "pincer")
    if #lifted > pincers then ctx:refuse("too-few-pincers", { actor = robot, count = pincers }) end
    ctx:state_of(robot).lifted = lifted
    ctx:say("lifts", { actor = robot, count = #lifted, items = names })
    return { load = robot.load / 1000 }
  end,
}
