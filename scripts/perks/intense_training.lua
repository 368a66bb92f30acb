host.perk {
  id = "intense_training",
  name = "Intense Training",
  summary = "Each rank raises one attribute by 1, up to 10.",
  ranks = 10,
  requires = { level = 2, step = 2 },
  kind = "automatic",
  grants = { attributes = 1 },
}
