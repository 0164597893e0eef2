# Shields that wear down and grow back, and triggers that fire once for a cast.
Effects:
  Ward:
    Duration: 9
    Shield: 100
    AssetTags: Buff
    AddAttributes: {ATK: 20}
    Period: 1
    PeriodMode: Hold
    OnPeriod: [ModifyShield: {By: -25}]
  Might: {Duration: 9, AssetTags: Buff}
  Spark:
    Duration: Infinite
    Triggers:
      - {Event: Event.Damage.Dealt, OncePerCast: true, Actions: [ModifyAttribute: {Attribute: MATK, Magnitude: 1}]}
  Burn: {Duration: 3, Period: 1, OnPeriod: [Damage: 1]}
Abilities:
  Blaze:
    MainActions:
      - Damage: {Target: $SELF.enemiesWithin(20), Amount: 5}
      - ApplyEffect: Burn

Scenarios:
  A shield decays, and its effect goes with the last of it:
    Units: {a: {Effects: [Ward]}, b: {}}
    Script: [{At: 1.5, Unit: b, Actions: [Damage: 30]}]
    Expect:
      - {At: 2, That: [$a.shield == 20, $a.HP == 1000, $a.ATK == 120]}
      - {At: 3, That: [$a.shield == 0, $a.stacks(Ward) == 0, $a.ATK == 100]}
  Each instance wears itself down:
    Units: {a: {Effects: [Ward, Ward]}}
    Expect: [{At: 1, That: $a.shield == 150}]
  Another sets it, and leaves effects with no shield alone:
    Units: {a: {}, b: {Effects: [Ward, Might]}}
    Script:
      - Actions: [ModifyShield: {Tags: Buff, To: 300}]
      - {At: 0.5, Actions: [ModifyShield: {Tags: Buff, To: 0}]}
    Expect:
      - {At: 0, That: $b.shield == 300}
      - {At: 0.5, That: [$b.stacks(Ward) == 0, $b.stacks(Might) == 1]}
  Two casts count twice, however their hits and beats interleave:
    Units: {a: {Abilities: [Blaze], Effects: [Spark]}, b: {}, c: {}}
    Script: [Cast: Blaze, {At: 0.5, Cast: Blaze}]
    Expect: [{At: 0, That: $a.MATK == 101}, {At: 5, That: [$a.MATK == 102, $b.HP == 984]}]
