Description: SetLevel with an Effect sets the level of its instances.
AttributeSets:
  S: {V1: {Base: 1, Min: 0, Max: 99}}
Effects:
  E: {Duration: Infinite, AddAttributes: {V1: [10, 20]}}
  Frozen: {Duration: Infinite, AddAttributes: {V1: snapshot($LEVEL)}}
  Drip: {Duration: 2, Period: 1, AddAttributes: {HP: [-10, -20]}}
Scenarios:
  A held modifier follows:
    Units: {o: {}, t: {}}
    Script: [{At: 0, Apply: E, Target: t}, {At: 1, Actions: [SetLevel: {Level: 2, Effect: E, Target: $t}]}]
    Expect: [{At: 0, That: [$t.V1 == 11]}, {At: 1, That: [$t.V1 == 21]}]
  Each instance follows, and nothing else does:
    Units: {o: {}}
    Script: [{Apply: E, Stacks: 2}, Apply: Frozen, Actions: [SetLevel: {Level: 2, Effect: E}, SetLevel: {Level: 2, Effect: Frozen}]]
    Expect: [That: [$o.V1 == 42, $o.level == 1]]
  Later beats follow, and its time stays:
    Units: {o: {}}
    Script: [Apply: Drip, {At: 1.5, Actions: [SetLevel: {Level: 2, Effect: Drip}]}]
    Expect: [{At: 4, That: $o.HP == 970}]
  A starting effect no longer follows its unit:
    Units: {o: {Effects: [E]}}
    Script: [Actions: [SetLevel: {Level: 1, Effect: E}, SetLevel: 2]]
    Expect: [That: [$o.V1 == 11, $o.level == 2]]
