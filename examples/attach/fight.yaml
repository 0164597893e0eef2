Effects:
  Burning:
    Duration: 3
    Period: 1
    OnPeriod:
      - Damage: 30

Abilities:
  Firebolt:
    Cooldown: 2
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Bolt
    Projectiles:
      Bolt:
        MoveSpeed: 10
        OnProjectileHit:
          - Damage: 150
          - ApplyEffect: Burning
  Boulder:
    Cooldown: 3
    MainActions:
      - Wait: 1
      - CreateProjectile: Rock
    Projectiles:
      Rock:
        MoveSpeed: 6
        OnProjectileHit:
          - Damage: random(150, 250)

Presets:
  Mage: {Abilities: [Firebolt]}
  Ogre: {Abilities: [Boulder]}
