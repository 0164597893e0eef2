Abilities:
  Bolt:
    Icon: zap
    NetExecutionPolicy: LocalPredicted
    Cost: {MANA: 30}
    Cooldown: 1
    MainActions:
      - Damage: 100

  Doom:
    Icon: skull
    NetExecutionPolicy: ServerOnly
    Cost: {MANA: 50}
    MainActions:
      - Damage: 400
