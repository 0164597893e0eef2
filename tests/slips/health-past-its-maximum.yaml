# Health that is written alone raises its maximum.
Scenarios:
  Meant:
    Duration: 1
    Units: {boss: {Attributes: {HP: 3000}}}
    Expect: [That: $boss.HP == 3000]
