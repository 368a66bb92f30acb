host.origin {
  id = "survivor",
  name = "Survivor",
  summary = "Two traits, or one trait and one more perk.",
  packs = "wastelander",
  traits = 2,
}
