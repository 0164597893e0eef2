Abilities:
  Bite:
    MainActions:
      - Damage: 50

Scenarios:
  A quick shot and a long one:
    Duration: 6.5
    Units:
      archer:
        Icon: bow-arrow
        Abilities: [Draw, Kick]
      ogre:
        Icon: bone
        Position: [6, 0]
      wolf:
        Icon: paw-print
        Position: [-2, 0]
        Abilities: [Bite]
    Script:
      - {At: 0.5, Cast: Draw, Target: ogre}
      - {At: 1, Release: Draw}
      - {At: 2, Cast: Draw, Target: ogre}
      - {At: 5, Release: Draw}
      - {At: 5.5, Every: 0.5, Until: 6, Unit: wolf, Cast: Bite}
    Expect:
      - {At: 1, That: $ogre.HP == 950}
      - {At: 3.9, That: $archer.isActive(Draw)}
      - {At: 4, That: $ogre.HP == 750}
      - {At: 5, That: $wolf.HP == 1000}
      - {At: 6, That: $wolf.HP == 970}
