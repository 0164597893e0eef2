Effects:
  Daze:
    Icon: star
    Duration: 1
    GrantedTags: [State.Stunned]

Abilities:
  Roar:
    MainActions:
      - ApplyEffect: Daze

Scenarios:
  A bad line:
    Seed: 1
    Duration: 5
    Network:
      Client: archer
      Latency: 0.3
      Jitter: 0.2
    Units: &units
      archer:
        Icon: bow-arrow
        Abilities: [Shoot]
      ogre:
        Icon: bone
        Position: [5, 0]
        Abilities: [Roar]
    Script:
      - {At: 1, Cast: Shoot, Prediction: Confirmed}
      - {At: 1.5, Cast: Shoot, Prediction: Confirmed}
      - {At: 3.4, Unit: ogre, Cast: Roar}
      - {At: 3.5, Cast: Shoot, Prediction: Rejected}
    Expect:
      - That: $ogre.HP == 800

  # The first shot is as late as can be,
  # and the second is on time.
  The worst luck:
    Seed: 33
    Duration: 3
    Network: {Latency: 0.3, Jitter: 0.2}
    Units: *units
    Script:
      - {At: 1, Cast: Shoot}
      - {At: 1.5, Cast: Shoot}
    Expect:
      - That: $ogre.HP == 800

  Offline:
    Duration: 2
    Units: *units
    Script:
      - {At: 0.5, Cast: Shoot}
      - {At: 0.6, Cast: Shoot, Result: FailCooldown}
    Expect:
      - At: 0.5
        That: $archer.cooldown(Shoot) == 0.5
