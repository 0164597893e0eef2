# The mage is frail, and her meteor wins fights.
Presets:
  Mage:
    Icon: flame
    Team: Blue
    Attributes: {MAX_HP: 500, MATK: 60}
    Abilities: [Meteor, Firebolt]
    Rotation:
      - {Cast: Meteor, When: $TIME >= 2.5}
      - Firebolt

Abilities:
  Meteor:
    Color: orangered
    Icon: bomb
    Targeting: Self
    Cooldown: 10
    MainActions:
      - FindSkillTarget: {Sort: Farthest, MaxCount: 1}
      - CreateArea:
          AreaName: Impact
          At: $SKILL_TARGET.ahead(1.5)
          When: $SKILL_TARGET.count > 0
      - Wait: 1
    Areas:
      # A warning circle, which blows up as it ends.
      Impact:
        Color: orangered
        Circle: {Radius: MeteorRadius()}
        Duration: 1.2
        OnEnd:
          - FindSkillTargetInRange:
              Circle: {Radius: MeteorRadius()}
          - Damage:
              Target: $SKILL_TARGET
              Amount: MeteorDamage()
              Type: MAGICAL
          - Move:
              Target: $SKILL_TARGET
              Away: $POINT
              Distance: 1
              Duration: 0.25

  Firebolt:
    Color: orange
    Icon: flame
    Range: 13
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Bolt
      - Wait: 0.9
    Projectiles:
      Bolt:
        Color: orange
        MoveSpeed: 13
        OnProjectileHit:
          - Damage: {Amount: $MATK, Type: MAGICAL}
          - ApplyEffect: Burning

Effects:
  Burning:
    Duration: 3
    Period: 1
    Stacking: {LimitCount: 3}
    GrantedTags: State.Debuff.Burning
    OnPeriod:
      - Damage: {Amount: 8 * $STACKS, Type: MAGICAL}
