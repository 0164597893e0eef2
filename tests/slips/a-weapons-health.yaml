# A weapon's HP is not the unit's health.
AttributeSets: {Weapon: {HP: 50}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {}, wolf: {}}
    Script: [Actions: [Damage: 60]]
    Expect: [That: $wolf.alive]
