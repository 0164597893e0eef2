Description: Unreal's operations keep its formula under each aggregation, and beside our own.

Effects:
  Gear:
    Duration: Infinite
    Modifiers:
      - {Attribute: ATK, Operation: AddBase, Magnitude: 20}
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}
      - {Attribute: ATK, Operation: DivideAdditive, Magnitude: 2}
      - {Attribute: ATK, Operation: DivideAdditive, Magnitude: 2}
      - {Attribute: ATK, Operation: MultiplyCompound, Magnitude: 1.5}
      - {Attribute: ATK, Operation: MultiplyCompound, Magnitude: 1.5}
      - {Attribute: ATK, Operation: AddFinal, Magnitude: 7}
  Base: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: AddBase, Magnitude: 20}]}
  Additive: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}]}
  Compound: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: MultiplyCompound, Magnitude: 1.5}]}
  Divisor: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: DivideAdditive, Magnitude: 2}]}
  Half: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: DivideAdditive, Magnitude: 0.5}]}
  Final: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: AddFinal, Magnitude: 7}]}
  Add: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: Add, Magnitude: 10}]}
  Bonus: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: Bonus, Magnitude: 25%}]}
  Times: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: Multiply, Magnitude: 2}]}
  Set: {Duration: Infinite, Stacking: {LimitCount: 9}, Modifiers: [{Attribute: ATK, Operation: Override, Magnitude: 5}]}
  Grouped:
    Duration: Infinite
    Modifiers:
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.2, Group: G}
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 0.5, Group: G}
  Instant:
    Modifiers:
      - {Attribute: ATK, Operation: AddFinal, Magnitude: 20}
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}
      - {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}
      - {Attribute: ATK, Operation: DivideAdditive, Magnitude: 2}
      - {Attribute: ATK, Operation: MultiplyCompound, Magnitude: 3}
      - {Attribute: ATK, Operation: AddBase, Magnitude: 1}
  ByNothing: {Modifiers: [{Attribute: ATK, Operation: DivideAdditive, Magnitude: 0}]}
  Growing: {Extends: Additive, Duration: 9, Period: 1, PeriodMode: Accumulate}
  Short: {Extends: Additive, Duration: 1.5, Period: 1, PartialBeat: true}
  Talent:
    Duration: Infinite
    ModifyAbilities:
      - {Stat: Cooldown, Operation: DivideAdditive, Magnitude: 2}
      - {Stat: Cooldown, Operation: DivideAdditive, Magnitude: 2}
      - {Stat: Cooldown, Operation: AddFinal, Magnitude: 1}
      - {Stat: Cooldown, Operation: AddBase, Magnitude: 2}
Abilities:
  Jab: {Cooldown: 10}

Scenarios:
  # (100 + 20) × 2 ÷ 3 × 2.25 + 7
  Unreal's formula, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Gear]}}
    Expect: [That: $a.ATK == 187]
  Unreal's formula, Summed:
    Rules: {Aggregation: Summed}
    Units: {a: {Effects: [Gear]}}
    Expect: [That: $a.ATK == 187]
  Unreal's formula, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Gear]}}
    Expect: [That: $a.ATK == 187]
  Stacks count as so many modifiers, whatever their age, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {}}
    Script: [Apply: Final, {Apply: Compound, Stacks: 2}, {Apply: Divisor, Stacks: 2}, {Apply: Additive, Stacks: 2}, Apply: Base]
    Expect: [That: $a.ATK == 187]
  Stacks count as so many modifiers, whatever their age, Summed:
    Rules: {Aggregation: Summed}
    Units: {a: {}}
    Script: [Apply: Final, {Apply: Compound, Stacks: 2}, {Apply: Divisor, Stacks: 2}, {Apply: Additive, Stacks: 2}, Apply: Base]
    Expect: [That: $a.ATK == 187]
  Stacks count as so many modifiers, whatever their age, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {}}
    Script: [Apply: Final, {Apply: Compound, Stacks: 2}, {Apply: Divisor, Stacks: 2}, {Apply: Additive, Stacks: 2}, Apply: Base]
    Expect: [That: $a.ATK == 187]
  # (100 + 10 + 20) × (1 + 0.25 + 0.5) × 2 × 1.5; in sequence, ((100 + 20) × 1.5 × 1.5 × 2 + 10) × 1.25
  Beside our own, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Times, Add, Bonus, Compound, Additive, Base]}}
    Expect: [That: $a.ATK == 682.5]
  Beside our own, Summed:
    Rules: {Aggregation: Summed}
    Units: {a: {Effects: [Times, Add, Bonus, Compound, Additive, Base]}}
    Expect: [That: $a.ATK == 682.5]
  Beside our own, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Times, Add, Bonus, Compound, Additive, Base]}}
    Expect: [That: $a.ATK == 687.5]
  A Bonus joins the additive factors:
    Units: {a: {Effects: [Additive, Bonus]}}
    Expect: [That: $a.ATK == 175]
  An older Override beats them, Standard:
    Rules: {Aggregation: Standard}
    Units: {a: {Effects: [Set, Gear]}}
    Expect: [That: $a.ATK == 5]
  An older Override beats them, Sequential:
    Rules: {Aggregation: Sequential}
    Units: {a: {Effects: [Set, Gear]}}
    Expect: [That: $a.ATK == 12]
  A divisor that sums to 0 divides nothing:
    Units: {a: {Effects: [Base]}}
    Script: [{Apply: Half, Stacks: 2}]
    Expect: [That: $a.ATK == 120]
  Nor does an instant one:
    Units: {a: {}}
    Script: [Apply: ByNothing]
    Expect: [That: $a.ATK == 100]
  A group keeps the factor furthest from 1:
    Units: {a: {Effects: [Grouped]}}
    Expect: [That: $a.ATK == 50]
  Instant ones go one at a time:
    Units: {a: {}}
    Script: [Apply: Instant]
    Expect: [That: $a.ATK == 406]
  Accumulated beats add up as stacks do:
    Units: {a: {Effects: [Growing]}}
    Expect: [{At: 3, That: $a.ATK == 250}]
  A short beat has its share of the excess:
    Units: {a: {Effects: [Short]}}
    Expect: [{At: 2, That: $a.ATK == 187.5}]
  They modify abilities:
    Units: {a: {Abilities: [Jab], Effects: [Talent]}}
    Script: [Cast: Jab]
    Expect: [{At: 0, That: $a.cooldown(Jab) == 5}]
