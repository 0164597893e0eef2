# A refresh reads an attribute without the instance's own modifiers, so it does not build on them.
Effects:
  Rush: {Duration: 5, Stacking: Refresh, AddAttributes: {ATK: 50% * snapshot($ATK)}}
  Loop: {Duration: 5, Stacking: Refresh, AddAttributes: {ATK: 50% * $ATK}}
  Frenzy: {Duration: 5, Stacking: {LimitCount: 3}, AddAttributes: {ATK: 10% * snapshot($ATK)}}
  Sprint: {Duration: 5, Stacking: Refresh, AddAttributes: {BASE_MOVE_SPEED: snapshot($MOVE_SPEED)}}
  Sunder: {Duration: 5, Stacking: Refresh, AddAttributes: {ARMOR: -20% * snapshot($TARGET.ARMOR)}}
  Swell: {Duration: 5, Stacking: Refresh, AddAttributes: {MAX_HP: 50% * snapshot($MAX_HP)}, OnActivate: [Heal: 500]}
  Sword: {Duration: Infinite, AddAttributes: {ATK: 100}}
  Resolve:
    Duration: 5
    Stacking: {LimitCount: 3}
    Modifiers:
      - {Attribute: MATK, Magnitude: 10}
      - {Attribute: ATK, Magnitude: 7, Condition: $STACKS == 3, ScaleWithStacks: false}

Scenarios:
  A snapshot, and what else has changed since:
    Units: {a: {}}
    Script: [{Every: 1, Until: 3, Apply: Rush}, {At: 2.5, Apply: Sword}]
    Expect:
      - {At: 2, That: $a.ATK == 150}
      - {At: 2.5, That: $a.ATK == 250}
      - {At: 3, That: $a.ATK == 300}
  A read that closes a loop:
    Units: {a: {}}
    Script: [{Every: 1, Until: 3, Apply: Loop}, {At: 2.5, Apply: Sword}]
    Expect:
      - {At: 2, That: $a.ATK == 150}
      - {At: 3, That: $a.ATK == 300}
  Stacks:
    Units: {a: {}}
    Script: [{Every: 1, Until: 4, Apply: Frenzy}]
    Expect: [{At: 1, That: $a.ATK == 120}, {At: 4, That: $a.ATK == 130}]
  Through a formula:
    Units: {a: {}}
    Script: [{Every: 1, Until: 2, Apply: Sprint}]
    Expect: [{At: 2, That: $a.MOVE_SPEED == 10}]
  On another:
    Units: {a: {}, b: {Attributes: {ARMOR: 100}}}
    Script: [{Every: 1, Until: 2, Apply: Sunder, Target: b}]
    Expect: [{At: 1, That: $b.ARMOR == 80}, {At: 2, That: $b.ARMOR == 80}]
  A maximum that dips for it cuts nothing:
    Units: {a: {}}
    Script: [{Every: 1, Until: 2, Apply: Swell}]
    Expect: [{At: 2, That: [$a.MAX_HP == 1500, $a.HP == 1500]}]
  One modifier may count once:
    Units: {a: {}}
    Script: [{Every: 1, Until: 2, Apply: Resolve}]
    Expect:
      - {At: 1, That: [$a.MATK == 120, $a.ATK == 100]}
      - {At: 2, That: [$a.MATK == 130, $a.ATK == 107]}
