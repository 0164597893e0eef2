# Title: Split Shot
# Mechanic: Copies and builds
Description: >
  A support that splits every projectile. Whatever its
  wearer's skills fire, two more fan out beside it,
  and all deal 25% less. The skills do not know.

Effects:
  SplitShot:
    Color: turquoise
    Icon: gem
    Duration: Infinite
    ModifyAbilities:
      - Tags: Projectile
        Stat: Cost
        Operation: Multiply
        Magnitude: 150%
    Triggers:
      # A copy raises no such event.
      - Event: Event.Projectile.Launched
        Actions:
          - If:
              Condition: >
                $EVENT.projectile.target == $NOBODY
              Then:   # one that flies straight
                - CopyProjectile: {Angle: -20}
                - CopyProjectile: {Angle: 20}
              Else:
                - FindSkillTarget:
                    Circle: {Radius: 10}
                    Exclude: $OTHER
                    Sort: Nearest
                    MaxCount: 2
                - CopyProjectile: {Target: $SKILL_TARGET}
      - Event: Event.Damage.Dealing
        Condition: $EVENT.hasTag(Projectile)
        Actions: [SetAmount: 75% * $AMOUNT]

Abilities:
  Icicle:
    Color: lightblue
    Icon: snowflake
    AssetTags: Projectile
    Targeting: Point
    Cost: {MANA: 20}
    MainActions: [CreateProjectile: Shard]
    Projectiles:
      Shard:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 10
        Distance: 10
        OnProjectileHit: [Damage: 100]

  Seeker:
    Color: violet
    AssetTags: Projectile
    MainActions: [CreateProjectile: Wisp]
    Projectiles:
      Wisp:
        MoveSpeed: 9
        OnProjectileHit: [Damage: 40]

Scenarios:
  One becomes three:
    Duration: 4
    Units:
      witch:
        Abilities: [Icicle, Seeker]
        Items: [SplitShot]
      left: {Position: [7.5, 2.7]}
      middle: {Position: [8, 0]}
      right: {Position: [7.5, -2.7]}
    Script:
      - {At: 0.5, Cast: Icicle, Point: [8, 0]}
      - {At: 2, Cast: Seeker, Target: middle}
    Expect:
      - At: 2
        That:
          - $left.damageTaken == 75
          - $middle.damageTaken == 75
          - $right.damageTaken == 75
          - $witch.MANA == 100 - 30
      - That:
          - $left.damageTaken == 75 + 30
          - $middle.damageTaken == 75 + 30
          - $right.damageTaken == 75 + 30
