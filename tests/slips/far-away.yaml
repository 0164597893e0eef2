# No place is this far away.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {Position: [5000000000, 0]}}
    Expect: [That: $wolf.x == 5000000000]
