# Three numbers between slashes go by level.
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {}}
    Script: [Actions: [Damage: 80/120/160]]
    Expect: [That: $wolf.HP == 920]
