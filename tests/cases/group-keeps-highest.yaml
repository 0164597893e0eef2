Description: GroupKeeps compares magnitudes with their signs.
AttributeSets:
  S: {V100: {Base: 100, Min: 0, Max: 1000}}
Effects:
  A: {Duration: Infinite, Modifiers: [{Attribute: V100, Operation: Add, Magnitude: -5, Group: G, GroupKeeps: Highest}]}
  B: {Duration: Infinite, Modifiers: [{Attribute: V100, Operation: Add, Magnitude: -20, Group: G, GroupKeeps: Highest}]}
  Cut: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: V100, Magnitude: -2, Group: G, GroupKeeps: Highest}]}
  Ends:
    Duration: Infinite
    Modifiers:
      - {Attribute: V100, Operation: Multiply, Magnitude: 3, Group: L, GroupKeeps: Lowest}
      - {Attribute: V100, Operation: Multiply, Magnitude: 0.9, Group: L, GroupKeeps: Lowest}
Scenarios:
  The milder of two losses is the highest:
    Units: {o: {}, t: {}}
    Script: [{At: 0, Apply: A, Target: t}, {At: 0, Apply: B, Target: t}]
    Expect: [{At: 0, That: [$t.V100 == 95]}]
  They are compared after stacking:
    Units: {o: {Effects: [A]}}
    Script: [{Apply: Cut, Stacks: 2}, {At: 1, Apply: Cut}]
    Expect: [{At: 0, That: $o.V100 == 96}, {At: 1, That: $o.V100 == 95}]
  The lowest:
    Units: {o: {Effects: [Ends]}}
    Expect: [That: $o.V100 == 90]
