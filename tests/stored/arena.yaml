# For the tests of the host API, here and in tests/wasm.
Tags: [State.Burning, State.Stunned, State.Dead, Debuff, Blessed, Signal.Ping]
AttributeSets:
  Weapon: {EDGE: {Base: $ATK / 10}}
Cues:
  Flash: {Parameters: {Size: 1, Tint: red}}
Effects:
  Burning:
    Duration: 3
    Period: 1
    AssetTags: [Debuff]
    GrantedTags: [State.Burning]
    Stacking: {LimitCount: 3}
    CueDurational: Flames
    OnPeriod: [{Damage: 10 * $STACKS}]
  Might: {Duration: Infinite, AddAttributes: {ATK: 50, EDGE: 5}}
  Smite:
    AddAttributes:
      HP: snapshot($TARGET.ARMOR) - snapshot($ATK) * $LEVEL - setByCaller(Extra)
  Rot:
    Duration: 2
    Period: 1
    PeriodExecution: {AddAttributes: {HP: -snapshot($ATK)}}
  Echo:
    Duration: Infinite
    Triggers: [{Event: Signal.Ping, Actions: [{Damage: {Target: $OTHER, Amount: $AMOUNT}}]}]
Abilities:
  Bolt:
    Cost: {MANA: 20}
    Cooldown: 1
    Variables: {Power: 1}
    MainActions: [{Wait: 0.5}, {CreateProjectile: Spark}]
    Projectiles:
      Spark:
        MoveSpeed: 10
        EffectName: spark.vfx
        OnProjectileHit:
          - Damage: 100 * $Power * $LEVEL
          - PlayCue: {Cue: Flash, Parameters: {Size: $RESULT}}
  Stance:
    ManualEnd: true
    OnCancel: [{Damage: {Target: $SELF, Amount: 1}}]
  Pool:
    Charges: 2
    Cooldown: 5
    MainActions: [{CreateArea: Tar}]
    Areas: {Tar: {Circle: 2, Duration: 1}}
  Vigour:
    Passive: true
    MainActions: [{ApplyEffect: {Effect: Might, UntilEnd: true}}]
Presets:
  Mage: {Team: Violet, AttributeSets: [Core], Abilities: [Bolt], Attributes: {ARMOR: 7}}
  Brute: {Abilities: [Vigour]}
