# Title: The Lantern Priest
Description: >
  An MMO's healer. A global cooldown paces her spells,
  a press just too early is queued, and haste quickens
  even a heal that is already ticking.
Use: [Combat]

AttributeSets:
  Priest:
    HASTE: 0%
    PACE: {Formula: 1 / (1 + $HASTE), Min: 0.1}

Abilities:
  # Every spell casts this, which holds up the next.
  GlobalCooldown:
    Color: slategray
    Icon: clock
    Hidden: true
    Targeting: Self
    IgnoresDisabling: true
    BlockAbilityWithTags: Spell
    MainActions: [Wait: "max(0.75, 1.5 * $PACE)"]
    WhileOwned:
      Hidden: true
      Triggers:
        - Event: Event.Ability.Activated
          Condition: $EVENT.hasTag(Spell)
          Actions: [ActivateAbility: GlobalCooldown]

  Afterglow:
    Description: >
      Of healing past full health, {$Share} becomes a
      shield.
    Color: khaki
    Icon: sun
    Passive: true
    DataTable: {Share: 20%/25%/30%/35%/40%}
    Triggers:
      - Event: Event.Heal.Dealt
        Condition: $EXCESS > 0
        Actions:
          - ApplyEffect:
              Target: $OTHER
              Effect: Glow
              SetByCaller: {Spare: $EXCESS}
    Effects:
      Glow:
        Duration: 6
        Stacking: Refresh
        Shield: $Share * setByCaller(Spare)

  Kindle:
    Description: >
      A heal that takes 2 s to cast. Moving breaks it.
    Color: gold
    Icon: heart
    AssetTags: Spell
    Targeting: Ally
    Range: 30
    Cost: {MANA: 8}
    Commit: Manual
    Buffer: 0.4
    BlockAbilityWithTags: Spell
    Triggers:
      - Event: Event.Moved
        Actions: [CancelAbility: $SKILL]
    MainActions:
      - Wait: 2 * $PACE
      - CommitAbility
      - Heal: 150/175/200/225/250

  Embers:
    Description: >
      Heals {$Warmth} every {2 * $PACE} s for 9 s.
    Color: orange
    Icon: flame
    AssetTags: Spell
    Targeting: Ally
    Range: 30
    Cost: {MANA: 5}
    Buffer: 0.4
    DataTable: {Warmth: 40/45/50/55/60}
    MainActions: [ApplyEffect: Warm]
    Effects:
      Warm:
        AssetTags: Mending
        Duration: 9
        Period: 2 * $PACE
        Follow: [Period]
        PartialBeat: true
        Stacking: {Type: AggregateBySource, LimitCount: 1}
        OnPeriod: [Heal: $Warmth * $BEAT]

  Cleanse:
    Description: >
      Frees an ally of control, and lengthens her heals
      on it by 3 s.
    Color: aquamarine
    Icon: sparkles
    AssetTags: Spell
    Targeting: Ally
    Range: 30
    Cost: {MANA: 6}
    Cooldown: 12/11/10/9/8
    Buffer: 0.4
    MainActions:
      - RemoveEffect: {Tags: Control}
      - ExtendEffect: {Tags: Mending, From: $SELF, By: 3}

  Blaze:
    Description: >
      Great haste for 8 s. It is no spell, so it is off
      the global cooldown.
    Color: yellow
    Icon: chevrons-up
    Targeting: Self
    Cooldown: 60
    MainActions: [ApplyEffect: Blazing]
    Effects:
      Blazing:
        Duration: 8
        AddAttributes: {HASTE: 60%/70%/80%/90%/100%}

Effects:
  PilgrimsLamp:
    Description: Spells are cheaper.
    Icon: sun
    Duration: Infinite
    AddAttributes: {MANA_REGEN: 1}
    ModifyAbilities:
      - {Tags: Spell, Stat: Cost, Magnitude: -1}

Presets:
  Priest:
    Description: A healer.
    Icon: cross
    Attributes: {MAX_HP: 700/775/850/925/1000}
    Abilities:
      - GlobalCooldown
      - Afterglow
      - Kindle
      - Embers
      - Cleanse
      - Blaze
    Items: [PilgrimsLamp]
    Rotation:
      - Cast: Cleanse
        When: $TARGET.hasTag(State.Stunned)
      - Cast: Blaze
        When: $TARGET.HP < 50% * $TARGET.MAX_HP
      - Cast: Embers
        When: $TARGET.remaining(Warm, $SELF) < 1
      - Cast: Kindle
        When: $TARGET.HP < 60% * $TARGET.MAX_HP
      - Attack

Scenarios:
  Keeping the tank up:
    Duration: 25
    Units:
      priest:
        Preset: Priest
        Level: 5
        # Here she only heals.
        Rotation:
          - Cast: Cleanse
            When: $TARGET.hasTag(State.Stunned)
          - Cast: Blaze
            When: >
              $SELF.alliesWithin(30)
              .total($IT.MAX_HP - $IT.HP) > 800
          - Cast: Embers
            When: $TARGET.remaining(Warm, $SELF) < 1
          - {Cast: Kindle, When: $TARGET.HP < 1800}
      tank:
        Team: Blue
        Position: [6, 0]
        Attributes: {MAX_HP: 2000}
        Rotation: [Attack]
      drake:
        Icon: flame
        Radius: 2
        Position: [12, 0]
        Attributes: {MAX_HP: 3000, ATK: 150}
        Rotation: [Attack]
    Script:
      - {At: 7, Unit: drake, Apply: Stun, Target: tank}
    Expect:
      - That: [$tank.alive, not $drake.alive]

  The global cooldown, and haste:
    Duration: 12
    Units:
      priest:
        {Preset: Priest, Level: 5, Rotation: []}
      tank:
        Team: Blue
        Attributes: {MAX_HP: 3000, HP: 1000}
    Script:
      - {At: 0, Cast: Embers}
      - {At: 1.2, Cast: Kindle, Result: Buffered}
      - {At: 5, Cast: Blaze}
    Expect:
      # Kindle starts at 1.5 s, and lands 2 s later.
      - {At: 3.4, That: $priest.healingDone == 60}
      - {At: 3.5, That: $priest.healingDone == 60 + 250}
      # 2.5 beats by 5 s, and then one each second.
      - That: $priest.healingDone == 250 + 6.5 * 60
