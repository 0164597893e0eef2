UnitVariables:
  Thrown: 0

Abilities:
  Bomb:
    Icon: bomb
    Instancing: PerExecution
    Variables: {Power: 0}
    MainActions:
      - SetVariable:
          Name: Thrown
          Value: $Thrown + 1
      - SetVariable:
          Name: Power
          Value: 100 * $Thrown
      - Wait: 2
      - Damage: $Power
