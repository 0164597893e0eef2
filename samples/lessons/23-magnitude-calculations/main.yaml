Calculations:
  Desperation:
    Parameters: [Most]
    Formula: $Most * (1 - $TARGET.HP / $TARGET.MAX_HP)

Effects:
  Fury:
    Icon: flame
    Duration: Infinite
    AddAttributes:
      ATK: Desperation(200)

  Grit:
    Icon: shield
    Duration: Infinite
    AddAttributes:
      ARMOR: Desperation(80)
