Effects:
  Drain:
    OnExecute:
      - SetVariable:
          Name: Harm
          Value: max(0, 2 * $SOURCE.ATK - $TARGET.ARMOR)
      - ModifyAttribute:
          Attribute: HP
          Magnitude: -$Harm
      - ModifyAttribute:
          Target: $SOURCE
          Attribute: HP
          Magnitude: $Harm / 2

Abilities:
  Bite:
    Icon: droplet
    MainActions:
      - ApplyEffect: Drain
