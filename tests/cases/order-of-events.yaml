# Each handler adds its digit to Log.
UnitVariables: {Log: 0}
Actions:
  Note:
    Parameters: {Digit: 0}
    Actions: [SetVariable: {Name: Log, Value: $Log * 10 + $Digit}]
Abilities:
  Gift: {Targeting: Self, MainActions: [Note: 3]}
  Chant: {Targeting: Self, MainActions: [Wait: 9], OnCancel: [Note: 1]}
Effects:
  Banner:
    Duration: 9
    OnAdd: [Note: 1]
    Aura: {Radius: 3, Team: $ALL, Effect: {OnAdd: [Note: 2]}}
    GrantedAbilities: [{Ability: Gift, ActivationPolicy: SyncWithEffect}]
    OnActivate: [Note: 4]
  Counter:
    Duration: 9
    OngoingBlockedTags: State.Wet
    GrantedTags: State.Counting
    AddAttributes: {ATK: 5}
    OnDeactivate:
      - Note: 5 + $TARGET.instances(Counter)
      - Note: $TARGET.tagCount(State.Counting) + $ATK - 100
  Older: {Duration: 9, OnRemove: [Note: 2]}
  Newer: {Duration: 1, OnRemove: [Note: 3]}
  Low: {Duration: 9, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 10, Group: Shape}]}
  High: {Duration: 9, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 150, Group: Shape}]}
  Half: {Duration: 9, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 50, Group: Shape}]}
  Growth: {Duration: 9, Period: 1, PeriodMode: Accumulate, BonusAttributes: {ATK: 10%}}
Scenarios:
  OnActivate follows the aura and the granted casts:
    Duration: 0
    Units: {a: {Effects: [Banner]}}
    Expect: [That: $a.Log == 1234]
  A suspended instance counts in its own OnDeactivate, without its tags and modifiers:
    Duration: 0
    Units: {a: {Effects: [Counter]}}
    Script: [AddTag: State.Wet]
    Expect: [That: $a.Log == 60]
  A removed one does not:
    Duration: 0
    Units: {a: {Effects: [Counter]}}
    Script: [Remove: Counter]
    Expect: [That: $a.Log == 50]
  The dead lose their casts, and then their effects from the oldest on:
    Duration: 0
    Units: {a: {Abilities: [Chant], Effects: [Older, Newer]}}
    Script: [Cast: Chant, Actions: [Kill: $a]]
    Expect: [That: $a.Log == 123]
  A group keeps the override that is furthest from the base, and the oldest of equals:
    Duration: 0
    Units: {a: {Effects: [Low, High]}, b: {Effects: [High, Low]}, c: {Effects: [High, Half]}, d: {Effects: [Half, High]}}
    Expect: [That: [$a.ATK == 10, $b.ATK == 10, $c.ATK == 150, $d.ATK == 50]]
  An accumulated Bonus adds up:
    Units: {a: {Effects: [Growth]}}
    Expect: [{At: 3, That: $a.ATK == 130}]
