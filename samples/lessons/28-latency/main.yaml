Abilities:
  Smash:
    Icon: hammer
    MainActions:
      - PlayAnim: WindUp
      - Wait: 0.7
      - Damage: {Amount: 400, Type: PHYSICAL}
