# The ranger keeps her distance and never lets up.
Presets:
  Ranger:
    Icon: bow-arrow
    Team: Red
    Attributes: {MAX_HP: 600, ATK: 75}
    Abilities: [Vault, Shoot]
    Rotation:
      - Cast: Vault
        When: $SELF.distance($TARGET) < 3
      - Shoot

Abilities:
  Vault:
    Color: mediumaquamarine
    Icon: wind
    Cooldown: 8
    MainActions:
      - Move: {Away: $TARGET, Distance: 4, Speed: 14}

  Shoot:
    Color: yellowgreen
    Icon: bow-arrow
    AssetTags: Attack
    Range: 12
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Arrow
      - Wait: 0.5
    Projectiles:
      Arrow:
        Color: yellowgreen
        MoveSpeed: 20
        OnProjectileHit: [Strike]
