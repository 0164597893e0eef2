# `Use: [Combat]` loads this. A definition or a rule of your own replaces the one
# here with the same name; an attribute, only in the fields that you write.
AttributeSets:
  Core:
    ATTACK_RANGE: {Base: 2, Min: 0}
    PROJECTILE_SPEED: {Base: 0, Min: 0}   # above 0, an attack flies
    CRIT_CHANCE: 0%
    CRIT_DAMAGE: 200%
    EVASION: 0%
    MISS_CHANCE: 0%                       # the attacker's, as when blinded
    LIFESTEAL: 0%
    TENACITY: 0%
    HP_REGEN: 0
    MANA_REGEN: 0
    SIZE: {Base: 1, Min: 0}               # multiplies a unit's Radius
    TIME_SCALE: {Base: 1, Min: 0}
    COOLDOWN_RATE: {Base: 1, Min: 0}

Tags:
  State.Silenced: {Description: It can do nothing but attack., Icon: mic-off, Color: mediumpurple}
  State.Disarmed: {Description: It cannot attack., Icon: ban, Color: darkorange}
  State.Unstoppable: {Description: It refuses control effects and pushes., Icon: anchor, Color: goldenrod}
  State.Phased: {Description: It goes through walls., Icon: feather, Color: lightskyblue}
  State.Untargetable: {Description: "Enemies cannot aim at it, find it or hit it.", Icon: ghost, Color: slategray}
  State.Invisible: {Description: Enemies cannot aim at it., Icon: eye-off, Color: slategray}
  State.Revealed: {Description: It can be seen though it is invisible., Icon: eye, Color: orange}
  State.Invulnerable: {Description: It takes no damage., Icon: shield, Color: goldenrod}

Rules:
  Clock: TIME_SCALE
  CooldownClock: COOLDOWN_RATE
  Size: SIZE
  UnmovableTags: State.Unstoppable
  PhasingTags: State.Phased
  HiddenTags: {Any: State.Invisible, None: State.Revealed}
  UntargetableTags: State.Untargetable
  MissEvents: Event.Attack.Missed
  BlockingTags:
    - {Tags: [State.Silenced, State.Taunted], Except: Attack}
    - {Tags: State.Disarmed, Only: Attack}
    - {Tags: [State.Feared, State.Charmed]}
  DurationScales:
    # An effect of yours is a control effect if it grants one of these, or has the asset tag Control.
    - Tags:
        Any: &control [Control, State.Stunned, State.Rooted, State.Silenced, State.Disarmed,
                       State.Slowed, State.Taunted, State.Feared, State.Charmed]
        None: State.Stunned.Airborne
      Scale: if($SOURCE == $TARGET, 1, 1 - $TARGET.TENACITY)

EveryUnit:
  AttributeSets: [Core]
  Abilities: [Attack]
  Items: [Combat.Regeneration, Combat.Unstoppable, Combat.Invulnerable]

Abilities:
  Attack:
    Description: The basic attack, which every unit has.
    Icon: sword
    AssetTags: Attack
    Targeting: Enemy
    Condition: $TARGET != $NOBODY
    Range: $Range
    DataTable:
      Range: $ATTACK_RANGE
      Leeway: 2   # how far out of range its target may get during the swing
    MainActions:
      - WaitCastPoint
      - If:
          Condition: $SELF.gap($TARGET) > $Range + $Leeway
          Then: [Miss]
          Else:
            - If: {Condition: $PROJECTILE_SPEED > 0, Then: [CreateProjectile: Shot], Else: [Strike]}
      - WaitRecoverTime
    Projectiles:
      Shot: {MoveSpeed: $PROJECTILE_SPEED, OnProjectileHit: [Strike]}

Actions:
  Strike:
    Description: An attack's hit, with evasion, a critical strike and lifesteal. It raises Event.Attack.Hit on the attacker.
    Parameters: {Amount: $ATK, CanMiss: true, CritChance: $CRIT_CHANCE}
    Actions:
      - If:
          Condition: $TARGET != $NOBODY and $TARGET.alive
          Then:
            - If:
                Condition: >
                  $TARGET.hasTag(State.Untargetable)
                  or ($CanMiss and $MISS_CHANCE > 0 and chance($MISS_CHANCE))
                  or ($CanMiss and $TARGET.EVASION > 0 and chance($TARGET.EVASION))
                Then: [Miss]
                Else:
                  - SetVariable: {Name: Critical, Value: $CritChance > 0 and chance($CritChance)}
                  - If:
                      Condition: $Critical
                      Then: [Damage: {Amount: $Amount * $CRIT_DAMAGE, Type: PHYSICAL, Tags: [Attack, Critical]}]
                      Else: [Damage: {Amount: $Amount, Type: PHYSICAL, Tags: Attack}]
                  - SetVariable: {Name: Dealt, Value: $RESULT}
                  - Heal: {Target: $SELF, Amount: $Dealt * $LIFESTEAL, Tags: Lifesteal, When: $LIFESTEAL > 0}
                  - If:
                      Condition: $Critical
                      Then: [SendEvent: {Event: Event.Attack.Hit, Target: $SELF, Other: $TARGET, Amount: $Dealt, Tags: Critical}]
                      Else: [SendEvent: {Event: Event.Attack.Hit, Target: $SELF, Other: $TARGET, Amount: $Dealt}]
  Miss:
    Description: An attack that comes to nothing. It raises Event.Attack.Missed on the attacker, and Event.Attack.Evaded on its target.
    Actions:
      - PlayCue: Miss
      - SendEvent: {Event: Event.Attack.Missed, Target: $SELF, Other: $TARGET}
      - SendEvent: Event.Attack.Evaded

