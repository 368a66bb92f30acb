### What the damage effects say.

name-breaking = Breaking
name-burst = Burst
name-persistent = Persistent
name-piercing = Piercing
name-radioactive = Radioactive
name-spread = Spread
name-stun = Stun
name-vicious = Vicious
name-shake_off = Shake Off

breaking-cover = { $actor }'s cover { $before } → { $after } CD
breaking-given-cover = { $actor }'s cover loses { $count } CD
breaking-dr = { $location } loses { $count } { $type } DR
burst-question =
    { $count ->
        [one] Burst: one more target nearby?
       *[other] Burst: up to { $count } more targets nearby?
    }
burst-no-ammo = no ammo left for { $actor }
persistent-starts =
    { $count ->
        [one] { $actor } takes { $type } damage again at the end of their next turn (shake_off ends it)
       *[other] { $actor } takes { $type } damage again at the end of their next { $count } turns (shake_off ends it)
    }
persistent-ends = over for { $actor }
persistent-shaken-off = { $actor } is rid of the { $type } damage
shake-off-nothing = { $actor } has no such Persistent damage to shake off.
stun-applied = { $actor } loses the next turn's normal actions
