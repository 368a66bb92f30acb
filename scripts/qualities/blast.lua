host.quality {
  id = "blast",
  name = "Blast",
  summary = "Strikes everyone in the target's zone, at difficulty 2 plus range. A miss still deals half its CD.",
}
