Description: A parameter's Type decides how what is passed to it is read.
Calculations:
  EastOf:
    Parameters: {Spot: {Type: Point}, Extra: {Description: Added on.}}
    Formula: $Spot.x + $Extra
  Count:
    Parameters: {Who: {Type: Units}, What: {Type: Effect}}
    Formula: $Who.stacks($What)
Actions:
  Brand:
    Parameters:
      With: {Type: Effect, Default: Mark}
      At: {Type: Point, Default: [3, 4]}
      Hurts: {Default: false}
    Actions:
      - ApplyEffect: $With
      - Damage: {Amount: $At.x * 10 + $At.y, Type: PURE, When: $Hurts}
  Relay:
    Parameters: [{What: {Type: Effect}}]
    Actions: [{Brand: $What}]
Effects:
  Mark: {Duration: 5}
  Scar: {Duration: 5}
Abilities:
  Sear:
    Modifiers:
      Burn: {Duration: 5}
    MainActions: [{Brand: Burn}]
Scenarios:
  A pair is a point and not two levels:
    Units: {mage: {}, wolf: {Position: [7, 0]}}
    Script:
      - Actions: [{Brand: {Hurts: true}}, {Brand: {Hurts: true, At: [1, 2]}}, {Brand: {Hurts: true, At: $TARGET}}]
    Expect:
      - {At: 0, That: [$wolf.HP == 1000 - 34 - 12 - 70, "EastOf([5, 6], 1) == 6", "EastOf($wolf, 1) == 8"]}
  An effect is named, handed on, an ability's own or written in place:
    Units: {mage: {Abilities: [Sear]}, wolf: {}}
    Script:
      - Actions: [Brand, {Relay: Scar}, {Brand: {With: {Duration: 5, GrantedTags: State.Odd}}}]
      - Cast: Sear
    Expect:
      - At: 0
        That: ["Count($wolf, Mark) == 1", "Count($wolf, Scar) == 1", $wolf.stacks(Burn) == 1, $wolf.hasTag(State.Odd)]
