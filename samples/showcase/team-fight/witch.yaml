# The witch lets hounds and poison do her work.
Presets:
  Witch:
    Icon: skull
    Team: Red
    Attributes: {MAX_HP: 700, MATK: 40}
    Abilities: [Raise, Mire, Hex]
    Rotation: [Raise, Mire, Hex]

  Hound:
    Icon: dog
    Attributes: {MAX_HP: 150, ATK: 25}
    Abilities: [Bite]
    Rotation: [Bite]

Abilities:
  Raise:
    Color: tan
    Icon: paw-print
    Cooldown: 30
    MainActions:
      - Repeat:
          Count: HoundCount()
          Actions:
            - Wait: 0.4
            # Behind Blue's front line.
            - Summon:
                Preset: Hound
                At: point(-6, -1.5 - 2.5 * mod($INDEX, 2))

  Bite:
    Color: tan
    Icon: bone
    AssetTags: Attack
    Range: 2.2
    MainActions: [Strike, Wait: 1]

  Mire:
    Color: limegreen
    Icon: biohazard
    Targeting: Point
    Range: 12
    Cooldown: 11
    MainActions:
      - WaitCastPoint
      - CreateArea: Pool
      - WaitRecoverTime
    Areas:
      Pool:
        Color: limegreen
        Circle: {Radius: 2.2}
        Duration: 5
        Period: 1
        OnPeriod:
          - Damage: {Amount: 25, Type: MAGICAL}

  Hex:
    Color: mediumorchid
    Icon: ghost
    Range: 12
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Wisp
      - Wait: 1.2
    Projectiles:
      Wisp:
        Color: mediumorchid
        MoveSpeed: 9
        OnProjectileHit:
          - Damage: {Amount: $MATK, Type: MAGICAL}
          - ApplyEffect: Hexed

Effects:
  Hexed:
    Color: mediumorchid
    Icon: ghost
    Duration: 4
    Stacking: {LimitCount: 3}
    GrantedTags: State.Debuff.Hexed
    BonusAttributes: {ATK: -10%}
