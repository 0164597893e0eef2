# Title: The Kestrel
Description: >
  A marksman. Every arrow leaves a barb to be torn out
  later; she rolls away, sets snares, and at last
  shoots three at once.
Use: [Combat]

Abilities:
  Barbed:
    Description: Each hit leaves a barb for 4 s.
    Color: yellowgreen
    Icon: feather
    Passive: true
    Triggers:
      - Event: Event.Attack.Hit
        Actions:
          - ApplyEffect: {Target: $OTHER, Effect: Barb}

  Tear:
    Description: >
      Tears out her own barbs, for {$Power} damage
      from each. A kill resets it.
    Color: crimson
    Icon: droplet
    Range: 9
    Cost: {MANA: 20}
    Cooldown: 8
    Condition: >
      $TARGET != $NOBODY
      and $TARGET.stacks(Barb, $SELF) > 0
    DataTable: {Power: 20/25/30/35/40}
    MainActions:
      - Damage:
          Amount: $Power * $TARGET.stacks(Barb, $SELF)
          Type: PHYSICAL
      - RemoveEffect: {Effect: Barb, From: $SELF}
      - ReduceCooldown:
          Ability: $SKILL
          When: not $TARGET.alive

  Tumble:
    Description: >
      Rolls 3 m from an enemy. Her next attack within
      3 s comes at once, and is a critical strike.
    Color: skyblue
    Icon: wind
    Cost: {MANA: 10}
    Cooldown: 6/5/4/3/2
    CancelAbilityWithTags: Attack
    MainActions:
      - ApplyEffect: {Target: $SELF, Effect: Poised}
      - Move: {Away: $TARGET, Distance: 3, Speed: 15}
    Effects:
      Poised:
        Duration: 3
        Stacking: Refresh
        OverrideAttributes:
          {CRIT_CHANCE: 100%, BASE_CAST_POINT: 0}
        Triggers:
          - Event: [Event.Attack.Hit, Event.Attack.Missed]
            Actions: [RemoveEffect]

  Snare:
    Description: A trap that roots the first to enter.
    Color: olivedrab
    Icon: link
    Targeting: Point
    Range: 9
    Cost: {MANA: 15}
    Cooldown: 10
    Charges: 2
    MainActions: [CreateArea: Trap]
    Areas:
      Trap:
        Circle: {Radius: 1}
        Duration: 20
        OnEnter:
          - ApplyEffect:
              Effect: Root
              EffectDuration: 1/1.25/1.5/1.75/2
          - Destroy

  Flock:
    Description: >
      For 6 s, each attack also strikes two enemies
      near its target, for {$Share * $ATK}.
    Color: gold
    Icon: bird
    Targeting: Self
    Cost: {MANA: 30}
    Cooldown: 40
    DataTable: {Share: 40%/45%/50%/55%/60%}
    MainActions: [ApplyEffect: Flocking]
    Effects:
      Flocking:
        Duration: 6
        Triggers:
          # It is deaf to the hits that it causes.
          - Event: Event.Attack.Hit
            Actions:
              - FindSkillTarget:
                  Circle: {Radius: 5, Center: $OTHER}
                  Exclude: $OTHER
                  Sort: Nearest
                  MaxCount: 2
              - Strike:
                  Target: $SKILL_TARGET
                  Amount: $Share * $ATK

Effects:
  Barb:
    Color: yellowgreen
    Icon: feather
    Duration: 4
    Stacking: {Type: AggregateBySource, LimitCount: 10}

  Bloodstring:
    Description: Faster attacks, that heal.
    Icon: bow-arrow
    Duration: Infinite
    AddAttributes: {ATTACK_SPEED: 25%, LIFESTEAL: 10%}

Presets:
  Kestrel:
    Description: A marksman.
    Icon: bow-arrow
    Attributes:
      MAX_HP: 700/780/860/940/1020
      ATK: 60/70/80/90/100
      ATTACK_RANGE: 8
      PROJECTILE_SPEED: 25
      MANA_REGEN: 3
    Abilities: [Barbed, Tear, Tumble, Snare, Flock]
    Rotation:
      - Flock
      - {Cast: Tumble, When: $SELF.gap($TARGET) < 3}
      - Cast: Tear
        When: $TARGET.stacks(Barb, $SELF) >= 5
      - {Cast: Snare, When: $SELF.charges(Snare) == 2}
      - Attack

Scenarios:
  Keeping her distance:
    Duration: 14
    Units:
      kestrel:
        Preset: Kestrel
        Level: 4
        Items: [Bloodstring]
      boar:
        Count: 3
        Icon: paw-print
        Position: [14, 3 * $INDEX - 6]
        Attributes: {MAX_HP: 700, ATK: 35}
        Rotation: [Attack]
    Expect:
      - That:
          - $kestrel.alive
          - $kestrel.damageDealt == 3 * 700

  Each tears out her own:
    Duration: 5
    Units:
      kestrel:
        {Preset: Kestrel, Level: 5, Rotation: []}
      twin:
        Preset: Kestrel
        Team: Blue
        Position: [0, 2]
        Rotation: []
      ogre: {Position: [4, 0]}
    Script:
      - {At: 0, Cast: Attack}
      - {At: 0, Unit: twin, Cast: Attack}
      - {At: 1, Cast: Tumble}
      - {At: 1.5, Cast: Attack}
      - {At: 3, Cast: Tear}
    Expect:
      - {At: 2, That: $kestrel.damageDealt == 100 + 200}
      - At: 3
        That:
          - $kestrel.damageDealt == 300 + 2 * 40
          - $ogre.stacks(Barb) == 1   # the twin's