# Time each of these with EffectDuration.
Effects:
  Stun: {Description: It can do nothing., Duration: 1, AssetTags: Control, GrantedTags: State.Stunned, Icon: star, Color: gold}
  Airborne: {Description: A stun that tenacity does not shorten., Extends: Stun, GrantedTags: State.Stunned.Airborne, Icon: tornado}
  Sleep:
    Description: A stun that damage ends.
    Extends: Stun
    GrantedTags: State.Stunned.Asleep
    Triggers: [{Event: Event.Damage.Taken, Condition: $AMOUNT > 0, Actions: [RemoveEffect]}]
    Icon: moon
  Root: {Description: It cannot move itself., Duration: 1, AssetTags: Control, GrantedTags: State.Rooted, Icon: link, Color: olivedrab}
  Silence: {Description: It can do nothing but attack., Duration: 1, AssetTags: Control, GrantedTags: State.Silenced, Icon: mic-off, Color: mediumpurple}
  Disarm: {Description: It cannot attack., Duration: 1, AssetTags: Control, GrantedTags: State.Disarmed, Icon: ban, Color: darkorange}
  Slow:
    Description: "It walks 30% slower, or as much as SetByCaller: {Slow: 50%} says. Only the strongest counts."
    Duration: 1
    AssetTags: Control
    GrantedTags: State.Slowed
    Modifiers: [{Attribute: MOVE_SPEED_BONUS, Magnitude: "-setByCaller(Slow, 30%)", Group: Combat.Slow}]
    Icon: snail
    Color: steelblue
  Taunt:
    Description: It does nothing but attack whoever taunted it.
    Duration: 1
    AssetTags: Control
    GrantedTags: State.Taunted
    Rotation: [{Cast: Attack, Target: $SOURCE}]
    Triggers: [{Event: Event.UnitDied, Condition: $OTHER == $SOURCE, Actions: [RemoveEffect]}]
    Icon: angry
    Color: crimson
  Fear:
    Description: It does nothing but flee from whoever frightened it.
    Duration: 1
    AssetTags: Control
    GrantedTags: State.Feared
    Rotation: [Flee: $SOURCE]
    Icon: skull
    Color: darkorchid
  Charm:
    Description: It does nothing but walk to whoever charmed it.
    Duration: 1
    AssetTags: Control
    GrantedTags: State.Charmed
    Rotation: [Walk: $SOURCE]
    Icon: heart
    Color: hotpink

  # Wear it as an item, or hold it WhileOwned.
  Takedowns:
    Description: Its holder hears Event.Takedown when a unit that it has hurt in the last 10 s dies.
    Hidden: true
    Duration: Infinite
    Stacking: Refresh
    Triggers:
      - Event: Event.Damage.Dealing
        Actions: [ApplyEffect: {Effect: Combat.Hurt, Target: $OTHER}]
      - Event: Event.UnitDied
        Condition: $OTHER.stacks(Combat.Hurt, $SELF) > 0
        Actions: [SendEvent: {Event: Event.Takedown, Target: $HOLDER, Other: $OTHER}]
  Combat.Hurt: {Hidden: true, Duration: 10, Stacking: {Type: AggregateBySource, LimitCount: 1}}

  # Every unit wears these.
  Combat.Regeneration:
    Hidden: true
    Duration: Infinite
    Period: 1
    AddAttributes: {HP: $HP_REGEN, MANA: $MANA_REGEN}
    OngoingBlockedTags: State.Dead
  Combat.Unstoppable:
    Hidden: true
    Duration: Infinite
    OngoingRequiredTags: State.Unstoppable
    GrantsImmunityTo: *control
  Combat.Invulnerable:
    Hidden: true
    Duration: Infinite
    OngoingRequiredTags: State.Invulnerable
    Triggers: [{Event: Event.Damage.Taking, Priority: 1000, Actions: [SetAmount: 0]}]
