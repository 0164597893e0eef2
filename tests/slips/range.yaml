# 50-80 subtracts.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {}}
    Script: [Actions: [Damage: 50-80]]
    Expect: [That: [$wolf.HP <= 950, $wolf.HP >= 920]]
