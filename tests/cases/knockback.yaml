# Nobody moves away from themselves, so this pushes the target.
Abilities:
  Shove: {MainActions: [Move: {Away: $SELF, Distance: 4, Speed: 20}]}
Scenarios:
  The victim moves:
    Units: {hero: {Abilities: [Shove]}, wolf: {}}
    Script: [Cast: Shove]
    Expect: [That: [$wolf.x == 9, $hero.x == 0]]
