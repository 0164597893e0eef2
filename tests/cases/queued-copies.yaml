Description: With QueueOverflowApplication, copies wait their turn, each with its own size and time.
Use: [Combat]
Effects:
  Tonic: {Duration: 3, AddAttributes: {ATK: setByCaller(N)}, Stacking: {LimitCount: 1, DurationRefreshPolicy: Extend, QueueOverflowApplication: true}}
  Drip:
    Duration: 2
    Period: 1
    ExecuteOnApply: true
    AddAttributes: {HP: -10}
    GrantedTags: Wet
    Stacking: {Type: Refresh, QueueOverflowApplication: true}
  Jealous: {Extends: Drip, RemoveEffectsWithTags: Wet}
  Red: {Duration: 1, AddAttributes: {ATK: 1}, Stacking: {CodeName: Potion, LimitCount: 1, QueueOverflowApplication: true}}
  Blue: {Extends: Red, Duration: 2, AddAttributes: {ATK: 20}}
  Own: {Extends: Red, Stacking: {Type: AggregateBySource, LimitCount: 1, QueueOverflowApplication: true}}
  Heap: {Extends: Red, Stacking: {LimitCount: 3, StacksAtOnce: true, QueueOverflowApplication: true}}
  Shy: {Extends: Red, OngoingBlockedTags: Seen}
  Tally:
    Extends: Red
    Variables: {Count: 0}
    OnActivate: [SetVariable: {Name: Count, Value: $Count + 1}]
    AddAttributes: {ATK: $Count + $ELAPSED}
  Slow: {Duration: Infinite, OverrideAttributes: {TIME_SCALE: 0.5}}
  Halo: {Duration: 2, Aura: {Radius: 9, Team: $ENEMY, Effect: Red}}
Scenarios:
  First one, then the other:
    Units: {a: {}}
    Script: [{Apply: Tonic, SetByCaller: {N: 10}}, {At: 1, Apply: Tonic, SetByCaller: {N: 40}}]
    Expect: [{At: 2, That: $a.ATK == 110}, {At: 4, That: $a.ATK == 140}, {At: 6, That: $a.ATK == 100}]
  A waiting copy has all its time, and no gap comes before its turn:
    Units: {a: {}}
    Script: [{Apply: Tonic, SetByCaller: {N: 10}}, {Apply: Tonic, SetByCaller: {N: 40}}, {Apply: Tonic, SetByCaller: {N: 5}}]
    Expect:
      - {At: 2, That: [$a.instances(Tonic) == 3, $a.remaining(Tonic) == 3]}
      - {At: 179f, That: $a.ATK == 110}
      - {At: 3, That: $a.ATK == 140}
      - {At: 7, That: [$a.ATK == 105, $a.remaining(Tonic) == 2]}
      - {At: 9, That: $a.instances(Tonic) == 0}
  Its beats and its tags wait too:
    Units: {a: {}}
    Script: [Apply: Drip, {At: 0.5, Apply: Drip}]
    Expect:
      - {At: 1.9, That: [$a.HP == 980, $a.tagCount(Wet) == 1]}
      - {At: 2, That: [$a.HP == 960, $a.tagCount(Wet) == 1]}
      - {At: 5, That: [$a.HP == 940, not $a.hasTag(Wet)]}
  Removing them all sets none off:
    Units: {a: {}}
    Script: [{Apply: Drip, Stacks: 3}, {At: 0.5, Remove: Drip}]
    Expect: [{At: 5, That: [$a.HP == 990, $a.instances(Drip) == 0]}]
  After a removal the next begins on the next tick, and a newcomer stays behind it:
    Units: {a: {}}
    Script: [Apply: Red, Apply: Blue, {At: 0.5, Remove: Red}, {At: 0.5, Apply: Red}]
    Expect: [{At: 0.5, That: $a.ATK == 100}, {At: 31f, That: $a.ATK == 120}, {At: 151f, That: $a.ATK == 101}, {At: 211f, That: $a.ATK == 100}]
  A waiting copy can be removed:
    Units: {a: {}}
    Script: [Apply: Red, Apply: Blue, Apply: Red, {At: 0.5, Remove: Blue}]
    Expect: [{At: 1.5, That: $a.ATK == 101}, {At: 2, That: $a.ATK == 100}]
  It does not cleanse its own queue:
    Units: {a: {}}
    Script: [{Apply: Jealous, Stacks: 3}]
    Expect: [{At: 0, That: $a.instances(Jealous) == 3}]
  Each source has a queue:
    Units: {a: {}, b: {}}
    Script: [{Apply: Own, Stacks: 2}, {Unit: b, Apply: Own, Target: a}]
    Expect: [{At: 0, That: $a.ATK == 102}, {At: 1, That: $a.ATK == 101}, {At: 2, That: $a.ATK == 100}]
  Only a full stack makes it wait, with the stacks that it brought:
    Units: {a: {}}
    Script: [{Apply: Heap, Stacks: 2}, Apply: Heap, {Apply: Heap, Stacks: 2}]
    Expect: [{At: 0, That: $a.ATK == 103}, {At: 1, That: $a.ATK == 102}, {At: 2, That: $a.ATK == 100}]
  Stacks are taken from those that run, and then from those that wait:
    Units: {a: {}}
    Script: [{Apply: Heap, Stacks: 3}, {Apply: Heap, Stacks: 3}, {At: 0.5, Remove: Heap, Stacks: 4}]
    Expect: [{At: 0.5, That: [$a.ATK == 100, $a.stacks(Heap) == 2]}, {At: 1, That: $a.ATK == 102}]
  The dead keep no queue:
    Units: {a: {}}
    Script: [{Apply: Drip, Stacks: 3}, {At: 0.5, Actions: [Kill: {Target: $SELF}]}]
    Expect: [{At: 0.5, That: $a.instances(Drip) == 0}]
  Its time runs from its turn, even if it is then inactive:
    Units: {a: {}}
    Script: [{Apply: Shy, Stacks: 2}, {At: 0.5, AddTag: Seen}, {At: 1.5, RemoveTag: Seen}]
    Expect: [{At: 1, That: $a.ATK == 100}, {At: 1.5, That: $a.ATK == 101}, {At: 2, That: $a.instances(Shy) == 0}]
  Each has its own variables and $ELAPSED:
    Units: {a: {}}
    Script: [{Apply: Tally, Stacks: 2}]
    Expect: [{At: 0.5, That: $a.ATK == 101.5}, {At: 1.5, That: $a.ATK == 101.5}]
  It goes by its holder's clock:
    Units: {a: {Effects: [Slow]}}
    Script: [{At: 1, Apply: Red}, {At: 1, Apply: Blue}, {At: 1, Apply: Red}, {At: 4, Remove: Blue}]
    Expect: [{At: 2.9, That: $a.ATK == 101}, {At: 3, That: $a.ATK == 120}, {At: 4.1, That: $a.ATK == 101}, {At: 6.1, That: $a.ATK == 100}]
  An aura holds the stack, and the queue waits for it:
    Units: {a: {}, b: {}}
    Script: [Apply: Red, Apply: Blue, {Unit: b, Apply: Halo}]
    Expect: [{At: 1.5, That: $a.ATK == 101}, {At: 2.1, That: $a.ATK == 120}]
