Cues:
  Twang: {Icon: music}

Abilities:
  Shoot:
    Icon: bow-arrow
    Cost: {MANA: 10}
    Cooldown: 0.5
    Buffer: 0.2
    MainActions:
      - PlayCue: Twang
      - Damage: 100
