-- Facts that the base rules, or several perks, ask about. A fact that only one perk needs is in that perk's file.

host.fact { id = "sight", help = "The test relies on sight. Attacks do, unless you say sight=no." }
host.fact { id = "pickpocket", help = "The test is to take something from someone, or to plant it on them." }
host.fact { id = "survives", help = "An NPC that this attack brings to 0 HP is not killed." }
