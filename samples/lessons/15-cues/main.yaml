Cues:
  Glow: {Text: Glow, Look: Sparkle, Color: gold}
  Shatter: {Text: Shatter, Look: Frost, Color: skyblue}

Effects:
  Barrier:
    Icon: shield
    Duration: 3
    Shield: 150
    CueDurational: Glow
    CueOnRemove: Shatter

Abilities:
  Protect:
    Targeting: Self
    MainActions:
      - ApplyEffect: Barrier
