host.quality {
  id = "mine",
  name = "Mine",
  summary = "Once primed, it is a trap for whoever comes within Reach; with Blast, for their whole zone. See prime.",
  settings = {
    mine_difficulty = { default = 2, min = 0, max = 10, help = "The difficulty of dodging a primed mine." },
  },
}

---The mine that the GM names, or else the first that the actor has.
---@param ctx CommandContext
---@param actor Actor
---@return Weapon?
local function chosen_mine(ctx, actor)
  local ids, mines = {}, {}
  for _, weapon in ipairs(actor.weapons) do
    -- One that is on the sheet and not in the inventory is not counted.
    if weapon:has("mine") and actor.inventory[weapon.id] ~= 0 then
      table.insert(ids, weapon.id)
      mines[weapon.id] = weapon
    end
  end
  if #ids == 0 then return nil end
  return mines[ctx.args.with and ctx:pick(ctx.args.with, "weapon", ids) or ids[1]]
end

host.command {
  id = "prime",
  system = "2d20",
  rule = "mine",
  help = "A major action: lays a mine in the actor's zone, as a trap.",
  example = { "zones road", "place brick road", "weapon brick mine damage=6 qualities=mine,blast", "prime brick" },
  group = "fight",
  words = {
    { id = "actor", type = "actor", optional = true, help = "Who lays it; by default, whoever's turn it is." },
  },
  options = {
    with = { type = "text", help = "Which mine; by default their first." },
    near = { type = "actor", help = "Who or what it lies beside. Without this, entering the zone sets it off." },
  },
  run = function(ctx)
    local actor = ctx.args.actor or ctx.turn
    if not actor then return ctx:fail("nobodys-turn") end
    local mine, zone = chosen_mine(ctx, actor), (ctx.args.near or actor).zone
    if not mine then return ctx:fail("prime-no-mine", { actor = actor }) end
    if not zone then return ctx:fail("prime-no-zone", { actor = (ctx.args.near or actor).id }) end

    actor:act("prime", { major = true })
    actor:give(mine.id, -1)
    zone:set_trap {
      id = mine.id,
      by = actor,
      near = ctx.args.near,
      trigger = ctx.args.near and "reach" or "enter",
      dodge = ctx:setting("mine_difficulty"),
      dice = mine.damage,
      type = mine.type,
      effects = mine.effects,
      whole_zone = mine:has("blast"),
    }
    ctx:say("prime-done", { actor = actor, mine = mine, zone = zone })
    return { mine = mine.id, zone = zone.id }
  end,
}
