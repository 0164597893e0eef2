# The comma makes two numbers.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {}}
    Script: [Actions: [Damage: "min(1,000, 5 * $ATK)"]]
    Expect: [That: $wolf.HP == 500]
