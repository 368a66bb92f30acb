host.quality {
  id = "mine",
  name = "Mine",
  summary = "Once primed, it is a trap for whoever comes within Reach; with Blast, for their whole zone.",
}
