Effects:
  Wound:
    AddAttributes:
      HP: -snapshot($SOURCE.ATK) - 10 * $TARGET.distance($SPEC.origin)

  Focus:
    Icon: eye
    Duration: 1
    AddAttributes: {ATK: 200}

Abilities:
  Lob:
    Icon: mountain
    MainActions:
      - PrepareEffect:
          Effect: Wound
          As: Load
      - CreateProjectile: Stone
    Projectiles:
      Stone:
        MoveSpeed: 6
        OnProjectileHit:
          - ApplyEffect: $Load
