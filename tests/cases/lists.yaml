Description: Lists, match and past.
UnitVariables: {Total: 0, Trail: list(), Word: "''"}
Calculations:
  Name: {Parameters: [N], Formula: "match($N, 1, 'one', 2, 'two', 'many')"}
Scenarios:
  The members of a list:
    Units: {hero: {}, a: {}, b: {}}
    Expect:
      - That:
          - list(4, 5, 4).countOf(4) == 2
          - list(4, 5, 4).without(4) == list(5)
          - list(4, 5).last(9) == list(4, 5)
          - list(4, 5).last(0).count == 0
          - list('a', 'b').at(2) == 'b'
          - list($a, $b).without($a) == $b
          - append(list(), true).first
  A loop goes through the list as it was:
    Units: {hero: {}}
    Script:
      - Actions:
          - SetVariable: {Name: Trail, Value: "list(1, 2, 3)"}
          - ForEach:
              In: $Trail
              Actions:
                - SetVariable: {Name: Trail, Value: "append($Trail, $IT * 10)"}
                - Wait: 0.1
    Expect: [That: [$hero.Trail.sum == 66, $hero.Trail.count == 6]]
  match takes the first key that fits, or else its last value:
    Units: {hero: {Level: 2}}
    Expect:
      - That:
          - Name($hero.level) == 'two'
          - Name($hero.HP) == 'many'
          - 1 + match($hero.level, 2, 10, 2, 20, 0) * 2 == 21
          - match(true, $hero.HP < 10, 1, $hero.HP < 5000, 2, 3) == 2
  match rolls once:
    Units: {hero: {}}
    Script:
      - Actions:
          - Repeat:
              Count: 200
              Actions: [SetVariable: {Name: Total, Value: "$Total + match(chance(50%), true, 1, false, 1, 0)"}]
    Expect: [That: $hero.Total == 200]
  Before the start, the past is the start:
    Units: {hero: {}, foe: {}}
    Script: [{At: 1, Actions: [Damage: 100]}, {At: 2, Actions: [Damage: 100, Move: {To: [3, 4]}]}]
    Expect:
      - {At: 2, That: ["past($foe.HP, 30) == 1000", "past($foe.HP, 1) == 900", "past($foe.HP, 0) == 800"]}
      - {At: 2.5, That: "past($hero.position, 1).distance($hero) == 5"}
      - {At: 3, That: "past($hero.position, 1).distance($hero) == 0"}
