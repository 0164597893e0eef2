Description: Of grouped overrides, GroupKeeps takes the highest, and not the furthest from the base.
AttributeSets:
  S: {V100: {Base: 100, Min: 0, Max: 1000}}
Effects:
  A: {Duration: Infinite, Modifiers: [{Attribute: V100, Operation: Override, Magnitude: 50, Group: G, GroupKeeps: Highest}]}
  B: {Duration: Infinite, Modifiers: [{Attribute: V100, Operation: Override, Magnitude: 30, Group: G, GroupKeeps: Highest}]}
  C: {Duration: Infinite, Modifiers: [{Attribute: V100, Operation: Override, Magnitude: 20}]}
Scenarios:
  A later override outside the group still wins:
    Units: {o: {}, t: {}}
    Script: [{At: 0, Apply: A, Target: t}, {At: 0, Apply: B, Target: t}, {At: 1, Apply: C, Target: t}, {At: 2, Remove: C, Target: t}]
    Expect: [{At: 0, That: [$t.V100 == 50]}, {At: 1, That: [$t.V100 == 20]}, {At: 2, That: [$t.V100 == 50]}]
