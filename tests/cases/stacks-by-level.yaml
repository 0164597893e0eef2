Description: With PerLevel, each level of an effect keeps a stack of its own.
AttributeSets:
  S: {V1: {Base: 1, Min: 0, Max: 99}}
Effects:
  E: {Duration: Infinite, ScaleWithStacks: false, AddAttributes: {V1: [5, 10, 15]}, Stacking: {LimitCount: 5, PerLevel: true}}
  Each: {Duration: 2, Stacking: {Type: AggregateBySource, PerLevel: true}}
  Left: {Duration: 2, Stacking: {CodeName: Pair, PerLevel: true}}
  Right: {Extends: Left}
Scenarios:
  Three levels, three stacks:
    Units: {o: {}, t: {}}
    Script: [{At: 0, Apply: E, Target: t, Level: 1}, {At: 1, Apply: E, Target: t, Level: 2}, {At: 2, Apply: E, Target: t, Level: 3}, {At: 3, Apply: E, Target: t, Level: 2}]
    Expect: [{At: 1, That: [$t.V1 == 16]}, {At: 3, That: [$t.V1 == 31]}]
  By source and by level:
    Units: {o: {}, t: {}}
    Script: [{Apply: Each, Stacks: 2}, {Apply: Each, Level: 2}, {Unit: t, Apply: Each, Target: o}, {At: 1, Apply: Each, Level: 2}]
    Expect: [{At: 1, That: [$o.instances(Each) == 3, $o.stacks(Each) == 5]}, {At: 2, That: [$o.instances(Each) == 1, $o.stacks(Each) == 2]}]
  Under a code name:
    Units: {o: {}}
    Script: [Apply: Left, Apply: Right, {Apply: Right, Level: 2}]
    Expect: [{At: 0, That: [$o.stacks(Left) == 2, $o.stacks(Right) == 1]}]
