Abilities:
  Draw:
    Icon: bow-arrow
    MainActions:
      - WaitEvent:
          Event: Event.Input.Released
          Timeout: 2
      - Damage: 100 * $ELAPSED

  Kick:
    Icon: footprints
    ActivatedBy: Event.Damage.Taken
    Cooldown: 3
    MainActions:
      - Damage: 30
