Presets:
  Stormcaller:
    Icon: zap
    Team: Blue
    Attributes: {MAX_HP: 1200, BASE_MOVE_SPEED: 6}
    Abilities: [Spark, Chain, Lance, Thunder, Blink]
    # What she does when nobody plays her.
    Rotation:
      - Cast: Blink
        When: $SELF.enemiesWithin(2.5).count > 1
      - Chain
      - Cast: Thunder
        When: $SELF.enemiesWithin(7).count > 0
      - Cast: Lance
        When: $SELF.cooldown(Thunder) > 0
      - Spark

Abilities:
  Spark:
    Description: A quick bolt. Hold to keep firing.
    Color: deepskyblue
    Icon: sparkles
    Targeting: Point
    Range: 13
    Cooldown: 0.35
    MainActions:
      - Repeat:
          Count: Sparks()
          Actions:
            - CreateProjectile:
                ProjectileName: Bolt
                Angle: 10 * $INDEX - 5 * (Sparks() + 1)
    Projectiles:
      Bolt:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 24
        Distance: 13
        OnProjectileHit:
          - Damage: {Amount: 45, Type: MAGICAL}

  Chain:
    Description: Lightning that leaps from foe to foe.
    Color: gold
    Icon: zap
    Range: 9
    Cooldown: 3.5
    MainActions:
      - Damage: {Amount: 80, Type: MAGICAL}
      - Repeat:
          Count: ChainJumps()
          Actions:
            - Wait: 0.07
            - FindSkillTarget:
                Circle: {Radius: 7, Center: $SKILL_TARGET}
                Exclude: $HIT
                Sort: Nearest
                MaxCount: 1
            - EndAbility: {When: $SKILL_TARGET.count == 0}
            - Damage:
                Target: $SKILL_TARGET
                Amount: 80
                Type: MAGICAL

  Lance:
    Description: >
      Hold to charge, and let go to pierce a whole
      line. It hits the airborne twice as hard.
    Color: aqua
    Icon: bow-arrow
    Targeting: Point
    Range: 16
    Cooldown: 4
    MainActions:
      - WaitEvent:
          Event: Event.Input.Released
          Timeout: 1   # then it fires by itself
      - SetVariable:
          Name: Power
          Value: LanceDamage() * (30% + 70% * $ELAPSED)
      - CreateProjectile: Spear
    Projectiles:
      Spear:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 36
        Distance: 18
        Radius: 0.9
        Pierce: Infinite
        OnProjectileHit:
          - If:
              Condition: $TARGET.hasTag(State.Stunned)
              Then:
                - Damage:
                    Amount: 2 * $Power
                    Type: MAGICAL
                    Tags: Critical
              Else:
                - Damage: {Amount: $Power, Type: MAGICAL}

  Thunder:
    Description: A blast that throws foes into the air.
    Color: mediumslateblue
    Icon: cloud
    Targeting: Point
    Range: 11
    Cooldown: 8
    MainActions: [CreateArea: Cloud]
    Areas:
      # A warning circle, which blows up as it ends.
      Cloud:
        Circle: {Radius: ThunderRadius()}
        Duration: 0.5
        OnEnd:
          - FindSkillTarget:
              Circle: {Radius: ThunderRadius()}
          - Damage:
              Target: $SKILL_TARGET
              Amount: 90
              Type: MAGICAL
          - ApplyEffect:
              Target: $SKILL_TARGET
              Effect: Airborne

  Blink:
    Description: A leap through space, behind a shield.
    Color: turquoise
    Icon: wind
    Targeting: Point
    Charges: BlinkCharges()
    Cooldown: 5
    MainActions:
      - Move: {To: $SELF.ahead(6)}
      - ApplyEffect: {Target: $SELF, Effect: Static}

Effects:
  Airborne:
    Icon: tornado
    Duration: 1.4
    GrantedTags: State.Stunned.Airborne
  Static:
    Color: turquoise
    Icon: shield
    Duration: 2
    Shield: 50
    Stacking: Refresh
