host.quality {
  id = "parry",
  name = "Parry",
  summary = "Before a melee attack on its wielder is rolled, they can pay 1 AP for +1 Defense against it.",
}
