# Through (1, 10), (5, 50) and (9, 42), Unreal's tangents are 0, (42 - 10) / 8 = 4 and 0. Halfway along a piece, a cubic is
# the mean of its ends, plus an eighth of its width times the tangent that leaves less the one that arrives.
Tables: {Cubic: cubic.csv, Linear: linear.csv, Stepped: stepped.csv}

AttributeSets:
  Curves:
    CUBIC: {Base: {CubicCurve: {1: 10, 5: 50, 9: 42}}}
    STEPPED: {Base: {SteppedCurve: {2: 10, 5: 50, 9: 42}}}
    ONE_KEY: {Base: {CubicCurve: {3: 7}}}
    OF_CUBIC: {Base: $Cubic.Power}
    SPARSE: {Base: $Cubic.Sparse}
    TWICE: {Base: $Cubic.Twice}
    OF_LINEAR: {Base: $Linear.Power}
    OF_STEPPED: {Base: $Stepped.Power}

Effects:
  Cubic: {OverrideAttributes: {ATK: $Cubic.Power}}
  Linear: {OverrideAttributes: {ATK: $Linear.Power}}
  Stepped: {OverrideAttributes: {ATK: $Stepped.Power}}

Scenarios:
  A cubic curve passes through its keys, with Unreal's tangents:
    Units: {a: {Level: 2}, b: {Level: 3}, c: {Level: 5}, d: {Level: 7}}
    Expect:
      - That: [$a.CUBIC == 15.5, $b.CUBIC == 28, $c.CUBIC == 50, $d.CUBIC == 48]
      - That: [$a.OF_CUBIC == 15.5, $b.OF_CUBIC == 28, $d.OF_CUBIC == 48, $d.TWICE == 96]

  A stepped curve changes at each key:
    Units: {a: {Level: 4}, b: {Level: 5}, c: {Level: 8}, d: {Level: 9}}
    Expect:
      - That: [$a.STEPPED == 10, $b.STEPPED == 50, $c.STEPPED == 50, $d.STEPPED == 42]

  Every curve is flat beyond its ends:
    Units: {low: {Level: 1}, high: {Level: 60}}
    Expect:
      - That: [$low.STEPPED == 10, $high.STEPPED == 42, $high.CUBIC == 42, $high.OF_CUBIC == 42]
      - That: [$low.ONE_KEY == 7, $high.ONE_KEY == 7]

  An empty cell is no key, so two keys ease in and out:
    Units: {a: {Level: 3}, b: {Level: 5}}
    Expect:
      - That: [$a.SPARSE == 10, $b.SPARSE == 32]

  One row is still read as it is written:
    Units: {a: {}}
    Expect:
      - That: [$Cubic.5.Power == 50, $Linear.0.Power == 0, $Stepped.9.Sparse == 3]

  Attributes follow a table's curve:
    Units: {a: {Level: 3, Attributes: $Cubic}}
    Expect:
      - That: [$a.MAX_HP == 280, $a.HP == 280, $a.SPARSE == 10]

  Keys and levels need not be whole:
    Units: {hero: {}}
    Script:
      - {At: 0, Apply: Stepped, Level: 2.499999}
      - {At: 1, Apply: Stepped, Level: 2.5}
      - {At: 2, Apply: Linear, Level: 0.5}
      - {At: 3, Apply: Linear, Level: 5002.5}
      - {At: 4, Apply: Cubic, Level: 0}
    Expect:
      - {At: 0, That: $hero.ATK == 10}
      - {At: 1, That: $hero.ATK == 20}
      - {At: 2, That: $hero.ATK == 2}
      - {At: 3, That: $hero.ATK == 15}
      - {At: 4, That: $hero.ATK == 10}
