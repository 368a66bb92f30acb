help-settings = Changes a constant of the rules.
help-rule = Switches a rule on or off.
