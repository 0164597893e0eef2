Description: Fixed-point arithmetic, operators, functions and values by level.

UnitVariables:
  OUT: 0

AttributeSets:
  # The same sums are made on attributes too, as constants are folded when the project loads.
  Probe:
    TINY: 0.000001
    HALF: 0.5
    TWO: 2
    THREE: 3
    ZERO: 0
    MILLION: 1000000

Calculations:
  Double: {Parameters: [N], Formula: 2 * $N}
  Between: {Parameters: [Low, High, Share], Formula: $Low + ($High - $Low) * $Share}
  Quadruple: {Parameters: [N], Formula: Double(Double($N))}
  Answer: {Formula: 42}

Effects:
  Ranked: {OverrideAttributes: {ATK: [80, 120, 160]}}
  RankedFormulas: {OverrideAttributes: {ATK: [10% * $MATK + 1, 20% * $MATK + 2]}}
  Curved: {OverrideAttributes: {ATK: {Curve: {2: 10, 4: 30, 8: 10}}}}

Scenarios:
  Products and quotients round halves away from zero:
    Units: {p: {}}
    Expect:
      - That:
          - 0.000001 * 0.5 == 0.000001
          - -0.000001 * 0.5 == -0.000001
          - 0.000001 * 0.499999 == 0
          - 0.000005 / 2 == 0.000003
          - $p.TINY * $p.HALF == 0.000001
          - -$p.TINY * $p.HALF == -0.000001
          - $p.TINY / $p.TWO == 0.000001
          - $p.TINY / -$p.TWO == -0.000001
          - $p.TINY / $p.THREE == 0
          - $p.TWO / $p.THREE == 0.666667
  An expression is rounded once, at its end:
    Units: {p: {}}
    Expect:
      - That:
          - 1 / 3 * 3 == 1
          - 1 / $p.THREE * 3 == 1
          - 3 * (1 / $p.THREE) == 1
          - 1 / $p.THREE + 1 / $p.THREE + 1 / $p.THREE == 1
          - (1 - 1 / $p.THREE) * 300 == 200
          - 100 / (1 / $p.THREE) == 300
          - floor(-100 / $p.THREE * 3) == -100
          - min(1 / $p.THREE, 1) * 3 == 1
          - $p.TINY * 0.1 * 1000000 == 0.1
          - 60 * 1f == 1
          - $p.THREE * 1 / 3 == 1
  Large products and quotients are exact:
    Units: {p: {}}
    Expect:
      - That:
          - $p.MILLION * $p.MILLION == 1000000000000
          - $p.MILLION * $p.MILLION + $p.TINY > 1000000000000
          - $p.MILLION * $p.MILLION / $p.THREE == 333333333333.333333
          - ($p.MILLION + $p.TINY) * $p.MILLION == 1000000000001
          - 9223372036854 + $p.HALF == 9223372036854.5
  Operators bind as in arithmetic:
    Units: {p: {}}
    Expect:
      - That:
          - 1 + $p.TWO * 3 == 7
          - (1 + $p.TWO) * 3 == 9
          - 10 - $p.THREE - 2 == 5
          - 24 / $p.TWO / 3 == 4
          - 2 - -$p.THREE == 5
          - 2*$p.THREE-1==5
          - true or false and false
          - not (not false and false)
          - not $p.TWO == 3
  Comparisons:
    Units: {p: {}}
    Expect:
      - That: [$p.TWO < 3, $p.TWO <= 2, $p.TWO > 1, $p.TWO >= 2, $p.TWO != 3]
      - That: [not $p.TWO < 2, not $p.TWO > 2, not $p.TWO <= 1.999999, not $p.TWO >= 2.000001, not $p.TWO != 2]
  Equality compares every kind of value:
    Units: {p: {}, q: {}}
    Expect:
      - That:
          - (1 < 2) == true
          - $p.alive != false
          - "'fire' == 'fire'"
          - "'fire' != 'Fire'"
          - point(5, 0) == $q.position
          - point(5, 0) != point(0, 5)
          - $p == $p
          - $p != $q
          - $p != $NOBODY
          - $NOBODY == $NOBODY
  A branch that is not taken is not computed:
    Units: {p: {}}
    Expect:
      - That:
          - if($p.ZERO == 0, 7, 1 / $p.ZERO) == 7
          - $p.ZERO == 0 or 1 / $p.ZERO > 0
          - not ($p.ZERO != 0 and 1 / $p.ZERO > 0)
  Percentages and units of time are numbers:
    Units: {p: {}}
    Expect:
      - That: [140% == 1.4, 0.5% == 0.005, -50% == -0.5, 1.5s == 1.5, 250ms == 0.25, 12f == 0.2, 1f == 0.016667, 010 == 10]
  Bounds and rounding functions:
    Units: {p: {}}
    Expect:
      - That:
          - min($p.TWO, 3) == 2 and min(3, -$p.TWO) == -2
          - max($p.TWO, 3) == 3 and max(-3, -$p.TWO) == -2
          - clamp($p.TWO, 3, 5) == 3 and clamp($p.TWO, 0, 1) == 1 and clamp($p.TWO, 0, 5) == 2
          - abs(-$p.HALF) == 0.5 and abs($p.HALF) == 0.5
          - floor($p.HALF) == 0 and floor(-$p.TINY) == -1 and floor(-$p.TWO) == -2
          - ceil($p.TINY) == 1 and ceil(-$p.HALF) == 0 and ceil($p.TWO) == 2
          - round($p.HALF) == 1 and round(-$p.HALF) == -1 and round(2 + $p.HALF) == 3
          - round($p.HALF - $p.TINY) == 0
  Roots, powers and remainders:
    Units: {p: {}}
    Expect:
      - That:
          - sqrt($p.ZERO) == 0 and sqrt($p.MILLION) == 1000 and sqrt($p.TINY) == 0.001
          - abs(sqrt($p.TWO) - 1.414214) <= 0.000001
          - pow($p.TWO, 10) == 1024 and pow($p.TWO, 0) == 1 and pow($p.TWO, -2) == 0.25
          - pow(-$p.TWO, 3) == -8 and pow($p.ZERO, 2) == 0
          - abs(pow(9, $p.HALF) - 3) <= 0.00001
          - abs(pow($p.TWO, 1.5) - 2.828427) <= 0.00001
          - mod(7, $p.THREE) == 1 and mod(6, $p.THREE) == 0 and mod(1.75, $p.HALF) == 0.25
  The if function chooses values of any kind:
    Units: {p: {}, q: {}}
    Expect:
      - That:
          - if($p.alive, 'yes', 'no') == 'yes'
          - if(not $p.alive, $p, $q).x == 5
          - if($p.alive, point(1, 2), point(3, 4)) == point(1, 2)
          - if($p.alive, false, true) == false
  Calculations are functions:
    Units: {p: {}}
    Expect:
      - That:
          - Double($p.THREE) == 6
          - Between(10, 20, 25%) == 12.5
          - Quadruple($p.THREE) == 12
          - Between(Double(1), Double($p.THREE), Between(0, 1, $p.HALF)) == 4
          - Answer() == 42
  Random numbers stay in their range and fill it:
    Units: {p: {}}
    Script:
      - Target: p
        Actions:
          - Repeat:
              Count: 1000
              Actions:
                - SetVariable: {Name: Roll, Value: "random(10, 20)"}
                - ModifyAttribute: {Attribute: ZERO, Magnitude: 1, When: $Roll < 10 or $Roll > 20}
                - SetVariable: {Name: OUT, Unit: $SELF, Value: $OUT + $Roll}
    # The sum has mean 15,000 and deviation 91.
    Expect: [{That: [$p.ZERO == 0, abs($p.OUT - 15000) < 450, "random(3, 3) == 3"]}]
  A chance comes up at its rate, and 0 and 1 are certain:
    Units: {p: {}}
    Script:
      - Target: p
        Actions:
          - Repeat:
              Count: 1000
              Actions:
                - ModifyAttribute: {Attribute: ZERO, Magnitude: 1, When: chance(0) or not chance(100%)}
                - SetVariable: {Name: OUT, Unit: $SELF, Value: $OUT + 1, When: chance(25%)}
    # Mean 250, deviation 14.
    Expect: [{That: [$p.ZERO == 0, abs($p.OUT - 250) < 70]}]
  A list by level rounds down and ends on its last value:
    Units: {p: {}}
    Script:
      - {At: 0, Apply: Ranked, Level: 1}
      - {At: 1, Apply: Ranked, Level: 2.9}
      - {At: 2, Apply: Ranked, Level: 3}
      - {At: 3, Apply: Ranked, Level: 0.5}
      - {At: 4, Apply: Ranked, Level: 99}
      - {At: 5, Apply: RankedFormulas, Level: 2}
    Expect:
      - {At: 0, That: $p.ATK == 80}
      - {At: 1, That: $p.ATK == 120}
      - {At: 2, That: $p.ATK == 160}
      - {At: 3, That: $p.ATK == 80}
      - {At: 4, That: $p.ATK == 160}
      - {At: 5, That: $p.ATK == 22}
  A curve interpolates and is flat beyond its ends:
    Units: {p: {}}
    Script:
      - {At: 0, Apply: Curved, Level: 1}
      - {At: 1, Apply: Curved, Level: 2.5}
      - {At: 2, Apply: Curved, Level: 4}
      - {At: 3, Apply: Curved, Level: 7}
      - {At: 4, Apply: Curved, Level: 20}
    Expect:
      - {At: 0, That: $p.ATK == 10}
      - {At: 1, That: $p.ATK == 15}
      - {At: 2, That: $p.ATK == 30}
      - {At: 3, That: $p.ATK == 15}
      - {At: 4, That: $p.ATK == 10}
