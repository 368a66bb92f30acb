help-heal = Restores HP.
