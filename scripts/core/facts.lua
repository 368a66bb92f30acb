-- Facts that the base rules ask about.

host.fact { id = "sight", help = "The test relies on sight. Attacks do, unless you say sight=no." }
