help-odds = Gives the odds of a command, and changes nothing.
odds-too-big = These odds are too much work to give exactly.
