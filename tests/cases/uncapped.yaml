Description: .uncapped reads a value before its bounds. 90 + 15 under a cap of 99 overflows by 6.
AttributeSets:
  S: {V5: {Base: 5, Min: 0, Max: 99}, V90: {Base: 90, Min: 0, Max: 99}, Twice: {Formula: $V5 * 2, Max: 8}, Spill: {Formula: $SELF.uncapped(Twice) - $Twice}}
Effects:
  B: {Duration: Infinite, AddAttributes: {V90: 15}}
  E: {Duration: Infinite, AddAttributes: {V5: "max(0, $SELF.uncapped(V90) - 99)"}}
  Drain: {Duration: Infinite, AddAttributes: {V90: -100}}
  Train: {AddAttributes: {V90: 20, V5: 1}}
  Lift: {Duration: Infinite, AddAttributes: {Twice: 1}}
  Echo: {Duration: 9, AddAttributes: {V5: snapshot($SELF.uncapped(V5))}, Stacking: Refresh}
Scenarios:
  The overflow feeds another attribute:
    Units: {o: {}, t: {}}
    Script: [{Apply: B}, {At: 0, Apply: E, Target: t}]
    Expect: [{At: 0, That: [$t.V5 == 11]}]
  It follows changes that the cap hides:
    Units: {o: {Effects: [B, E]}}
    Script: [{At: 1, Apply: B}, {At: 2, Remove: B}]
    Expect: [{At: 0, That: $o.V5 == 11}, {At: 1, That: [$o.V90 == 99, $o.V5 == 26]}, {At: 2, That: $o.V5 == 5}]
  Below a Min:
    Units: {o: {Effects: [Drain]}}
    Expect: [That: [$o.V90 == 0, $o.uncapped(V90) == -10]]
  What an instant change lost to the cap is gone:
    Units: {o: {}}
    Script: [Apply: Train]
    Expect: [That: $o.uncapped(V90) == 99]
  A formula is read before the cap too:
    Units: {o: {}}
    Script: [{At: 1, Apply: Train}, {At: 2, Apply: Lift}]
    Expect: [{At: 0, That: [$o.Twice == 8, $o.Spill == 2]}, {At: 1, That: $o.Spill == 4}, {At: 2, That: $o.Spill == 5}]
  A refreshed snapshot does not build on itself:
    Units: {o: {}}
    Script: [Apply: Echo, {At: 1, Apply: Echo}]
    Expect: [{At: 1, That: $o.V5 == 10}]
