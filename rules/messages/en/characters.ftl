help-give = Adds to an inventory, or takes from it.
