# 30% less than 0 is 0, which slows nobody.
Effects: {E: {Duration: 9, BonusAttributes: {MOVE_SPEED_BONUS: -30%}}}
Scenarios:
  Meant:
    Duration: 1
    Units: {hero: {Effects: [E]}}
    Expect: [That: $hero.MOVE_SPEED == 3.5]
