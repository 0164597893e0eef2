# 20% is 0.2, and no share of $ATK.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {}}
    Script: [Actions: [Damage: $ATK + 20%]]
    Expect: [That: $wolf.HP == 880]
