host.perk {
  id = "skilled",
  name = "Skilled",
  summary = "Each rank gives two skill ranks, in one skill or in two.",
  ranks = 10,
  requires = { level = 3, step = 3 },
  kind = "automatic",
  grants = { skills = 2 },
}
