AttributeSets:
  Vitals:
    BARRIER: {Base: 0, Min: 0}
    DAMAGE: 0

Effects:
  Wound:
    AddAttributes: {DAMAGE: 150}

  Poison:
    Icon: skull
    Color: green
    Duration: 2
    Period: 1
    AddAttributes: {DAMAGE: 40}

Abilities:
  TakeDamage:
    Passive: true
    Triggers:
      - Event: Event.Attribute.Changed.DAMAGE
        Actions:
          - ModifyAttribute:
              Attribute: HP
              Magnitude: -max(0, $DAMAGE - $BARRIER)
          - ModifyAttribute:
              Attribute: BARRIER
              Magnitude: -$DAMAGE
          - ModifyAttribute:
              Attribute: DAMAGE
              Operation: Override
              Magnitude: 0
