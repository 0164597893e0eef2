# The knight dives in and hardens those near him.
Presets:
  Knight:
    Icon: shield
    Team: Blue
    Attributes: {MAX_HP: 1200, ATK: 80}
    Effects: [Banner]
    Abilities: [Charge, Slash]
    # He casts the first of these that he can.
    Rotation: [Charge, Slash]

Abilities:
  Charge:
    Color: gold
    Icon: chevrons-right
    Range: 10
    Cooldown: 7
    MainActions:
      - Move:
          Toward: $TARGET
          Distance: $SELF.distance($TARGET) - 3.2
          Speed: 16
      - Damage: {Amount: 90, Type: PHYSICAL}
      - ApplyEffect: Stunned
      - WaitRecoverTime

  Slash:
    Color: steelblue
    Icon: sword
    AssetTags: Attack
    Range: 3.2
    MainActions:
      - WaitCastPoint
      - Strike
      - Wait: 0.7

Effects:
  Stunned: {Extends: Stun, Duration: ChargeStun()}

  Banner:
    Color: dodgerblue
    Icon: flag
    Duration: Infinite
    Aura: {Radius: 3, Team: $ALLY, Effect: Rallied}

  Rallied:
    Color: dodgerblue
    Icon: chevrons-up
    Duration: Infinite
    AddAttributes: {ARMOR: 25}
