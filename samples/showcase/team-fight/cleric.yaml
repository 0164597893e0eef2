# The cleric shields the weakest, and has one miracle.
Presets:
  Cleric:
    Icon: cross
    Team: Blue
    Attributes: {MAX_HP: 700, MATK: 40}
    Abilities: [Ward, Smite, Miracle]
    Rotation:
      - {Cast: Ward, When: $TIME >= 2}
      - Smite

Abilities:
  Ward:
    Color: skyblue
    Icon: shield-plus
    Targeting: Self
    Cooldown: 6
    MainActions:
      - WaitCastPoint
      - FindSkillTarget:
          Team: $ALLY
          Sort: {Lowest: $IT.HP / $IT.MAX_HP}
          MaxCount: 1
      - ApplyEffect:
          Target: $SKILL_TARGET
          Effect: Warded
      - WaitRecoverTime

  Smite:
    Color: khaki
    Icon: sun
    Range: 12
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Light
      - Wait: 1.1
    Projectiles:
      Light:
        Color: khaki
        MoveSpeed: 11
        OnProjectileHit:
          - Damage: {Amount: $MATK, Type: MAGICAL}

  # The first ally to fall gets up again, if the
  # cleric lives for three more seconds.
  Miracle:
    Color: springgreen
    Icon: heart-pulse
    Passive: true
    Triggers:
      - Event: Event.UnitDied
        Condition: not $SELF.isEnemy($OTHER)
        Cooldown: 60
        Actions:
          - PlayCue: {Target: $SELF, Cue: Praying}
          - Wait: 3
          - Revive:
              Target: $OTHER
              Health: ReviveHealth() * $OTHER.MAX_HP
          - PlayCue: {Target: $OTHER, Cue: Risen}

Effects:
  Warded:
    Color: skyblue
    Icon: shield-plus
    Duration: 5
    Shield: WardStrength()

Cues:
  Praying:
    Text: Praying…
    Look: Sparkle
    Color: springgreen
  Risen:
    Text: Risen!
    Look: Beam
    Color: springgreen
    Size: 2
