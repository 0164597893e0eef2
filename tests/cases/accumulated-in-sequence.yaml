Rules: {Aggregation: Sequential}
Effects:
  Growth: {Duration: 9, Period: 1, PeriodMode: Accumulate, BonusAttributes: {ATK: 10%}}
  Heap: {Duration: 9, Stacking: {LimitCount: 3}, BonusAttributes: {ATK: 10%}}
Scenarios:
  Each beat's Bonus works on the last one's result, where stacks make one Bonus:
    Units: {a: {Effects: [Growth]}, b: {}}
    Script: [{Apply: Heap, Target: b, Stacks: 3}]
    Expect: [{At: 3, That: [$a.ATK == 133.1, $b.ATK == 130]}]
