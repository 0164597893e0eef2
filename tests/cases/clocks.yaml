Description: What goes by a unit's clock, and what does not.
Use: [Combat]
Abilities:
  Slam: {Cooldown: 4, MainActions: [Wait: 2, Damage: 100]}
  Combo: {Timeline: {Tracks: [InstantTask: [{At: 1f, Actions: [Damage: 1]}, {At: 2f, Actions: [Damage: 2]}, {At: 4f, Actions: [Damage: 4]}]]}}
  Escape: {IgnoresDisabling: true, Targeting: Self, MainActions: [RemoveEffect: Stasis]}
  Blink: {Cooldown: 2, Charges: 2}
  Mire:
    Targeting: Point
    MainActions: [CreateArea: Mire]
    Areas: {Mire: {Circle: 2, Duration: 2, TimeScale: 0.5}}
Effects:
  Quick: {Duration: 2, OverrideAttributes: {TIME_SCALE: 2}}
  Stasis: {Duration: 2, OverrideAttributes: {TIME_SCALE: 0}}
  Focus: {Duration: Infinite, OverrideAttributes: {COOLDOWN_RATE: 2}}
  Burn: {Duration: 4, Period: 1, OnPeriod: [Damage: 10]}
  Ward: {Duration: $MATK / 50, Follow: [Duration]}
  Mighty: {Duration: Infinite, AddAttributes: {MATK: 100}}
  Drain: {Duration: 2.5, Period: 1, PartialBeat: true, AddAttributes: {MANA: -10}}
Scenarios:
  A fast clock hastens casts, cooldowns and effects, but not its own cause:
    Units: {hero: {Abilities: [Slam], Effects: [Quick, Burn]}, foe: {}}
    Script: [Cast: Slam]
    Expect:
      - {At: 1, That: [$foe.HP == 900, $hero.cooldown(Slam) == 2, $hero.HP == 980, $hero.remaining(Quick) == 1]}
      - {At: 2, That: [$hero.HP == 960, $hero.stacks(Burn) == 0, $hero.TIME_SCALE == 1]}
  It skips no mark of a timeline:
    Units: {hero: {Abilities: [Combo], Attributes: {TIME_SCALE: 4}}, foe: {}}
    Script: [Cast: Combo]
    Expect: [{At: 1f, That: $foe.HP == 993}]
  It hastens walking:
    Units: {hero: {Effects: [Quick], Rotation: [Walk: [100, 0]]}}
    Expect: [{At: 2, That: $hero.x == 20}, {At: 3, That: $hero.x == 25}]
  A push waits for a stopped clock:
    Units: {hero: {}, foe: {Effects: [Stasis]}}
    Script: [Actions: [Move: {Away: $SELF, Distance: 4, Duration: 1}]]
    Expect: [{At: 2, That: $foe.x == 5}, {At: 3, That: $foe.x == 9}]
  The stopped cast only what ignores disabling:
    Units: {hero: {Abilities: [Slam, Escape], Effects: [Stasis]}, foe: {}}
    Script: [{Cast: Slam, Result: FailOtherReason}, {At: 1, Cast: Escape, Result: Success}, {At: 1, Cast: Slam, Result: Success}]
    Expect: [{At: 3, That: $foe.HP == 900}]
  Rates multiply:
    Units: {hero: {Abilities: [Mire]}, foe: {Abilities: [Slam], Effects: [Focus]}}
    Script: [Cast: Mire, Cast: Mire, {Unit: foe, Cast: Slam}]
    Expect: [{At: 2, That: $foe.cooldown(Slam) == 4 - 2 * 0.25 * 2}, {At: 3, That: $foe.cooldown(Slam) == 1}]
  Charges return at the rate of cooldowns:
    Units: {hero: {Abilities: [Blink], Effects: [Focus]}}
    Script: [Cast: Blink, Cast: Blink]
    Expect: [{At: 59f, That: $hero.charges(Blink) == 0}, {At: 1, That: $hero.charges(Blink) == 1}, {At: 2, That: $hero.charges(Blink) == 2}]
  A duration follows what it reads:
    Units: {hero: {Effects: [Ward]}}
    Script: [{At: 1, Apply: Mighty}]
    Expect: [{At: 0.5, That: $hero.remaining(Ward) == 1.5}, {At: 1, That: $hero.remaining(Ward) == 3}]
  A partial beat scales modifiers:
    Units: {hero: {Effects: [Drain]}}
    Expect: [{At: 2, That: $hero.MANA == 80}, That: $hero.MANA == 75]
