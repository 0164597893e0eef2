# Title: Slowing Potion
# Mechanic: Skill files
Description: >
  A thrown flask that applies a timed debuff. From
  level 3 it also eats through armour.
Use: [Combat]

Color: mediumorchid
Icon: flask-conical
Range: 15
Cooldown: 2

DataTable:
  Slow: [40%, 50%, 60%]
  SlowTime: [3, 3.5, 4]

MainActions:
  - WaitCastPoint
  - CreateProjectile: Flask
  - WaitRecoverTime

Projectiles:
  Flask:
    Color: mediumorchid
    MoveSpeed: 15
    OnProjectileHit:
      - PlayCue: Splash
      - ApplyModifier: Sticky
      - ApplyModifier:
          ModifierName: Corroded
          UnlockLevel: 3

# The skill's own effects, which see its DataTable.
Modifiers:
  Sticky:
    Color: mediumorchid
    Icon: snail
    Duration: $SlowTime
    Stacking: Refresh   # a second one restarts it
    # Held while it lasts, and then given back.
    AddAttributes: {MOVE_SPEED_BONUS: -$Slow}
    GrantedTags: State.Slowed
  Corroded:
    Color: yellowgreen
    Icon: chevrons-down
    Duration: $SlowTime
    Stacking: Refresh
    AddAttributes: {ARMOR: -20}

Presets:
  Wolf:
    Icon: dog
    Attributes:
      ATK: 30
      BASE_CAST_POINT: 0
      BASE_RECOVER_TIME: 1
    Rotation: [Attack]

Scenarios:
  One wolf falls behind:
    Duration: 6
    Units:
      alchemist: {Abilities: [slowing-potion]}
      soaked: {Preset: Wolf, Position: [15, 0]}
      dry: {Preset: Wolf, Position: [12, 9]}
    Script:
      - {Cast: slowing-potion, Target: soaked}
    Expect:
      # At 0.3 s the gap is 13.5 m, and it closes at
      # 15 + 5 m a second: a hit at about 0.98 s.
      - {At: 0.9, That: $soaked.MOVE_SPEED == 5}
      # 5 × (1 - 40%) = 3, for 3 s.
      - {At: 1, That: $soaked.MOVE_SPEED == 3}
      - {At: 3.9, That: $soaked.MOVE_SPEED == 3}
      - {At: 4, That: $soaked.MOVE_SPEED == 5}
      # Both began 15 m off: 13 / 5 = 2.6 s to run.
      - At: 3
        That:
          - $dry.damageDealt == 30
          - $soaked.damageDealt == 0
      - {At: 2, That: $soaked.ARMOR == 0}

  Two flasks at level 3:
    Units:
      alchemist:
        Level: 3
        Abilities: [slowing-potion]
      guard:
        Position: [3, 0]
        Attributes: {ARMOR: 50}
    Script:
      - {At: 0, Cast: slowing-potion}
      - {At: 2, Cast: slowing-potion}
    Expect:
      # The second lands at 2 + 0.3 + 3 / 15 = 2.5 s.
      - At: 2.5
        That:
          - $guard.MOVE_SPEED == 2  # 5 × (1 - 60%)
          - $guard.ARMOR == 30      # 50 - 20
          - $guard.remaining(Sticky) == 4
      - At: 6.5
        That:
          - $guard.MOVE_SPEED == 5
          - $guard.ARMOR == 50
