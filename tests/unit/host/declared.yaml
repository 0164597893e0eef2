# Declares a game's own Shove and twice, which the tests here and in tests/wasm supply. The stand-ins give other numbers
# than those do, and the expectations are the stand-ins'.
Calculations:
  twice:
    Description: Doubles.
    Parameters: {x: {Description: What is doubled.}}
    StandIn: 3 * $x
Actions:
  Shove:
    Description: Pushes east.
    Parameters:
      By: {Type: Number, Description: How far.}
      With: {Type: Effect, Default: Dazed, Description: Applied too.}
      From: {Type: Point, Default: $SELF}
      Loud: false
    StandIn:
      - ApplyEffect: $With
      - Damage: {Amount: $By, Type: PURE}
      - Wait: 1
      - Damage: {Amount: 1, Type: PURE}
Effects:
  Dazed: {Duration: 2, AddAttributes: {ARMOR: twice($SOURCE.ATK)}}
  Sore: {Duration: 2}
Abilities:
  Gust:
    MainActions:
      - Shove: twice(3)
      - Shove: {Target: $SELF, By: 2, With: Sore, From: [4, 1], Loud: true}
      - Shove: {Target: $NOBODY, By: 50}
      - RunScript: act("Shove", {Target = self, By = 5, With = "Sore"})
      - Heal: {Target: $SELF, Amount: 3}
Scenarios:
  Row:
    Units:
      mage: {Abilities: [Gust]}
      ogre: {Position: [2, 0]}
    Script: [{Cast: Gust}]
    Expect:
      - {At: 0, That: [$ogre.HP == 991, $ogre.ARMOR == 300, $mage.HP == 996, $mage.stacks(Sore) > 0]}
      - {At: 1, That: [$ogre.HP == 990, $mage.HP == 994]}
