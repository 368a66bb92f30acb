### A sheet on the screen.

help-show = Shows an actor's sheet and state.
state-rads = { $count } rads
state-injury = { $location } injured
state-treated = { $location } treated
state-cover = cover { $dice } CD
our-numbers = our own numbers
marked-hand-set = (hand-set)
melee-bonus-of = melee +{ $dice } CD
load-of = { $load }/{ $limit }
row-state = State
row-attributes = Attributes
row-skills = Skills
row-perks = Perks
row-reminder = Reminder
row-dr = DR
row-worn = Wears
row-arms = Arms
row-weapon = Weapon
row-inventory = Carries
row-notes = Notes
