Description: Each channel of modifiers starts from the result of the one before.

Effects:
  Layers:
    Duration: Infinite
    Modifiers:
      - {Attribute: ATK, Operation: Bonus, Magnitude: 50%}
      - {Attribute: ATK, Operation: Add, Magnitude: 10, Channel: 1}
      - {Attribute: ATK, Operation: Bonus, Magnitude: 50%, Channel: 1}
  Last: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Add, Magnitude: 1, Channel: 9}]}
  Double: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Multiply, Magnitude: 2, Channel: 3}]}
  Set: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 7, Channel: 3}]}
  Early: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 50, Channel: 0}]}
  Weak: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Add, Magnitude: 5, Channel: 0, Group: G}]}
  Strong: {Duration: Infinite, Modifiers: [{Attribute: ATK, Operation: Add, Magnitude: 8, Channel: 4, Group: G}]}
  Sink:
    Duration: Infinite
    Modifiers: [{Attribute: Capped, Magnitude: 500}, {Attribute: Capped, Magnitude: -490, Channel: 1}]
AttributeSets:
  Test: {Capped: {Base: 5, Max: 99}}

Scenarios:
  A channel starts from the one before, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Layers]}}
    Expect: [That: $a.ATK == 240]
  A channel starts from the one before, Summed:
    Rules: {Aggregation: Summed}
    Units: {a: {Effects: [Layers]}}
    Expect: [That: $a.ATK == 240]
  A channel starts from the one before, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Layers]}}
    Expect: [That: $a.ATK == 240]
  Channels go by number, and not by age, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Last, Double, Layers]}}
    Expect: [That: $a.ATK == 481]
  Channels go by number, and not by age, Summed:
    Rules: {Aggregation: Summed}
    Units: {a: {Effects: [Last, Double, Layers]}}
    Expect: [That: $a.ATK == 481]
  Channels go by number, and not by age, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Last, Double, Layers]}}
    Expect: [That: $a.ATK == 481]
  An Override ends only its own channel, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Last, Set, Double, Early]}}
    Expect: [That: $a.ATK == 8]
  An Override ends only its own channel, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Last, Set, Double, Early]}}
    Expect: [That: $a.ATK == 15]
  A group spans channels:
    Units: {a: {Effects: [Weak, Double, Strong]}}
    Expect: [That: $a.ATK == 208]
  A crowd keeps its channels:
    Units: {a: {Effects: [Double]}}
    Script: [{Apply: Last, Stacks: 40}]
    Expect: [That: $a.ATK == 240]
  Bounds come once, after the last:
    Units: {a: {Effects: [Sink]}}
    Expect: [That: $a.Capped == 15]
