### Ce que les personnages portent, trouvent, volent et échangent.

kilograms = { $weight } kg
weight-wanted = « { $given } » n'est pas un poids. Donnez-le en kg, par exemple 2,5.
name-carried = transporté
hook-actor-carry_weight = charge maximale en grammes
hook-actor-load = charge en grammes
hook-find-dice = DC trouvés en plus
hook-trade-price = prix
