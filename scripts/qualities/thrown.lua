-- Written "thrown (close)" or "thrown (medium)". Throwing is one of the base modes of attack, so the quality needs no
-- handler: it allows `mode=thrown`, and its brackets give the ideal range.

host.quality {
  id = "thrown",
  name = "Thrown",
  summary = "It can be thrown, with mode=thrown: AGI + Throwing, at the ideal range in its brackets.",
}
