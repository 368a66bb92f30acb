-- How a rule tells the tactics of a 2d20 simulation what its holder does.

host.hook {
  id = "tactics.turn",
  kind = "step",
  fields = { actor = "Actor", target = "Actor", simulation = "Simulation" },
  help = "A simulated turn against `target`. Act with `ctx.simulation:try`; return true if that is the whole turn.",
}

host.hook {
  id = "tactics.offers",
  kind = "set",
  fields = { actor = "Actor", target = "Actor" },
  help = "The offers that a simulated attack takes, if they come up. Only an actor with a trait is asked.",
}
