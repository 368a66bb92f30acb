host.hook {
  id = "workbench.passed",
  kind = "event",
  fields = { actor = "Actor", work = "string", item = "string" },
  help = "The actor has passed the test of some `work` on an item: fit, craft or overhaul. Its time is yet to pass.",
}

host.rule {
  id = "workbench",
  name = "Workbench",
  summary = "Fitting mods, crafting, repairing gear and reading magazines.",
  settings = {
    workbench_moves_clock = { default = true, help = "Whether fitting, crafting and repairs move the clock on." },
  },
  offers = {
    {
      id = "work_fast",
      text = "halve the time",
      at = "workbench.passed",
      cost = { ap = 2 },
    },
  },
}

local OWNER = { id = "actor", type = "actor", help = "Whose it is." }
local ITEM = { id = "item", help = "The weapon, armour or other item." }
local BY = { type = "actor", help = "Who does the work, if someone else." }
local BENCH = { type = "list", help = "The benches at hand from now on; or all, or none." }

---@param options table<string, Option>
---@return table<string, Option>
local function with_test(options)
  for id, option in pairs(require("lib.perks.test_options")) do
    options[id] = option
  end
  options.assist = { type = "actors", help = "Who assists." }
  return options
end

---@param module string The one whose function of the command's name runs it.
---@param definition table
local function command(module, definition)
  definition.rule, definition.system, definition.group = "workbench", "2d20", "wasteland"
  definition.run = function(ctx)
    return require("lib.packs.workbench." .. module)[definition.id](ctx)
  end
  definition.complete = function(ctx, id)
    return require("lib.packs.workbench.words")(ctx, id)
  end
  host.command(definition)
end

command("fitting", {
  id = "fit",
  help = "Fits mods to an item, pieces and a core to a frame, or a module to a robot. With no mod, lists them.",
  example = { "fit ada pistol", "give ada hardened", "fit ada pistol hardened", "fit ada pistol long barrel +new" },
  words = { OWNER, ITEM, { id = "mods", type = "rest", optional = true, help = "What to fit, with commas." } },
  options = with_test { by = BY, new = { type = "flag", help = "It comes fitted: no part, perk, test or time." } },
})

command("fitting", {
  id = "unfit",
  help = "Takes mods, pieces or a core off an item, or a module out of a robot. They are kept.",
  example = { "fit ada pistol hardened +new", "unfit ada pistol hardened" },
  words = { OWNER, ITEM, { id = "mods", type = "rest", optional = true, help = "What to take off, or all." } },
})

command("crafting", {
  id = "craft",
  help = "Makes something from a recipe. With none, lists what someone can make.",
  example = { "give ada common_scrap 4, uncommon_scrap 2", "craft ada", "craft ada stimpak", "craft ada +all" },
  words = {
    { id = "actor", type = "actor", optional = true, help = "Who makes it; to list, by default the party." },
    { id = "recipe", type = "rest", optional = true, help = "What they make." },
  },
  options = with_test { bench = BENCH, all = { type = "flag", help = "Lists every recipe, with what is lacking." } },
})

command("repairs", {
  id = "spoil",
  help = "Breaks an item, wears a weapon down, or drains a fusion core.",
  example = { "spoil ada pistol wear=1", "spoil ada pistol" },
  words = { OWNER, { id = "item", type = "rest", help = ITEM.help } },
  options = { wear = { type = "integer", min = 1, max = 1000, help = "The CD, a piece's HP or the charges lost." } },
})

command("repairs", {
  id = "overhaul",
  help = "Repairs an item that is broken or worn, or a piece of power armour.",
  example = { "spoil ada pistol", "give ada common_scrap", "overhaul ada pistol by=juno" },
  words = { OWNER, { id = "item", type = "rest", help = ITEM.help } },
  options = with_test {
    by = BY,
    bench = BENCH,
    spare = { type = "flag", help = "Strips a second one for the materials." },
    makeshift = { type = "flag", help = "Jury Rigging: uses no materials." },
    hours = { type = "integer", min = 1, max = 1000, help = "Hours of work on power armour, with no test." },
    kit = { type = "flag", help = "Uses a robot repair kit on power armour, with no test." },
  },
})

command("systems", {
  id = "activate",
  help = "Switches on a tool, a robot's module or a system of power armour that has a switch.",
  example = { "give brick shock_field", "activate brick shock_field", "activate brick +off" },
  words = { OWNER, { id = "system", type = "rest", optional = true, help = "Which, if they have several." } },
  options = { off = { type = "flag", help = "Switches it off." } },
})

command("magazines", {
  id = "study",
  help = "Reads a magazine, or learns a rare recipe. With neither, lists the bonuses that someone has from reading.",
  example = { "give ada trigger_time", "study ada trigger_time", "attack ada scav_1 use=magazine", "study ada" },
  words = {
    { id = "actor", type = "actor", help = "Who reads." },
    { id = "subject", type = "rest", optional = true, help = "The magazine or the recipe." },
  },
  options = {
    spend = { type = "flag", help = "Uses its bonus, where you apply that yourself." },
    rare = { type = "flag", help = "For 1 Luck it is a rare book: after an hour's reading it can be learned." },
    learn = { type = "flag", help = "Learns its bonus for good, at the level after using it." },
  },
})
