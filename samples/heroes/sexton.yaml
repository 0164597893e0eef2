# Title: The Sexton
Description: >
  An action RPG's summoner. He raises the fallen,
  spends them as bombs, and changes it all with
  support gems.
Use: [Combat]

UnitVariables: {Raised: false}

Abilities:
  Tithe:
    Description: Each death within 10 m gives mana.
    Color: lightsteelblue
    Icon: skull
    Passive: true
    Triggers:
      - Event: Event.UnitDied
        Condition: $SELF.distance($OTHER) <= 10
        Actions:
          - ModifyAttribute:
              Attribute: MANA
              Magnitude: 6/8/10/12/14

  BoneSpear:
    Description: >
      A spear that deals {$Power}, and pierces
      {$Pierce} enemies.
    Color: ivory
    Icon: bone
    AssetTags: [Spell, Projectile]
    Targeting: Point
    Range: 12
    Cost: {MANA: 10}
    DataTable:
      Power: 80/100/120/140/160
      Pierce: 2
    MainActions:
      - WaitCastPoint
      - CreateProjectile: Spear
      - WaitRecoverTime
    Projectiles:
      Spear:
        ProjectileType: DIRECTIONAL
        MoveSpeed: 20
        Distance: 14
        Pierce: $Pierce
        OnProjectileHit:
          - Damage:
              Parts:
                PHYSICAL: 75% * $Power
                MAGICAL: 25% * $Power

  Exhume:
    Description: >
      Raises a ghoul from each fresh corpse within 12
      m, up to {$Most}.
    Color: olivedrab
    Icon: ghost
    AssetTags: [Spell, Minion]
    Targeting: Self
    Cost: {MANA: 15}
    Cooldown: 3
    DataTable: {Most: 2/2/3/3/4}
    MainActions:
      - FindSkillTarget:
          Dead: true
          Circle: {Radius: 12}
          Where: not $IT.Raised
      - ForEach:
          In: $SKILL_TARGET
          Actions:
            - SetVariable:
                {Unit: $IT, Name: Raised, Value: true}
            - Summon:
                {Preset: Ghoul, At: $IT, Limit: $Most}

  Knell:
    Description: Enemies within 4 m flee.
    Color: darkorchid
    Icon: music
    AssetTags: Spell
    Targeting: Self
    Cost: {MANA: 15}
    Cooldown: 10
    MainActions:
      - ApplyEffect:
          Target: $SELF.enemiesWithin(4)
          Effect: Fear
          EffectDuration: 1/1.25/1.5/1.75/2

  LastRites:
    Description: >
      Every ghoul bursts, for {$Share} of its health.
    Color: orangered
    Icon: bomb
    AssetTags: [Spell, Minion]
    Targeting: Self
    Cooldown: 20
    Condition: $SELF.summons.count > 0
    DataTable: {Share: 40%/50%/60%/70%/80%}
    MainActions:
      - ForEach:
          In: $SELF.summons
          Actions:
            - Damage:
                Target: $IT.enemiesWithin(3)
                Amount: $Share * $IT.HP
                Type: MAGICAL
            - Destroy: $IT

# Support gems. Neither names a skill.
Effects:
  GemOfLegions:
    Description: Minion skills are 2 levels higher.
    Icon: gem
    Duration: Infinite
    ModifyAbilities:
      - {Tags: Minion, Stat: Level, Magnitude: 2}
  GemOfLances:
    Description: Shots pierce 3 more, and cost more.
    Icon: gem
    Duration: Infinite
    ModifyAbilities:
      - {Tags: Projectile, Stat: Pierce, Magnitude: 3}
      - Tags: Projectile
        Stat: Cost
        Operation: Multiply
        Magnitude: 130%

Presets:
  Sexton:
    Description: A summoner.
    Icon: skull
    Attributes:
      MAX_HP: 700/775/850/925/1000
      MANA_REGEN: 4
    Abilities:
      [Tithe, BoneSpear, Exhume, Knell, LastRites]
    Items: [GemOfLegions, GemOfLances]
    Rotation:
      - Cast: Knell
        When: $SELF.enemiesWithin(3).count > 0
      - {Cast: LastRites, When: $TIME > 6}
      - {Cast: Exhume, When: $TIME > 2}
      - BoneSpear
  Ghoul:
    Icon: bone
    Attributes:
      MAX_HP: 200/250/300/350/400
      ATK: 20/25/30/35/40
    Rotation: [Attack]
  Rat:
    Icon: paw-print
    Attributes: {MAX_HP: 120, ATK: 15}

Scenarios:
  A plague of rats:
    Duration: 16
    Units:
      sexton:
        Preset: Sexton
        Level: 3
      rat:
        Preset: Rat
        Count: 9
        Position: point(8 + $INDEX, 0).rotate(40 * $INDEX)
        Rotation: [Attack]
      king:
        Icon: crown
        Radius: 1
        Position: [16, 0]
        Attributes: {MAX_HP: 1300, ATK: 60}
        Rotation: [Attack]
    Expect:
      - That: [$sexton.alive, not $king.alive]

  The Sexton's kit, at level 3:
    Duration: 4
    Units:
      sexton:
        {Preset: Sexton, Level: 3, Rotation: []}
      rat:
        Preset: Rat
        Count: 5
        Position: [4 + $INDEX, 0]
      ogre: {Position: [8, 2], Attributes: {MAX_HP: 2000}}
    Script:
      - {At: 0, Cast: BoneSpear, Point: [9, 0]}
      - {At: 2, Cast: Exhume}
      - {At: 2, Cast: LastRites}
    Expect:
      - {At: 0, That: $sexton.MANA == 100 - 13}
      # It pierces 2 + 3, so it reaches the fifth.
      - {At: 1, That: not $rat5.alive}
      # At level 3 + 2: four ghouls, of 400 health.
      - That: $ogre.damageTaken == 4 * 80% * 400
