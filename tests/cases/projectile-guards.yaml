# Walls, areas and searches that pick projectiles by their abilities; and projectiles that change in flight.
Use: [Combat]
Abilities:
  Bolt:
    AssetTags: Spell
    MainActions: [CreateProjectile: Spark]
    Projectiles: {Spark: {MoveSpeed: 10, OnProjectileHit: [Damage: 7]}}
  Spear:
    MainActions: [CreateProjectile: Shaft]
    Projectiles: {Shaft: {ProjectileType: DIRECTIONAL, MoveSpeed: 600, OnProjectileHit: [Damage: 30]}}
  Hedge:
    Targeting: Self
    MainActions:
      - CreateWall:
          Length: 4
          At: [2, 0]
          Stops: [Homing]
          ProjectileTags: Attack
          As: Thorns
          OnBlock:
            - SetVariable: {Name: Blocked, Value: $Blocked + 1}
            - Damage: 1
            - Destroy: {What: $Thorns, When: $Blocked == 2}
  Mirror:
    Targeting: Self
    MainActions:
      - CreateWall: {Length: 4, At: [2, 0], OnBlock: [Redirect: {Target: $TARGET, Owner: $SELF}]}
  Field:
    Targeting: Self
    MainActions: [CreateArea: Thick]
    Areas: {Thick: {Circle: 20, ProjectileTimeScale: 50%, ProjectileTags: Attack}}
  Sweep:
    Targeting: Self
    MainActions:
      - FindProjectiles: {Tags: Spell, As: Found}
      - Heal: {Amount: 100, When: $Found.first.ability == Bolt and not $Found.first.ability.hasTag(Attack)}
      - Destroy: $Found
  Wave:
    MainActions: [CreateProjectile: Crest]
    Projectiles:
      Crest:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 10
        Radius: 0.5 + $ELAPSED
        Follow: [Radius]
        Pierce: Infinite
        OnProjectileHit: [Damage: 10]
  Rocket:
    MainActions: [CreateProjectile: Shell]
    Projectiles:
      Shell:
        MoveSpeed: if($ELAPSED <= 1, 2, 8)
        Follow: [MoveSpeed]
        OnProjectileHit: [Damage: 10]
  Steer:
    MainActions: [CreateProjectile: {ProjectileName: Moth, As: Flying}, ApplyEffect: {Effect: Steering, Target: $SELF}]
    Projectiles: {Moth: {MoveSpeed: 10, OnProjectileHit: [Damage: 10]}}
    Modifiers:
      Steering: {Duration: 1, Period: 1f, OnPeriod: [Redirect: {Projectile: $Flying, Target: $SELF.nearestEnemy}]}
  Orbit:
    Targeting: Self
    MainActions:
      - CreateArea: {AreaName: Blade, At: $SELF.ahead(4), As: Spinning, UntilEnd: true}
      - While:
          Condition: $ELAPSED < 3
          Actions:
            - Redirect:
                Area: $Spinning
                Target: $SELF.ahead(4).rotate(180 * $ELAPSED, $SELF)
            - Wait: 1f
    Areas: {Blade: {Circle: 0.5, OnEnter: [Damage: 10]}}
Presets:
  Archer:
    Abilities: [Bolt, Spear]
    Attributes: {ATTACK_RANGE: 12, PROJECTILE_SPEED: 10, BASE_CAST_POINT: 0}

Scenarios:
  A wall counts the attacks that it stops, and lets a spell by:
    Units: {a: {Abilities: [Hedge]}, b: {Preset: Archer, Position: [10, 0]}}
    Script:
      - Cast: Hedge
      - {Unit: b, Cast: Bolt}
      - {Every: 1, Until: 2, Unit: b, Cast: Attack}
    Expect:
      - {At: 2.5, That: [$a.HP == 993, $b.HP == 998]}
      - {At: 3, That: [$a.HP == 893, $b.HP == 998]}
  A wall turns a shot back, however fast:
    Units: {a: {Abilities: [Mirror]}, b: {Preset: Archer, Position: [10, 0]}}
    Script: [Cast: Mirror, {Unit: b, Cast: Spear}]
    Expect: [That: [$a.HP == 1000, $b.HP == 970]]
  An area slows attacks in flight, and neither spells nor units:
    Units: {a: {Abilities: [Field]}, b: {Preset: Archer, Position: [10, 0]}}
    Script: [Cast: Field, {Unit: b, Cast: Bolt}, {Unit: b, Cast: Attack}, {Apply: Root, Target: b}]
    Expect:
      - {At: 0.5, That: $b.remaining(Root) == 0.5}
      - {At: 1.9, That: $a.HP == 993}
      - {At: 2, That: $a.HP == 893}
  A search takes one kind:
    Units: {a: {Abilities: [Sweep], Attributes: {HP: 500}}, b: {Preset: Archer, Position: [10, 0]}}
    Script: [{Unit: b, Cast: Attack}, {Unit: b, Cast: Bolt}, {At: 0.5, Cast: Sweep}]
    Expect: [{At: 0.5, That: $a.HP == 600}, {At: 2, That: $a.HP == 500}]
  A wave widens:
    Units: {a: {Abilities: [Wave]}, near: {Position: [2, 1]}, far: {Position: [10, 1]}}
    Script: [{Cast: Wave, Point: [5, 0]}]
    Expect: [That: [$near.HP == 1000, $far.HP == 990]]
  A rocket speeds up:
    Units: {a: {Abilities: [Rocket]}, b: {Position: [10, 0]}}
    Script: [Cast: Rocket]
    Expect: [{At: 1.95, That: $b.HP == 1000}, {At: 2, That: $b.HP == 990}]
  One that is turned on every tick loses no time:
    Units: {a: {Abilities: [Steer]}, b: {Position: [4.9, 0]}}
    Script: [Cast: Steer]
    Expect: [{At: 0.45, That: $b.HP == 1000}, {At: 0.5, That: $b.HP == 990}]
  An area orbits, and hits once on each turn:
    Units: {a: {Abilities: [Orbit]}, left: {Position: [0, 4]}, right: {Position: [0, -4]}, inner: {Position: [0, 2]}}
    Script: [Cast: Orbit]
    Expect: [That: [$left.HP == 980, $right.HP == 990, $inner.HP == 1000]]
