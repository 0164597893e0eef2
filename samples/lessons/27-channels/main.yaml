Effects:
  Sword:
    Duration: Infinite
    Modifiers:
      - Attribute: ATK
        Operation: AddBase
        Magnitude: 20

  Talent:
    Duration: Infinite
    Modifiers:
      - Attribute: ATK
        Operation: MultiplyAdditive
        Magnitude: 1.5

  Song:
    Icon: music
    Duration: Infinite
    Modifiers:
      - Attribute: ATK
        Operation: MultiplyAdditive
        Magnitude: 1.25
        Channel: 1

  Oil:
    Icon: droplet
    Duration: Infinite
    Modifiers:
      - Attribute: ATK
        Operation: AddFinal
        Magnitude: 10
        Channel: 1
