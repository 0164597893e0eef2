# The ogre drags a victim out of the back line.
Presets:
  Ogre:
    Icon: axe
    Team: Red
    Attributes:
      MAX_HP: 1400
      ATK: 150
      BASE_MOVE_SPEED: 2
    Abilities: [Hook, Cleave]
    Rotation:
      - {Cast: Hook, When: $TIME >= 4}
      - Cleave

Abilities:
  Hook:
    Color: silver
    Icon: anchor
    Targeting: Self
    Cooldown: 10
    MainActions:
      - WaitCastPoint
      - FindSkillTarget: {Sort: Farthest, MaxCount: 1}
      - RotateTo: $SKILL_TARGET
      - CreateProjectile:
          ProjectileName: Chain
          Target: $SKILL_TARGET
      - Wait: 1.2
    Projectiles:
      Chain:
        Color: silver
        MoveSpeed: 20
        OnProjectileHit:
          - Damage: HookDamage()
          - Move:
              Target: $TARGET
              To: $SELF.ahead(2.7)
              Speed: 18

  Cleave:
    Color: crimson
    Icon: axe
    AssetTags: Attack
    Range: 3.2
    MainActions:
      - Wait: 0.5
      - FindSkillTargetInRange:
          Cone: {Radius: 3.8, Angle: 120}
      - Strike: {Target: $SKILL_TARGET}
      - Wait: 0.9
