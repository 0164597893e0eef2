Effects:
  Guard:
    Icon: shield
    Duration: 0.6
    AddAttributes: {ARMOR: 300}

Abilities:
  Block:
    Icon: shield
    Targeting: Self
    MainActions:
      - ApplyEffect: Guard

Scenarios:
  Far: &duel
    Duration: 3
    Network: {Client: knight, Latency: 0.2}
    Units:
      knight:
        Icon: sword
        Abilities: [Block]
      ogre:
        Icon: bone
        Position: [2, 0]
        Abilities: [Smash]
    Script:
      - {At: 1, Unit: ogre, Cast: Smash}
      # He sees it, and takes 0.25 s.
      - {At: 1 + $LATENCY + 0.25, Cast: Block}
    Expect:
      - {At: 1.7, That: $knight.HP == 900}

  Near:
    <<: *duel
    Network: {Client: knight, Latency: 0.05}
