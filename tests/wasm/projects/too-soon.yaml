Abilities:
  Bolt: {Cooldown: 5, MainActions: [{Damage: 10}]}
Scenarios:
  Twice:
    Units: {mage: {Abilities: [Bolt]}, wolf: {}}
    Script: [{At: 0, Cast: Bolt}, {At: 1, Cast: Bolt}]
    Expect: [{That: $wolf.HP == 980}]
