local function lazy(module, name)
  return function(ctx, id)
    return require("lib.packs.scavenging." .. module)[name](ctx, id)
  end
end

host.hook {
  id = "encounter.sites",
  kind = "event",
  fields = { entry = "table" },
  help = "An encounter file lists a site. Any event `encounter.KEY` that has an `entry` adds a section to those files.",
}

host.rule {
  id = "sites",
  name = "Sites",
  summary = "`site` makes a place to search, and `scavenge` puts its finds in the loot.",
  settings = {
    site_degree_dice = { default = false, help = "Whether a site's difficulty adds as many CD to its level." },
    site_luck_shift = { default = false, help = "Whether a Luck point can move a roll for a find, with `shift=`." },
  },
  on = { ["encounter.sites"] = lazy("sites", "from_file") },
}

host.command {
  id = "site",
  rule = "sites",
  system = "2d20",
  group = "wasteland",
  help = "Makes, changes or shows a place to search. Alone, it lists them.",
  example = { "site pharmacy scale=small", "site Old Depot degree=mostly obstacle=lock:2 holds=caps:2d20", "site" },
  words = { { id = "name", type = "rest", optional = true } },
  options = {
    scale = { choices = { "tiny", "small", "average", "large" }, help = "A locker, a room, a house or many floors." },
    degree = { choices = { "untouched", "partly", "mostly", "heavily" }, help = "How far it is already searched." },
    category = { help = "What it was, such as `medical`; or its shares, as in `food:3,junk:2,chem:1`." },
    finds = { help = "The least and the most finds of each kind, as in `food:2-6,chem:1`." },
    level = { type = "integer", min = 1, max = 1000, help = "By default, it is rolled from the party's." },
    holds = { help = "What a pass finds besides, as in `caps:2d20,stimpak`." },
    tables = { help = "Its own tables, as in `food:my_pantry`." },
    obstacle = { help = "`lock`, `terminal`, `collapse` or `climb`, with its difficulty: `lock:2`." },
    hazard = { help = "A damage type: 1 CD every 10 minutes, or every minute with `radiation:1`." },
    trap = { help = "The CD, or the weapon, that a failure or a complication sets off." },
    inhabited = { type = "flag", help = "Something lives there, which may raise its level." },
    reset = { type = "flag", help = "Lets it be searched again." },
    remove = { type = "flag", help = "Forgets it." },
  },
  complete = lazy("sites", "complete"),
  run = lazy("sites", "run"),
}

host.command {
  id = "scavenge",
  rule = "sites",
  system = "2d20",
  group = "wasteland",
  help = "Searches a site with PER + Survival, and puts the finds in the loot.",
  example = { "site pharmacy scale=small", "scavenge ada,moss pharmacy spend=chem:2,luck" },
  words = {
    { id = "who", type = "actors", help = "With several it is a group test, which the first leads." },
    { id = "site", type = "rest", optional = true, help = "Which; by default, the only one left to search." },
  },
  options = {
    spend = { help = "AP on finds (`chem:2`, `all`); Luck on more junk (`luck`) or on an item (`luck:stimpak`)." },
    shift = { help = "With site_luck_shift, Luck moves a roll for a find, as in `chem:2`." },
    buy = { type = "integer", min = 0, help = "Bonus d20s to buy." },
    successes = { type = "integer", min = 0, help = "The successes that the players rolled." },
    complications = { type = "integer", min = 0, help = "The complications that they rolled." },
    opened = { type = "flag", help = "Its obstacle needs no test: they have the key, or have passed it." },
    quick = { type = "flag", help = "Spends 2 AP to halve the time that its obstacle takes." },
    disarm = { type = "flag", help = "Tries to disarm its trap first." },
  },
  complete = lazy("sites", "complete"),
  run = lazy("search", "run"),
}
