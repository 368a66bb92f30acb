## The examples of commands whose examples name a perk, which the core never does.

examples-help-set =
    set ada hp=-2 luck=3 sneak=4
    set scav_1 cover=2 prone=yes dr_head=3
    set brick perks=+toughness untracked=ammo
examples-help-level =
    level moss skill=sneak perk=gunslinger
    level juno +random
examples-help-perk =
    perk moss toughness +force
    perk ada "Steady Nerves" note="Ignores fear once a scene" +force
examples-help-rule = rule gunslinger off
examples-help-copy = copy gunslinger
examples-help-compare =
    compare attack ada scav_1 rule=gunslinger
    compare attack ada scav_1 vs at=head
    compare attack ada scav_1 after="aim ada" use=aim
    compare test tn=12 d=2 vs test 3D+2 d=15 system=d6
examples-help-simulate =
    simulate runs=50
    simulate toll_bridge runs=50 rule=gunslinger
    simulate run=7
