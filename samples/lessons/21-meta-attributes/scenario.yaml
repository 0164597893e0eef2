Abilities:
  Sting:
    MainActions:
      - ApplyEffect: Poison

  Slash:
    MainActions:
      - ApplyEffect: Wound

Scenarios:
  Through the barrier:
    Duration: 5.5
    Units:
      rogue:
        Icon: eye
        Abilities: [Sting, Slash]
      mage:
        Icon: sparkles
        Position: [2, 0]
        Attributes: {BARRIER: 200}
        Abilities: [TakeDamage]
    Script:
      - {At: 0.5, Cast: Sting}
      - {At: 3.5, Cast: Slash}
      - {At: 4.5, Cast: Slash}
    Expect:
      - {At: 2.5, That: $mage.HP == 1000}
      - {At: 2.5, That: $mage.BARRIER == 120}
      - {At: 3.5, That: $mage.DAMAGE == 0}
      - {At: 3.5, That: $mage.HP == 970}
      - {At: 4.5, That: $mage.HP == 820}

  No barrier:
    Duration: 3
    Units:
      rogue: {Icon: eye, Abilities: [Sting]}
      mage:
        Icon: sparkles
        Position: [2, 0]
        Abilities: [TakeDamage]
    Script:
      - {At: 0.5, Cast: Sting}
    Expect:
      - {At: 2.5, That: $mage.HP == 920}
