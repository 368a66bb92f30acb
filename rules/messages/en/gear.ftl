### What characters carry, find, steal and trade.

kilograms = { $weight } kg
weight-wanted = "{ $given }" is not a weight. Give it in kg, such as 2.5.
name-carried = carried
hook-actor-carry_weight = carry weight in grams
hook-actor-load = load in grams
hook-find-dice = extra CD found
hook-trade-price = price
