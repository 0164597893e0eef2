Description: With StacksAtOnce, one application brings all its stacks.
AttributeSets:
  S: {V1: {Base: 1, Min: 0, Max: 99}}
Effects:
  E: {Duration: 10, Period: 1, ExecuteOnApply: true, AddAttributes: {V1: 1}, Stacking: {StacksAtOnce: true, Type: AggregateBySource, LimitCount: 3, DenyOverflowApplication: true, ExpirationPolicy: RemoveSingleStackAndRefreshDuration, DurationRefreshPolicy: RefreshOnSuccessfulApplication, PeriodResetPolicy: ResetOnSuccessfulApplication}}
  Venom: {Duration: 2, Period: 1, ExecuteOnApply: true, AddAttributes: {V1: 1}, Stacking: {StacksAtOnce: true, LimitCount: 5}}
  Counted:
    Duration: 2
    Shield: 10 * $STACKS
    OnAdd: [ModifyAttribute: {Attribute: ATK, Magnitude: $STACKS}]
    OnStack: [ModifyAttribute: {Attribute: MATK, Magnitude: $STACKS}]
    Stacking: {StacksAtOnce: true, LimitCount: 4, DurationRefreshPolicy: Extend}
  Apart: {Duration: 2, Stacking: {StacksAtOnce: true, LimitCount: 4, ExpirationPolicy: Independent}}
Scenarios:
  The first beat sees all three:
    Units: {o: {}, t: {}}
    Script: [{At: 0, Apply: E, Target: t, Stacks: 3}, {At: 40, Apply: E, Target: t, Stacks: 3}]
    Expect: [{At: 0, That: [$t.V1 == 4, $t.stacks(E) == 3]}, {At: 40, That: [$t.V1 == 67, $t.stacks(E) == 3]}, {At: 80, That: [$t.V1 == 99, $t.stacks(E) == 0]}]
  Its handlers run once, its time is added once, and what does not fit is lost:
    Units: {a: {}}
    Script: [{Apply: Counted, Stacks: 3}, {At: 1, Apply: Counted, Stacks: 3}]
    Expect:
      - {At: 0, That: [$a.ATK == 103, $a.MATK == 100, $a.shield == 30]}
      - {At: 1, That: [$a.MATK == 104, $a.shield == 40, $a.stacks(Counted) == 4, $a.remaining(Counted) == 3]}
  It starts with no more than its limit:
    Units: {a: {}}
    Script: [{Apply: Venom, Stacks: 9}]
    Expect: [{At: 0, That: [$a.V1 == 6, $a.stacks(Venom) == 5]}]
  Independent stacks that came together go together, and push out the oldest:
    Units: {a: {}}
    Script: [{Apply: Apart, Stacks: 3}, {At: 1, Apply: Apart, Stacks: 3}]
    Expect: [{At: 1, That: $a.stacks(Apart) == 4}, {At: 2, That: $a.stacks(Apart) == 3}, {At: 3, That: $a.stacks(Apart) == 0}]
