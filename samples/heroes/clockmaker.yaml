# Title: The Clockmaker
Description: >
  A mage of time. She slows a patch of the field, hides
  a friend between two moments, and winds wounds back.
Use: [Combat]

Abilities:
  Mainspring:
    Description: >
      Each spell winds her cooldowns faster for 3 s, up
      to three times.
    Color: gold
    Icon: clock
    Passive: true
    Triggers:
      - Event: Event.Ability.Activated
        Condition: $EVENT.hasTag(Spell)
        Actions: [ApplyEffect: Wound]
    Effects:
      Wound:
        Duration: 3
        Stacking: {LimitCount: 3}
        AddAttributes:
          COOLDOWN_RATE: 10%/15%/20%/25%/30%

  Tick:
    Description: >
      A bolt that deals {$Power}, and as much again 2
      s later, by its target's own clock.
    Color: orange
    Icon: zap
    AssetTags: Spell
    Range: 9
    Cost: {MANA: 10}
    Cooldown: 3
    DataTable: {Power: 50/70/90/110/130}
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Hand
    Projectiles:
      Hand:
        MoveSpeed: 18
        OnProjectileHit:
          - Damage: {Amount: $Power, Type: MAGICAL}
          - ApplyEffect: Tock
    Effects:
      Tock:
        Duration: 2
        OnExpire:
          - Damage: {Amount: $Power, Type: MAGICAL}

  SlowHour:
    Description: >
      For 4 s, enemies and their shots in a circle live
      more slowly.
    Color: mediumpurple
    Icon: hourglass
    AssetTags: Spell
    Targeting: Point
    Range: 9
    Cost: {MANA: 20}
    Cooldown: 12
    MainActions: [CreateArea: Amber]
    Areas:
      Amber:
        Color: mediumpurple
        Circle: {Radius: 3.5}
        Duration: 4
        TimeScale: 70%/65%/60%/55%/50%

  Interlude:
    Description: >
      Stops an ally's time. Nothing can hurt it.
    Color: skyblue
    Icon: lock
    AssetTags: Spell
    Targeting: Ally
    Range: 9
    Cost: {MANA: 20}
    Cooldown: 22/20/18/16/14
    MainActions: [ApplyEffect: Paused]
    Effects:
      # It sets the clock, so it keeps the world's time.
      Paused:
        Duration: 1.5
        OverrideAttributes: {TIME_SCALE: 0}
        GrantedTags: State.Invulnerable

  WindBack:
    Description: >
      Allies within 8 m regain {$Share} of the health
      that they have lost in the last 4 s.
    Color: springgreen
    Icon: repeat
    AssetTags: Spell
    Targeting: Self
    Cost: {MANA: 30}
    Cooldown: 50
    DataTable: {Share: 60%/70%/80%/90%/100%}
    MainActions:
      - FindSkillTarget:
          Team: $ALLY
          Circle: {Radius: 8}
      - Heal:
          Target: $SKILL_TARGET
          Amount: >
            $Share
            * max(0, past($TARGET.HP, 4) - $TARGET.HP)

Effects:
  BrassLens:
    Description: Spells hit harder and further.
    Icon: gem
    Duration: Infinite
    ModifyAbilities:
      - {Tags: Spell, Stat: Range, Magnitude: 2}
      - Tags: Spell
        Stat: Power
        Operation: Bonus
        Magnitude: 20%

Presets:
  Clockmaker:
    Description: A mage who bends time.
    Icon: clock
    Attributes:
      MAX_HP: 650/720/790/860/930
      ATK: 40
      ATTACK_RANGE: 7
      PROJECTILE_SPEED: 15
      MANA_REGEN: 4
    Abilities:
      [Mainspring, Tick, SlowHour, Interlude, WindBack]
    Items: [BrassLens]
    Rotation:
      - Cast: WindBack
        When: >
          $SELF.alliesWithin(8)
          .where($IT.HP < 400).count > 0
      - {Cast: Interlude, When: $TARGET.HP < 400}
      - SlowHour
      - Tick
      - Attack

Scenarios:
  Two against a giant:
    Duration: 18
    Units:
      clockmaker:
        Preset: Clockmaker
        Level: 4
      squire:
        Team: Blue
        Position: [4, 1]
        Rotation: [Attack]
      giant:
        Position: [11, 0]
        Radius: 1.5
        Attributes: {MAX_HP: 3000, ATK: 110}
        Rotation: [Attack]
    Expect:
      - That: [$squire.alive, not $giant.alive]

  The Clockmaker's kit, at level 5:
    Duration: 8
    Units:
      clockmaker:
        {Preset: Clockmaker, Level: 5, Rotation: []}
      squire: {Team: Blue, Position: [0, 2]}
      foe: {Position: [9, 0]}
    Script:
      - {At: 0, Cast: SlowHour}
      - {At: 0, Cast: Tick}
      - At: 1
        Unit: foe
        Target: squire
        Actions: [Damage: 300]
      - {At: 2, Cast: Interlude}
      - At: 3
        Unit: foe
        Target: squire
        Actions: [Damage: 300]
      - {At: 4, Cast: WindBack}
    Expect:
      # 130 + 20%, at 0.3 + 9 / 18 s.
      - {At: 0.8, That: $foe.damageTaken == 156}
      # By 4 s it has lived 1.6 s, and 0.4 s remain.
      - {At: 4.3, That: $foe.damageTaken == 156}
      - {At: 4.4, That: $foe.damageTaken == 2 * 156}
      - {At: 3.9, That: $squire.HP == 700}
      - {At: 4, That: $squire.HP == 1000}
