# Every blow is shown before it lands, and misses
# a hero who has stepped aside.
Presets:
  Wolf:
    Icon: dog
    Attributes:
      MAX_HP: WolfHealth()
      BASE_MOVE_SPEED: 3.6
    Abilities: [Bite]
    Rotation: [Bite]
  Hexer:
    Icon: flame
    Attributes: {MAX_HP: 300, BASE_MOVE_SPEED: 2.5}
    Abilities: [Eruption, Ember]
    Rotation:
      - {Cast: Eruption, When: $TIME > 2}
      - Ember
  Golem:
    Icon: mountain
    Radius: 1
    Attributes: {MAX_HP: 2400, BASE_MOVE_SPEED: 2.4}
    Abilities: [Roar, Slam, Rush]
    Rotation:
      - {Cast: Roar, When: $HP < 60% * $MAX_HP}
      - Cast: Rush
        When: $SELF.enemiesWithin(5).count == 0
      - Slam

Abilities:
  Bite:
    Color: tomato
    Icon: bone
    Range: 1.5
    MainActions:
      - Wait: 0.45
      - FindSkillTarget: {Cone: {Radius: 2, Angle: 80}}
      - Damage:
          Target: $SKILL_TARGET
          Amount: 30
          Type: PHYSICAL
      - Wait: 0.6

  Ember:
    Color: orange
    Icon: flame
    Targeting: Point
    Range: 13
    Cooldown: 2.2
    MainActions: [Wait: 0.4, CreateProjectile: Orb]
    Projectiles:
      Orb:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 8
        OnProjectileHit:
          - Damage: {Amount: 35, Type: MAGICAL}

  Eruption:
    Color: orangered
    Icon: bomb
    Targeting: Point
    Range: 13
    Cooldown: 6
    MainActions: [CreateArea: Crack, Wait: 0.8]
    Areas:
      Crack:
        Circle: {Radius: 2.2}
        Duration: 1.2
        OnEnd:
          - FindSkillTarget: {Circle: {Radius: 2.2}}
          - Damage:
              Target: $SKILL_TARGET
              Amount: 60
              Type: MAGICAL

  Slam:
    Color: crimson
    Icon: hammer
    Range: 3
    MainActions:
      - Wait: 1.1
      - FindSkillTarget: {Cone: {Radius: 6, Angle: 80}}
      - Damage:
          Target: $SKILL_TARGET
          Amount: GolemSlam()
          Type: PHYSICAL
      - Move:
          Target: $SKILL_TARGET
          Away: $SELF
          Distance: 4
          Duration: 0.25
      - Wait: 0.8

  Rush:
    Color: crimson
    Icon: chevrons-right
    Targeting: Point
    Range: 10
    Cooldown: 7
    MainActions:
      - Wait: 0.9
      - FindSkillTarget:
          Box: {Size: [10, 2.6], Offset: [5, 0]}
      - Move: {To: $SELF.ahead(9), Duration: 0.25}
      - Damage:
          Target: $SKILL_TARGET
          Amount: 90
          Type: PHYSICAL
      - Wait: 0.8

  Roar:
    Color: tomato
    Icon: megaphone
    Targeting: Self
    Cooldown: 60
    MainActions:
      - Repeat:
          Count: 3
          Actions:
            - Summon:
                Preset: Wolf
                At: $SELF.ahead(3).rotate(120 * $INDEX - 60, $SELF)
      - Wait: 1
