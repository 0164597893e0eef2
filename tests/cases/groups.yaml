Description: Groups that are filtered, ranked and added up.
UnitVariables: {Mark: 0}
Effects:
  Rallying: {Duration: Infinite, AddAttributes: {ARMOR: "$SELF.alliesWithin(9).total($IT.ATK) / 10"}}
Scenarios:
  A group is filtered, ranked and added up:
    Units:
      hero: {}
      a: {Attributes: {HP: 300}}
      b: {Attributes: {HP: 700}}
      c: {Attributes: {HP: 300}, Position: [20, 0]}
    Script:
      - Actions:
          - ForEach:
              In: [1, 2]
              Actions: [SetVariable: {Name: Mark, Value: $Mark + $IT * $SELF.enemiesWithin(9).total($IT.HP)}]
    Expect:
      - That:
          - $hero.enemiesWithin(99).where($IT.HP < 500) == list($a, $c)
          - $hero.enemiesWithin(99).lowest($IT.HP) == $a
          - >
            $hero.enemiesWithin(99)
            .highest($IT.HP) == $b
          - $hero.enemiesWithin(1).lowest($IT.HP) == $NOBODY
          - $hero.enemiesWithin(99).where($IT.alliesWithin(3).where($IT.HP > 500).count > 0) == $a
          - $hero.Mark == 3000
  A held total follows each unit:
    Units: {hero: {Effects: [Rallying]}, a: {Team: Blue}, b: {Team: Blue}}
    Script:
      - {At: 1, Unit: a, Apply: {AddAttributes: {ATK: 100}}}
      - {At: 2, Unit: b, Actions: [Move: {To: [20, 0]}]}
    Expect: [{At: 0, That: $hero.ARMOR == 20}, {At: 1, That: $hero.ARMOR == 30}, {At: 2, That: $hero.ARMOR == 20}]
