host.perk {
  id = "tag",
  name = "Tag!",
  summary = "One more skill becomes a tag skill, and gains 2 ranks.",
  ranks = 1,
  requires = { level = 5 },
  kind = "automatic",
  grants = { tags = 1 },
}
